import { DIVE, oneTo, times } from '../support/dives';
import { auction, guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { expectProblem } from '../support/playthrough';
import { seatAll } from '../support/seats';

const KEY = ['Idempotency-Key', 'a-key-that-is-long-enough'];
const searchIn = ({ id }) => ({ gameId: id, move: 'search' });
const send = (client, moves) => client.post('/v1/moves', { moves });
const outcomesOf = ({ body }) => body.items.map(({ game, problem }) => game?.turn ?? problem.code);

test('each move is judged alone, answered in order, and kept', async () => {
  const lines = [];
  const logStream = { write: (line) => lines.push(line) };
  const parlor = await startParlor({
    games: [{ ...guess, play: () => undefined }],
    logLevel: 'error',
    logStream,
  });
  const games = await times(70, () => parlor.newGame(DIVE));
  const answer = await send(parlor, [
    { ...searchIn(games[0]), move: 'dance' },
    { ...searchIn(games[1]), expectedTurn: 5 },
    searchIn(await (await parlor.signUp()).newGame(DIVE)),
    searchIn({ id: 'nonsense' }),
    searchIn(await parlor.newGame({ kind: 'guess' })),
    ...games.slice(2).map(searchIn),
  ]).expect(200);

  const refusals = ['unknown-move', 'turn-conflict', 'not-found', 'not-found', 'internal-error'];
  expect(outcomesOf(answer)).toEqual([...refusals, ...Array(68).fill(1)]);
  expect(answer.body.items[0].problem).toMatchObject({ status: 422, legalMoves: ['search'] });
  expect(lines).toEqual([expect.stringContaining('The game guess failed')]);
  const restarted = await parlor.restart();
  const stored = await Promise.all(games.slice(2).map(restarted.fetchGame));
  expect(stored).toEqual(answer.body.items.slice(5).map(({ game }) => game));
});

test('a move that breaks its schema fails alone', async () => {
  const parlor = await startParlor();
  const game = await parlor.newGame(DIVE);
  const faults = [{ move: 'x'.repeat(5000) }, { move: 7 }, { gameId: 'g'.repeat(999) }];
  const bad = [...faults, { expectedTurn: -1 }, { colour: 'red' }].map((fault) => ({
    ...searchIn(game),
    ...fault,
  }));
  const answer = await send(parlor, [...bad, 'search', searchIn(game)]).expect(200);
  expect(outcomesOf(answer)).toEqual([...Array(6).fill('invalid-request'), 1]);
  expect(answer.body.items[0].problem).toMatchObject({
    status: 400,
    errors: [{ field: 'moves[0].move' }],
  });
});

test('one game twice, two of its seats, none or too many are refused, and nothing is played', async () => {
  const parlor = await startParlor({ games: [auction] });
  const game = await parlor.newGame(DIVE);
  const seats = (await seatAll(parlor, { kind: 'auction' })).map(({ id }) => ({
    gameId: id,
    move: 'low',
  }));
  for (const [moves, field] of [
    [[searchIn(game), searchIn(game)], 'moves[1].gameId'],
    [[searchIn(game), ...seats], 'moves[2].gameId'],
    [[], 'moves'],
    [oneTo(257).map((id) => searchIn({ id: `${id}` })), 'moves'],
  ]) {
    expect((await expectProblem(send(parlor, moves), 400, 'invalid-request')).errors[0].field).toBe(
      field,
    );
  }
  expect((await parlor.fetchGame(game)).turn).toBe(0);
});

test('a repeat plays only what was not played', async () => {
  const parlor = await startParlor();
  const [played, early, deleted] = await times(3, () => parlor.newGame(DIVE));
  const moves = [searchIn(played), { ...searchIn(early), expectedTurn: 1 }, searchIn(deleted)];
  const again = () =>
    send(parlor, moves)
      .set(...KEY)
      .expect(200);
  expect(outcomesOf(await again())).toEqual([1, 'turn-conflict', 1]);

  await parlor.play(early, 'search');
  await parlor.delete(`/v1/games/${deleted.id}`).expect(204);
  for (const repeat of await times(3, again))
    expect(outcomesOf(repeat)).toEqual([1, 2, 'not-found']);
  await expectProblem(send(parlor, moves.slice(1)).set(...KEY), 422, 'idempotency-key-reused');
  expect([(await parlor.fetchGame(played)).turn, (await parlor.fetchGame(early)).turn]).toEqual([
    1, 2,
  ]);
});

test('each move counts against the allowance', async () => {
  const parlor = await startParlor({ rateLimit: 10 });
  const moves = (await times(4, () => parlor.newGame(DIVE))).map(searchIn);
  await send(parlor, moves).expect(200);
  await send(parlor, moves).expect(200);
  await send(parlor, moves).expect(429);
});

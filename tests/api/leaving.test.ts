import { clientOf } from '../support/client';
import { fakeClock } from '../support/clock';
import { times } from '../support/dives';
import { auction } from '../support/games';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { expectProblem, replayOf } from '../support/playthrough';
import { claims } from '../support/seated-games';
import { join, seatAll, sendMove, watched } from '../support/seats';

const games = [claims, auction];
const CLAIMS = { kind: 'claims', playerName: 'Ann' };
const placesOf = ({ seats }) => seats.map(({ place }) => place);
const resultOf = ({ status, turn, winners, endDetail, seats }) => [
  { status, turn, winners, endDetail },
  seats.map(({ score, place, hasLeft }) => [score, place, hasLeft]),
];
const importOf = async (client, game) =>
  (await client.post('/v1/replays', await replayOf(client, game)).expect(201)).body;

let parlor;
beforeEach(async () => (parlor = await startParlor({ games })));

test('a leaver loses at once, learns no secret, and is placed below those who play on', async () => {
  const ann = await parlor.signUp('Ann');
  const [one, ...rest] = await seatAll(ann, CLAIMS, 4, parlor);
  const left = await ann.play(one, 'quit');
  expect(left).toMatchObject({ status: 'lost', legalMoves: [], events: [{ type: 'seat-left' }] });
  for (const answer of [left, (await ann.get('/v1/games?status=lost')).body.items[0]]) {
    expect([answer.id, answer.seed, answer.winners]).toEqual([one.id, undefined, undefined]);
  }
  await expectProblem(ann.get(`/v1/games/${one.id}/replay`), 409, 'opponent-present');
  await expectProblem(ann.post(`/v1/games/${one.id}/forks`), 409, 'opponent-present');
  await expectProblem(sendMove(ann, one, 'quit'), 409, 'game-over');

  for (const [index, move] of ['5', '2', '5'].entries()) await parlor.play(rest[index], move);
  const end = await parlor.fetchGame(rest[0]);
  expect(end).toMatchObject({
    status: 'won',
    winners: [2, 4],
    endDetail: 'Guest 2 and Guest 4 won',
  });
  expect([placesOf(end), end.seats.map(({ score }) => score)]).toEqual([
    [4, 1, 3, 1],
    [0, 5, 2, 5],
  ]);
  expect(resultOf(await importOf(parlor, rest[0]))).toEqual(resultOf(end));
  expect((await ann.get(`/v1/games/${one.id}?format=text`)).text).toContain('Ann: 0, Guest 2: 5');
});

test('time-outs in mid-game go through past turns and replays; the rest draw above the leaver', async () => {
  const clock = fakeClock();
  const [one, two, three] = await seatAll(parlor, { ...CLAIMS, moveSeconds: 60 }, 3);
  await parlor.play(one, 'pass');
  clock.skip(60_000);
  await expectProblem(sendMove(parlor, two, '5'), 409, 'game-over');
  expect((await parlor.get(`/v1/games/${three.id}?wait=50`)).body.legalMoves).toEqual(['2', '5']);
  await parlor.play(three, '2');
  const end = await parlor.play(one, '2');
  expect([end.endReason, end.endDetail, placesOf(end)]).toEqual(['draw', 'A draw', [1, 3, 1]]);
  expect(await parlor.fetchGame(two)).toMatchObject({ status: 'lost' });
  expect((await parlor.get(`/v1/games/${two.id}?turn=1`)).body.status).toBe('playing');
  expect((await parlor.get(`/v1/games/${two.id}?turn=2`)).body.status).toBe('lost');

  const replay = await replayOf(parlor, one);
  expect(replay).toMatchObject({
    moves: ['pass', '2', '2'],
    earlierTimeOuts: [{ turn: 2, seats: [2] }],
  });
  expect(resultOf(await importOf(parlor, one))).toEqual(resultOf(end));
  for (const change of [
    { earlierTimeOuts: [{ turn: 9, seats: [2] }] },
    { earlierTimeOuts: [2, 3].map((turn) => ({ turn, seats: [2] })) },
    { isCancelled: true },
  ]) {
    await expectProblem(
      parlor.post('/v1/replays', { ...replay, ...change }),
      422,
      'invalid-replay',
    );
  }
});

test('the last to stay wins, and a later leaver is placed above an earlier one', async () => {
  const [one, two, three] = await seatAll(parlor, CLAIMS, 3);
  await parlor.delete(`/v1/games/${two.id}`).expect(204);
  await parlor.play(one, 'quit');
  const end = await parlor.fetchGame(three);
  expect([end.status, end.endDetail, placesOf(end)]).toEqual(['won', 'Ann resigned', [2, 3, 1]]);
});

test.each([
  ['has no leave hook', { leave: undefined }],
  ['refuses', { leave: () => ({ refused: true, code: 'needed', detail: 'All must stay.' }) }],
  ['fails', { leave: () => null.state }],
])('a game that %s ends when a seat is deleted', async (_what, change) => {
  parlor = await parlor.restart({ games: [{ ...claims, ...change }] });
  const [one, two] = await seatAll(parlor, CLAIMS, 3);
  await parlor.delete(`/v1/games/${one.id}`).expect(204);
  const end = await parlor.fetchGame(two);
  expect([end.winners, end.endDetail, placesOf(end)]).toEqual([[2, 3], 'Ann resigned', [3, 1, 1]]);
});

test('a game that is quit or deleted before its seats are filled counts for nobody', async () => {
  const [ann, bo] = [await parlor.signUp('Ann'), await parlor.signUp('Bo')];
  const cancelled = { status: 'ended', endReason: 'cancelled', winners: [] };
  for (const leave of [
    (game) => ann.play(game, 'quit'),
    (game) => ann.delete(`/v1/games/${game.id}`),
  ]) {
    const host = await ann.newGame({ ...CLAIMS, opponents: ['invite', 'invite'] });
    const guest = await join(bo, host.invites[0]);
    await leave(host);
    const end = await bo.fetchGame(guest);
    expect(end).toMatchObject(cancelled);
    expect(placesOf(end)).toEqual([undefined, undefined, undefined]);
    expect(await replayOf(bo, guest)).toMatchObject({ isCancelled: true });
    expect(await importOf(bo, guest)).toMatchObject(cancelled);
  }
  for (const player of [ann, bo]) {
    expect((await player.get('/v1/players/me')).body.games).toContainEqual({
      kind: 'claims',
      played: 0,
      won: 0,
    });
  }
});

test("a deleted player's name goes from every game that others keep", async () => {
  const [gone, bo] = [await parlor.signUp('Zebedee'), await parlor.signUp('Bo')];
  const kept = [];
  for (const isDeletedFirst of [false, true]) {
    const [host, guest] = await seatAll(gone, { kind: 'claims' }, 2, bo);
    await gone.play(host, 'quit');
    kept.push(guest, (await bo.post(`/v1/games/${guest.id}/forks`, { turn: 0 }).expect(201)).body);
    if (isDeletedFirst) await gone.delete(`/v1/games/${host.id}`).expect(204);
  }
  const everything = async () =>
    JSON.stringify([
      (await bo.get('/v1/games')).body,
      await Promise.all(
        kept.flatMap((game) => [bo.fetchGame(game), watched(bo, game), replayOf(bo, game)]),
      ),
      await rowsOf(parlor.databaseUrl, 'games'),
    ]);
  expect(await everything()).toContain('Zebedee');
  await gone.delete('/v1/players/me').expect(204);
  expect(await everything()).not.toContain('Zebedee');
  expect(await bo.fetchGame(kept[0])).toMatchObject({
    status: 'won',
    endDetail: 'Seat 1 resigned',
  });
});

test('a seat that is taken while its player is deleted is refused or resigned', async () => {
  const other = await startParlor({ databaseUrl: parlor.databaseUrl, games });
  for (let race = 0; race < 8; race++) {
    const guest = await parlor.signUp();
    const hosts = await times(3, () => parlor.newGame({ kind: 'auction', opponents: ['invite'] }));
    const joiner = clientOf([parlor, other][race % 2].url, guest.token);
    const [, ...answers] = await Promise.all([
      guest.delete('/v1/players/me').expect(204),
      ...hosts.map(async ({ invites }, index) => {
        await new Promise((resolve) => setTimeout(resolve, index * race));
        return joiner.post('/v1/seats', { invite: invites[0].code });
      }),
    ]);
    for (const [index, { status }] of answers.entries()) {
      const host = await parlor.fetchGame(hosts[index]);
      expect([status, host.isWaiting ? 'waiting' : host.status]).toEqual(
        status === 201 ? [201, 'won'] : [401, 'waiting'],
      );
    }
  }
});

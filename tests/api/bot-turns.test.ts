import { Writable } from 'node:stream';
import { refuse } from '../../src/engines/kit';
import { fakeClock } from '../support/clock';
import { times } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { movesOf } from '../support/play';
import { idleGame, slowBots, thinkersOf } from '../support/searching';
import { join, sendMove, watched } from '../support/seats';
import { until } from '../support/until';

const connectFour = require('../../docs/examples/games/connect-four.js');

const IDLE = { kind: 'idle', botLevel: 3 };
const KEY = ['Idempotency-Key', 'a-key-of-some-length'];

const moveNow = (client, game, move = 'this') =>
  client.post(`/v1/games/${game.id}/moves?wait=0`, { move });
const nextTurnOf = async (client, game) => (await client.get(`/v1/games/${game.id}?wait=20`)).body;
const moversOf = async (client, { id }) =>
  (await client.get(`/v1/games/${id}/moves`)).body.items.map(({ seat }) => seat);

test('a move is stored before the search, and its response and repeats come after the replies', async () => {
  const bots = slowBots();
  const parlor = await startParlor({ games: [bots.game] });
  const game = await parlor.newGame({ ...IDLE, moveSeconds: 60 });
  const send = () =>
    sendMove(parlor, game, 'this')
      .set(...KEY)
      .expect(200);
  const first = send().then();
  await until(() => bots.samples > 0);
  const repeat = send().then();

  const meanwhile = await parlor.fetchGame(game);
  expect(meanwhile).toMatchObject({ turn: 1, legalMoves: [] });
  expect(meanwhile).not.toHaveProperty('deadline');
  expect([meanwhile, await watched(parlor, game)].map(thinkersOf)).toEqual([[2], [2]]);
  expect(thinkersOf((await parlor.get(`/v1/games/${game.id}?turn=0`)).body)).toEqual([]);
  expect(
    (
      await moveNow(parlor, game)
        .set(...KEY)
        .expect(200)
    ).body.turn,
  ).toBe(1);
  expect((await moveNow(parlor, game).expect(409)).body.code).toBe('not-your-turn');

  const releasedAt = Date.now();
  bots.release();
  const { body } = await first;
  expect([body.turn, thinkersOf(body), body.legalMoves]).toEqual([3, [], ['this', 'that']]);
  expect(Date.parse(body.deadline)).toBeGreaterThanOrEqual(releasedAt + 60_000);
  expect((await repeat).body).toEqual(body);
  await parlor.play(game, 'that');
  expect((await send().expect('Idempotent-Replayed', 'true')).body).toEqual(body);
  expect(await moversOf(parlor, game)).toEqual([1, 2, 3, 1, 2, 3]);
});

test('every request that leaves a bot to move waits for it, unless it says not to', async () => {
  const parlor = await startParlor({ games: [idleGame(() => {})] });
  const turnOf = async (path, body?) => (await parlor.post(`/v1/${path}`, body)).body.turn;
  const last = await parlor.newGame({ ...IDLE, seat: 3 });
  expect([last.turn, await turnOf('games?wait=0', { ...IDLE, seat: 3 })]).toEqual([2, 0]);
  expect(await turnOf(`games/${last.id}/forks`, { turn: 1 })).toBe(2);

  const host = await parlor.newGame({ ...IDLE, seat: 2, opponents: ['bot', 'invite'] });
  expect((await join(parlor, host.invites[0])).turn).toBe(1);

  const first = await parlor.newGame(IDLE);
  const many = async (query) =>
    (await parlor.post(`/v1/moves${query}`, { moves: [{ gameId: first.id, move: 'this' }] })).body
      .items[0].game.turn;
  expect([await many(''), await many('?wait=0')]).toEqual([3, 4]);
  await parlor.play(first, 'quit');
  expect(await turnOf(`games/${first.id}/rematch`)).toBe(1);
});

test('a seed and moves give one game, whether they are sent singly, with no wait or as a batch', async () => {
  const parlor = await startParlor({ games: [connectFour] });
  const moves = ['1', '7', '2'];
  const [single, hasty, batched] = await times(3, () =>
    parlor.newGame({ kind: 'connect-four', botLevel: 1, seed: 9 }),
  );
  const events = [];
  for (const move of moves) {
    events.push(...(await parlor.play(single, move)).events);
    await moveNow(parlor, hasty, move).expect(200);
    await nextTurnOf(parlor, hasty);
  }
  const batch = () =>
    parlor
      .post(`/v1/games/${batched.id}/moves/batch`, { moves: [...moves, '9', '1'] })
      .set(...KEY)
      .expect(200);
  const { body } = await batch();
  expect(body).toMatchObject({ applied: 3, events, refusal: { index: 3 }, game: { turn: 6 } });
  expect((await batch()).body).toEqual(body);
  const played = await movesOf(parlor, single.id);
  expect([await movesOf(parlor, hasty.id), await movesOf(parlor, batched.id)]).toEqual([
    played,
    played,
  ]);
});

test('where all may always move, a mover waits for the bot, and another person does not', async () => {
  const bots = slowBots({
    activeSeats: () => [1, 2, 3],
    play: ({ move, turn }) => (move === 'no' ? refuse('unknown-move', 'No.') : { state: { turn } }),
  });
  const parlor = await startParlor({ games: [bots.game] });
  const host = await parlor.newGame({ ...IDLE, opponents: ['invite', 'bot'], moveSeconds: 60 });
  const guest = await join(parlor, host.invites[0]);
  const { body } = await moveNow(parlor, host).expect(200);
  expect(body.legalMoves).toEqual([]);
  expect(body.seats.map(({ isActive }) => isActive)).toEqual([false, true, true]);
  await parlor.get(`/v1/games/${host.id}/legal-moves`).expect(200, { items: [] });
  await moveNow(parlor, host).expect(409);

  await until(() => bots.samples > 0);
  expect((await parlor.fetchGame(guest)).deadline).toBe(guest.deadline);
  const refused = await parlor.post(`/v1/games/${guest.id}/moves/batch?wait=0`, { moves: ['no'] });
  expect(refused.body).toMatchObject({ applied: 0, refusal: { index: 0 } });
  await moveNow(parlor, guest).expect(200);
  bots.release();
  expect((await nextTurnOf(parlor, host)).legalMoves).toEqual(['this', 'that']);
  expect(await moversOf(parlor, host)).toEqual([1, 2, 3]);
});

test('a batch that a restart cuts short goes on from there when it is repeated', async () => {
  const bots = slowBots();
  let parlor = await startParlor({ games: [bots.game] });
  const game = await parlor.newGame(IDLE);
  const batch = () =>
    parlor.post(`/v1/games/${game.id}/moves/batch`, { moves: ['this', 'that'] }).set(...KEY);
  const cut = batch();
  cut.end(() => {});
  await until(() => bots.samples > 0);
  cut.abort();
  await parlor.stop();
  bots.release();
  parlor = await parlor.restart();
  expect((await batch().expect(200)).body).toMatchObject({ applied: 2, game: { turn: 6 } });
  expect(await moversOf(parlor, game)).toEqual([1, 2, 3, 1, 2, 3]);
});

test('another process takes up the turn of one that stops, and plays it once', async () => {
  const bots = slowBots();
  const first = await startParlor({ games: [bots.game] });
  const { databaseUrl } = first;
  const others = await times(2, () => startParlor({ databaseUrl, games: [idleGame(() => {})] }));
  const game = await first.newGame(IDLE);
  await moveNow(first, game).expect(200);
  await first.stop();
  expect((await nextTurnOf(others[0], game)).turn).toBe(3);
  expect(await moversOf(others[1], game)).toEqual([1, 2, 3]);
});

test("one address's backlog holds up no other's search, time-out or quit", async () => {
  const clock = fakeClock();
  const bots = slowBots({
    leave: () => ({ state: { turn: 0, isShort: true } }),
    play: ({ state }) => ({ state: { ...state, turn: state.turn + 1 } }),
    activeSeats: ({ state }) => [state.isShort ? 2 + (state.turn % 2) : 1 + (state.turn % 3)],
  });
  const parlor = await startParlor({ games: [bots.game], trustProxy: 1 });
  const startFrom = async (address, setup) =>
    (await parlor.post('/v1/games?wait=0', { ...IDLE, ...setup }).set('X-Forwarded-For', address))
      .body;
  const backlog = await times(10, () => startFrom('192.0.2.1', { seat: 2 }));
  await until(() => bots.samples > 0);

  const late = await startFrom('192.0.2.2', { moveSeconds: 5, maxTurns: 9 });
  const quitter = await startFrom('192.0.2.2', { opponents: ['bot', 'invite'] });
  await join(parlor, quitter.invites[0]);
  expect((await parlor.play(quitter, 'quit')).status).toBe('lost');
  clock.skip(5000);
  await until(async () => (await parlor.fetchGame(late)).status === 'lost');

  const turnOf = async (game) => (await parlor.fetchGame(game)).turn;
  const played = async () => (await Promise.all(backlog.map(turnOf))).filter(Boolean).length;
  const before = await played();
  bots.hurry();
  await until(async () => (await played()) > before);
  const { samples } = bots;
  await until(() => bots.samples > samples);
  bots.hurry();
  await until(async () => (await turnOf(quitter)) === 2);
  expect(await played()).toBe(before + 1);
  expect(JSON.stringify(await rowsOf(parlor.databaseUrl, 'games'))).not.toContain('192.0.2');
});

test('a search that fails keeps the move, is logged, backs off, and goes on once it is mended', async () => {
  const clock = fakeClock();
  const lines = [];
  const logStream = new Writable({
    write: (line, _, done) => (lines.push(JSON.parse(line)), done()),
  });
  const broken = idleGame(() => null.state);
  let parlor = await startParlor({ games: [broken], logLevel: 'error', logStream });
  const game = await parlor.newGame(IDLE);
  expect(await parlor.play(game, 'this')).toMatchObject({ turn: 1, status: 'playing' });

  const dueIn = async () =>
    Math.max(...(await rowsOf(parlor.databaseUrl, 'games')).map((row) => Number(row.bot_due_at))) -
    Date.now();
  for (const ms of [1000, 4000]) {
    await until(async () => (await dueIn()) === ms);
    clock.skip(ms);
  }
  await until(async () => (await dueIn()) === 15_000);
  parlor = await parlor.restart({ games: [idleGame(() => {})] });
  expect(lines.map(({ retrySeconds }) => retrySeconds)).toEqual([1, 4, 15]);
  expect(lines[0].err.message).toMatch(/idle.*sampleState|sampleState.*idle/);
  expect((await nextTurnOf(parlor, game)).turn).toBe(3);
});

test('bots play on without a search where the game has lost its sampleState meanwhile', async () => {
  const bots = slowBots();
  let parlor = await startParlor({ games: [bots.game] });
  const game = await parlor.newGame(IDLE);
  await moveNow(parlor, game).expect(200);
  parlor = await parlor.restart({
    games: [idleGame(() => {}, { sampleState: undefined, search: undefined })],
  });
  expect((await nextTurnOf(parlor, game)).turn).toBe(3);
});

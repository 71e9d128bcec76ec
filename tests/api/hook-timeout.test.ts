import { Script } from 'node:vm';
import { checkGame } from '../../src/testing';
import { fakeClock, MINUTE } from '../support/clock';
import { DIVE, times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { historyOf } from '../support/playthrough';
import { claims } from '../support/seated-games';
import { seatAll, sendMove } from '../support/seats';
import { until } from '../support/until';

const TIMEOUT = 0.25;

function spin(ms = Infinity) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

const searchable = {
  ...claims,
  view: ({ state }) => state,
  sampleState: ({ view }) => ({ state: view }),
};

/** The game, with one hook that never returns when it is given what `when` accepts. */
const looping = (hook, when = () => true, game = claims) => ({
  ...game,
  [hook]: (given) => (when(given) ? spin() : game[hook]?.(given)),
});

async function start(game, options = {}) {
  const errors = [];
  const logStream = { write: (line) => errors.push(JSON.parse(line).err?.message) };
  const settings = { games: [game], hookTimeout: TIMEOUT, logLevel: 'error', logStream };
  return { parlor: await startParlor({ ...settings, ...options }), errors };
}

const stopped = (hook) =>
  expect.stringContaining(`The game claims failed in ${hook}: it did not return within 0.25 s`);

test('an endless move is a 500 that stores nothing, and the moves beside it are played once', async () => {
  const play = jest.fn(claims.play);
  const { parlor, errors } = await start(
    looping('play', ({ move }) => move === '9', { ...claims, play }),
  );
  const games = await times(5, async () => (await seatAll(parlor, { kind: 'claims' }))[0]);
  const dive = await parlor.newGame(DIVE);
  const moves = games.map(({ id }, index) => ({ gameId: id, move: index === 2 ? '9' : '1' }));
  const { body } = await parlor
    .post('/v1/moves', { moves: [...moves, { gameId: dive.id, move: 'search' }] })
    .expect(200);

  const outcomes = body.items.map(({ game, problem }) => game?.turn ?? problem.status);
  expect(outcomes).toEqual([1, 1, 500, 1, 1, 1]);
  expect([errors, play.mock.calls.length]).toEqual([[stopped('play')], 4]);
  expect(await historyOf(parlor, games[2])).toEqual([]);
  expect((await parlor.play(games[2], '1')).turn).toBe(1);
});

test.each([
  ['start', () => ['post', '/v1/games', { kind: 'claims' }]],
  ['view', ({ id }) => ['get', `/v1/games/${id}`]],
  ['render', ({ id }) => ['get', `/v1/games/${id}?format=text`]],
  ['hint', ({ id }) => ['get', `/v1/games/${id}/hint`]],
  ['play', ({ id }) => ['get', `/v1/games/${id}?turn=1`]],
  ['sampleState', ({ id }) => ['get', `/v1/games/${id}/hint`]],
])('%s is stopped', async (hook, requestFor) => {
  let isLooping = false;
  const base =
    hook === 'hint' ? { ...claims, hint: () => ({ move: '2', reason: '' }) } : searchable;
  const { parlor, errors } = await start(looping(hook, () => isLooping, base));
  const game = await parlor.newGame({ kind: 'claims', opponents: ['bot', 'bot'], seat: 3 });
  isLooping = true;
  const [method, ...request] = requestFor(game);
  await parlor[method](...request).expect(500, /The game claims has a bug/);
  expect(errors).toEqual([stopped(hook)]);
  isLooping = false;
  expect(await parlor.fetchGame(game)).toEqual(game);
});

test('an upgrade of the state is stopped', async () => {
  const { parlor, errors } = await start(claims);
  const { id } = await parlor.newGame({ kind: 'claims' });
  const later = await parlor.restart({ games: [{ ...claims, stateUpgrades: [() => spin()] }] });
  await later.get(`/v1/games/${id}`).expect(500);
  expect(errors).toEqual([stopped('stateUpgrades')]);
});

test("a bot's search is stopped, and its opponent's move is kept", async () => {
  const { parlor, errors } = await start(looping('sampleState', () => true, searchable));
  const game = await parlor.newGame({ kind: 'claims', botLevel: 1 });
  await sendMove(parlor, game, '2');
  await until(() => errors.length > 0);
  expect(errors[0]).toEqual(stopped('sampleState'));
  expect((await parlor.fetchGame(game)).turn).toBe(1);
});

test('a clock ends a game whose leave hook never returns', async () => {
  const { parlor, errors } = await start(looping('leave'));
  const clock = fakeClock();
  const [, second] = await seatAll(parlor, { kind: 'claims', moveSeconds: 60 }, 3);
  clock.skip(MINUTE);
  expect((await parlor.get(`/v1/games/${second.id}?wait=50`)).body.status).toBe('won');
  expect(errors).toEqual([stopped('leave')]);
});

test('hooks that are slow only together are not stopped', async () => {
  let slowCalls = 0;
  const describeEvent = () => (slowCalls-- > 0 && spin(20), 'You are first.');
  const events = Array(30).fill({ type: 'dealt' });
  const start30 = (setup) => ({ ...claims.start(setup), events });
  const { parlor, errors } = await start({ ...claims, start: start30, describeEvent });
  const games = await times(3, () => parlor.newGame({ kind: 'claims' }));
  slowCalls = 25;
  expect(await Promise.all(games.map(parlor.fetchGame))).toEqual(games);
  expect(errors).toEqual([]);
});

test('bots that play on among themselves share their timers', async () => {
  const { parlor } = await start({
    ...claims,
    start: () => ({ state: 0 }),
    activeSeats: ({ state }) => [state % 2000 === 0 ? 1 : 2],
    play: ({ state }) => ({ state: state + 1 }),
    view: () => ({}),
    legalMoves: () => ['pass'],
  });
  const game = await parlor.newGame({ kind: 'claims', maxTurns: 5000 });
  const timer = jest.spyOn(Script.prototype, 'runInContext');
  const { turn } = await parlor.play(game, 'pass');
  const timers = timer.mock.calls.length;
  timer.mockRestore();
  expect(turn).toBe(2000);
  expect(timers).toBeLessThan(turn);
});

test('with 0 there is no limit, and a negative limit is refused', async () => {
  const slow = { ...claims, render: () => (spin(400), 'Done') };
  const text = async (hookTimeout) => {
    const { parlor } = await start(slow, { hookTimeout });
    return parlor.get(`/v1/games/${(await parlor.newGame({ kind: 'claims' })).id}?format=text`);
  };
  expect([(await text(TIMEOUT)).status, (await text(0)).status]).toEqual([500, 200]);
  await expect(text(-1)).rejects.toThrow('hookTimeout must be a number');
});

test('checkGame names the hook and the moves that lead to the loop', () => {
  const game = looping('play', ({ move }) => move === '5');
  expect(() => checkGame(game, { hookTimeout: TIMEOUT })).toThrow(
    /failed in play: it did not return within 0.25 s[^]*"move":"5"/,
  );
});

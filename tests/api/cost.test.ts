import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setImmediate } from 'node:timers/promises';
import { gatherRequests } from '../../src/http/server/gather-requests';
import { SERVER } from '../../src/services/caller';
import { WaitService } from '../../src/services/games/wait';
import { LongWork } from '../../src/services/long-work';
import { afterThisTest } from '../support/cleanup';
import { fakeClock, MINUTE } from '../support/clock';
import { searchesReplay } from '../support/costly';
import { DIVE, movesOf, SEARCH, times } from '../support/dives';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { connectTo, requestHead } from '../support/raw-http';
import { furnishFor, sampleOf } from '../support/samples';
import { claims } from '../support/seated-games';
import { operations } from '../support/spec';
import { spectate, streamPath } from '../support/spectators';
import { until } from '../support/until';

const MB = 1024 * 1024;

/** A game of no end, whose every move is answered with, and keeps, an event of `size` bytes. */
const noisy = (size, hooks = {}) => ({
  ...guess,
  name: 'noisy',
  play: ({ state }) => ({ state, events: [{ type: 'noise', message: 'x'.repeat(size) }] }),
  ...hooks,
});
const NOISY = { kind: 'noisy' };
const MOVE = { move: '1' };

test('a silent connection is closed, unless the server is at work on its answer', async () => {
  const parlor = await startParlor();
  const host = await parlor.newGame({ kind: 'duel', opponents: ['invite'] });
  const sockets = [];
  const hasten = ({ socket }) => socket.setTimeout(20, () => sockets.push(socket));
  subscribe('http.server.request.start', hasten);
  afterThisTest(() => unsubscribe('http.server.request.start', hasten));

  const [waiting, stalled] = await times(2, () => connectTo(parlor.url));
  waiting.write(requestHead(`GET /v1/games/${host.id}?wait=25`, 'Connection: close'));
  stalled.write(requestHead('POST /v1/games', 'Content-Length: 9'));
  await until(() => sockets.length === 2);
  expect(sockets.filter(({ destroyed }) => destroyed)).toHaveLength(1);
  unsubscribe('http.server.request.start', hasten);
  await parlor.play(host, 'quit');
  expect(await waiting.closed).toMatchObject({ status: 200, body: { status: 'ended' } });
});

describe('a large page', () => {
  test.each(['/v1/games/{id}/moves', '/v1/watch/{watchId}/moves'])(
    'of %s is charged for, and small pages are still served to a caller in debt',
    async (template) => {
      fakeClock();
      const parlor = await startParlor({ rateLimit: 6000, games: [noisy(MB)] });
      const game = (await parlor.post('/v1/replays', searchesReplay(1000)).expect(201)).body;
      const hog = await parlor.signUp();
      const path = template.replace(/{(\w+)}/, (_, name) => game[name]);
      const loud = await hog.newGame(NOISY);
      for (let turn = 0; turn < 12; turn++) await hog.play(loud, '1');

      let pages = 0;
      while (pages < 20 && (await hog.get(`${path}?limit=1000`)).status === 200) pages++;
      // Each costs 90 KB, and the moves left about 1.1 MB.
      expect(pages).toBe(13);
      await hog.get(`${path}?limit=100`).expect(200);
      await parlor.get(`${path}?limit=1000`).expect(200);
    },
  );

  test('waits its turn in every list', async () => {
    const player = await (await startParlor()).signUp();
    const inQueue = jest.spyOn(LongWork.prototype, 'inQueue');
    afterThisTest(() => inQueue.mockRestore());
    const lists = operations.filter(({ parameters }) => parameters.some((p) => p.name === 'limit'));
    const unqueued = [];
    for (const list of lists) {
      const { path } = sampleOf(list, await furnishFor(list, player));
      inQueue.mockClear();
      await player.get(`${path}?limit=101`).expect(200);
      if (!inQueue.mock.calls.some(([queue]) => queue === 'large pages')) unqueued.push(list.path);
    }
    expect([lists.length > 8, unqueued]).toEqual([true, []]);
  });

  test('of huge items stops early, and its cursor leads to the rest', async () => {
    const options = { type: 'object', properties: { notes: { type: 'string' } } };
    const parlor = await startParlor({ games: [{ ...claims, options }] });
    const notes = (index) => String(index).repeat(250_000);
    await times(7, (n) =>
      parlor.newGame({ kind: 'claims', opponents: ['open'], claims: { notes: notes(n) } }),
    );
    const first = (await parlor.get('/v1/tables')).body;
    const rest = (await parlor.get(`/v1/tables?cursor=${first.nextCursor}`)).body;
    expect([first.items.length, rest.items.length, rest.nextCursor]).toEqual([5, 2, undefined]);
  });
});

test("a flood of reads from one address lets in another's, and a flood by one caller their neighbour's", async () => {
  const longWork = new LongWork();
  const allowances = { ...SERVER.allowances, requests: [{}] };
  const begun = [];
  const read = (address, key) =>
    longWork.onRead({ ...SERVER, address, key, allowances }, async () => begun.push(key));
  await Promise.all([
    ...Array.from({ length: 50 }, () => read('school', 'hog')),
    read('school', 'neighbour'),
    read('home', 'other'),
  ]);
  expect([begun.indexOf('other'), begun.indexOf('neighbour')]).toEqual([4, 6]);
});

test('reads that wait for a move do not hold up the reads behind them', async () => {
  const longWork = new LongWork();
  const caller = { ...SERVER, allowances: { ...SERVER.allowances, requests: [{}] } };
  let begun = 0;
  const waitForEver = () => new Promise(() => begun++);
  for (let read = 0; read < 20; read++) longWork.onRead(caller, waitForEver, { waits: true });
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  expect(begun).toBe(20);
});

test('waits that run out together end in different turns of the event loop', async () => {
  const waits = new WaitService({ watch: () => () => undefined }, undefined, new LongWork());
  const caller = { ...SERVER, allowances: { ...SERVER.allowances, requests: [{}] } };
  const endedIn = [];
  let turn = 0;
  for (let wait = 0; wait < 40; wait++)
    waits.until(caller, 'watch_1', 0.05, async () => false).then(() => endedIn.push(turn));
  for (; endedIn.length < 40; turn++) await setImmediate();
  expect(new Set(endedIn).size).toBeGreaterThanOrEqual(10);
});

test('new connections hold a request back for one slow turn of the event loop at most', async () => {
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
  afterThisTest(() => clock.mockRestore());
  const gather = gatherRequests();
  const arrive = (next) => gather({ socket: {} }, {}, next);
  let servedAt;
  arrive(() => (servedAt = now));
  for (let turn = 0; turn < 100; turn++) {
    now += 40;
    arrive(() => undefined);
    await setImmediate();
  }
  expect(servedAt).toBe(40);
});

describe('JSON', () => {
  test.each([
    ['['.repeat(8 * MB), /nested more than 64 deep/],
    ['{"a":'.repeat(65), /nested more than 64 deep/],
    [`[${'{},'.repeat(2 * MB)}`, /more than 200,000 values/],
    [`[${'0,'.repeat(200_000)}0]`, /more than 200,000 values/],
    [`[${'0,'.repeat(199_999)}0]`, /must be a JSON object/],
    ['['.repeat(64) + ']'.repeat(64), /must be a JSON object/],
  ])('is held to limits on nesting and values (case %#)', async (body, detail) => {
    const parlor = await startParlor();
    await parlor.post('/v1/replays', body).expect(400, detail);
  });

  test('may have any number of brackets in its texts', async () => {
    const parlor = await startParlor();
    const seed = `\\"${'['.repeat(100)}\\`;
    expect((await parlor.newGame({ ...DIVE, seed, label: '{'.repeat(40) })).seed).toBe(seed);
  });
});

describe('long work', () => {
  const callerAt = (address, key, signal = SERVER.signal) => ({ ...SERVER, address, key, signal });

  test('is done for each address in turn, and for each of its callers in turn', async () => {
    const longWork = new LongWork();
    const done = [];
    const asks = ['a1', 'a1', 'a1', 'a2', 'a2', 'a3', 'b1', 'b1'].map((key) =>
      longWork.onTurns(callerAt(key[0], key), 5000, async () => done.push(key)),
    );
    await Promise.all(asks);
    expect(done).toEqual(['a1', 'b1', 'a2', 'b1', 'a3', 'a1', 'a2', 'a1']);
  });

  test('stops when its caller hangs up, and is not begun if they already have', async () => {
    let plays = 0;
    let onPlay = () => undefined;
    const play = ({ state }) => (plays++, onPlay(), { state });
    const parlor = await startParlor({ games: [noisy(0, { play })] });
    const game = await parlor.newGame(NOISY);
    for (let batch = 0; batch < 5; batch++) {
      await parlor.post(`${movesOf(game)}/batch`, { moves: Array(1000).fill('1') }).expect(200);
    }

    const path = `/v1/games/${game.id}?turn=4999`;
    const connections = await times(20, () => connectTo(parlor.url));
    plays = 0;
    onPlay = () => {
      connections.splice(0).forEach(({ hangUp }) => hangUp());
      // Each of the first moves fills a slice, or a quick machine would finish before it heard.
      if (plays <= 50) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    };
    for (const { write } of connections) write(requestHead(`GET ${path}`));
    await until(() => plays > 0);
    await parlor.get(path).expect(200);
    expect(plays - 4999).toBeLessThan(4999);
  });

  test('is charged, so that a caller who keeps asking must wait, and can still move', async () => {
    const clock = fakeClock();
    const parlor = await startParlor({ rateLimit: 6000, games: [noisy(MB)] });
    const { body: long } = await parlor.post('/v1/replays', searchesReplay(1500)).expect(201);
    const game = await parlor.newGame(NOISY);
    while ((await parlor.post(movesOf(game), MOVE)).ok);

    await parlor.get(`/v1/games/${long.id}?turn=1001`).expect(429);
    await parlor.get(`/v1/games/${long.id}/replay`).expect(429);
    await parlor.post(`/v1/games/${long.id}/forks`).expect(429);
    await parlor.get(`/v1/games/${long.id}?turn=1000`).expect(200);
    await parlor.post(movesOf(long), SEARCH).expect(200);
    clock.run(MINUTE);
    await parlor.get(`/v1/games/${long.id}?turn=1001`).expect(200);
  });
});

describe('bytes beyond 8 KB a request', () => {
  /** A move keeps its event twice, in the log and in the snapshot, so each is 5 MB. */
  async function start() {
    const clock = fakeClock();
    const parlor = await startParlor({ rateLimit: 6000, games: [noisy(2.51 * MB)] });
    async function movesAllowed(player) {
      const game = await player.newGame(NOISY);
      let moves = 0;
      while ((await player.post(movesOf(game), MOVE)).status !== 429) moves++;
      return moves;
    }
    return { clock, parlor, movesAllowed };
  }

  test('stop at 25 MB a minute for a caller and 100 for an address, where bots play on', async () => {
    const { parlor, movesAllowed } = await start();
    const allowed = [];
    for (let players = 0; players < 5; players++) {
      allowed.push(await movesAllowed(await parlor.signUp()));
    }
    expect(allowed).toEqual([5, 5, 5, 5, 0]);

    const bot = await parlor.signUp();
    const game = await bot.newGame(DIVE);
    await bot.post(movesOf(game), SEARCH).set('Idempotency-Key', randomUUID()).expect(200);
  });

  test('are a debt: one request may pass the limit, and later minutes pay for it', async () => {
    const { parlor, clock } = await start();
    const game = await parlor.newGame(NOISY);
    await parlor.post(`${movesOf(game)}/batch`, { moves: Array(20).fill('1') }).expect(200);
    await parlor.post(movesOf(game), MOVE).expect('Retry-After', '120').expect(429, /25 MB/);
    clock.run(2 * MINUTE);
    expect((await parlor.play(game, '1')).turn).toBe(21);
  });
});

describe('spectators', () => {
  test('of one move are all sent the one rendering of it', async () => {
    const view = jest.fn(guess.view);
    const parlor = await startParlor({ games: [noisy(1, { view })] });
    const game = await parlor.newGame(NOISY);
    const spectators = Array.from({ length: 20 }, () => spectate(parlor.url, game));
    await Promise.all(spectators.map(({ reaches }) => reaches(0)));
    view.mockClear();
    await parlor.play(game, '1');
    await Promise.all(spectators.map(({ reaches }) => reaches(1)));
    expect(view.mock.calls.length).toBeLessThanOrEqual(3);
  });

  test('are told when a fork takes them along, though no move was made', async () => {
    const parlor = await startParlor();
    const game = await parlor.newGame(DIVE);
    const { messages, reaches } = spectate(parlor.url, game);
    await reaches(0);
    const { body } = await parlor.post(`/v1/games/${game.id}/forks`, { takeSpectators: true });
    await until(() => messages.length === 2);
    expect(messages[1].game).toMatchObject({ continuedAs: body.watchId, events: [] });
  });

  test('are 500 at most for a caller, until one leaves', async () => {
    const parlor = await startParlor({ rateLimit: 6000 });
    const path = streamPath(await parlor.newGame(DIVE));
    const connections = [];
    while (connections.length < 500) connections.push(await connectTo(parlor.url));
    for (const { write } of connections) write(requestHead(`GET ${path}`));
    await until(() => connections.every(({ received }) => received.includes('retry:')));

    const statusFor = async (headers = {}) =>
      (await fetch(parlor.url + path, { method: 'HEAD', headers })).status;
    const { token } = await parlor.signUp();
    expect(await statusFor()).toBe(429);
    expect(await statusFor({ Authorization: `Bearer ${token}` })).toBe(200);
    connections[0].hangUp();
    await until(async () => (await statusFor()) === 200);
  });
});

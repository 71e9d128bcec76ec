import { once } from 'node:events';
import { get } from 'node:http';
import { createApp } from '../../src';
import { range } from '../../src/common/lists';
import { afterThisTest } from '../support/cleanup';
import { clientOf } from '../support/client';
import { freshDatabase } from '../support/databases';
import { startParlor } from '../support/parlor';
import { playBatch, searches } from '../support/playthrough';
import { gamesIn, spectate, streamPath } from '../support/spectators';
import { until } from '../support/until';

const HEARTBEAT_MS = 15_000;

const turnsSeen = ({ messages }) =>
  messages.flatMap(({ game }) => game.events.map(({ turn }) => turn));

afterEach(() => jest.restoreAllMocks());

describe('an EventSource', () => {
  let parlor, game, spectator;
  beforeEach(async () => {
    parlor = await (await startParlor()).signUp();
    game = await parlor.newGame({ kind: 'subnautica' });
    spectator = spectate(parlor.url, game);
    await spectator.reaches(0);
  });

  test('sees every turn once, and stops at the end', async () => {
    await Promise.all([
      ...range(20).map(() => parlor.play(game, 'search')),
      playBatch(parlor, game, searches(100)),
    ]);
    const { id, seed, events, ...last } = await parlor.play(game, 'quit');
    expect(await spectator.stops()).toBe(204);
    expect(turnsSeen(spectator)).toEqual(range(122));
    expect(spectator.messages.at(-1).game).toEqual({ ...last, events: expect.any(Array) });
    for (const message of spectator.messages) expect(message.id).toBe(`${message.game.turn}`);
  });

  test.each([
    ['the game', () => `/v1/games/${game.id}`],
    ['its player', () => '/v1/players/me'],
  ])('stops when %s is deleted', async (_what, path) => {
    await parlor.delete(path()).expect(204);
    expect(await spectator.stops()).toBe(404);
  });
});

test('a spectator sees moves played through another server on the same database', async () => {
  const parlor = await startParlor();
  const other = await startParlor({ databaseUrl: parlor.databaseUrl });
  const game = await parlor.newGame({ kind: 'subnautica' });
  const spectator = spectate(other.url, game);
  await spectator.reaches(0);
  await playBatch(parlor, game, searches(2));
  await spectator.reaches(2);
  expect(turnsSeen(spectator)).toEqual([0, 1, 2]);
});

test.each([
  ['nothing', undefined, 1201],
  ['turn 1190', 1190, 1191],
  ['more than 1,000 turns ago', 5, 202],
  ['a turn that the game never had', 5000, 1201],
])('a stream for one who last saw %s', async (_seen, lastEventId, firstTurn) => {
  const parlor = await startParlor();
  const game = await parlor.newGame({ kind: 'subnautica' });
  await playBatch(parlor, game, searches(1000));
  await playBatch(parlor, game, [...searches(200), 'quit']);

  const { text } = await parlor
    .get(streamPath(game))
    .set(lastEventId ? { 'Last-Event-ID': lastEventId } : {})
    .expect(200)
    .expect('X-Accel-Buffering', 'no');
  const turns = gamesIn(text).flatMap(({ events }) => events.map(({ turn }) => turn));
  expect(turns).toEqual(range(1202).slice(firstTurn));
});

describe('on the wire', () => {
  let parlor, app, streams, beat;

  // A server of the test's own, so that it can see each stream's end of the connection.
  beforeEach(async () => {
    app = await createApp({ databaseUrl: await freshDatabase(), logLevel: 'silent' });
    const server = app.app.listen(0, '127.0.0.1');
    streams = [];
    server.on('request', ({ url }, response) => url.endsWith('/stream') && streams.push(response));
    await once(server, 'listening');
    afterThisTest(async () => {
      await app.close();
      server.close().closeAllConnections();
    });
    parlor = clientOf(`http://127.0.0.1:${server.address().port}`);

    const timers = jest.spyOn(globalThis, 'setInterval');
    beat = () => timers.mock.calls.findLast(([, ms]) => ms === HEARTBEAT_MS)[0]();
  });

  async function connect(game) {
    const [reader] = await once(get(parlor.url + streamPath(game)), 'response');
    afterThisTest(() => reader.destroy());
    return reader.setEncoding('utf8').on('error', () => {});
  }

  const openStreams = async () =>
    Number(/^parlor_open_streams (\d+)/m.exec((await parlor.get('/metrics')).text)[1]);

  /** Plays a game with a large view until its unread stream has filled the system's buffers. */
  async function stall() {
    const robotfindskitten = { roomsWide: 8, roomsHigh: 8, roomWidth: 15, roomHeight: 15 };
    const game = await parlor.newGame({ kind: 'robotfindskitten', seed: 1, robotfindskitten });
    const reader = await connect(game);
    const [{ socket }] = streams;
    const backAndForth = game.legalMoves.includes('up') ? ['up', 'down'] : ['down', 'up'];
    let turn = 0;
    for (let idleMoves = 0; idleMoves < 30; turn++) {
      const written = socket.bytesWritten;
      await parlor.play(game, backAndForth[turn % 2]);
      idleMoves = socket.bytesWritten === written ? idleMoves + 1 : 0;
      expect(socket.writableLength).toBeLessThan(4 * JSON.stringify(game).length);
    }
    return { reader, socket, turn };
  }

  test('a dropped connection is resumed with no turn lost or repeated', async () => {
    const game = await parlor.newGame({ kind: 'subnautica' });
    const spectator = spectate(parlor.url, game);
    await spectator.reaches(0);
    await parlor.play(game, 'search');
    await spectator.reaches(1);

    streams[0].destroy();
    await playBatch(parlor, game, searches(3));
    await spectator.reaches(4);
    await parlor.play(game, 'search');
    await spectator.reaches(5);
    expect(turnsSeen(spectator)).toEqual(range(6));
    expect(streams).toHaveLength(2);
  });

  test('a quiet stream has a heartbeat, and is let go when its reader leaves', async () => {
    const reader = await connect(await parlor.newGame({ kind: 'pokemon' }));
    let text = '';
    reader.on('data', (chunk) => (text += chunk));
    await until(() => text.includes('data: '));
    beat();
    await until(() => text.endsWith('\n\n: heartbeat\n\n'));
    expect(await openStreams()).toBe(1);
    reader.destroy();
    await until(async () => (await openStreams()) === 0);
  });

  test('a stalled reader holds little memory, and misses nothing if it reads on', async () => {
    const { reader, turn } = await stall();
    let text = '';
    reader.on('data', (chunk) => (text += chunk));
    await until(() => text.includes(`id: ${turn}\n`) && text.endsWith('\n\n'));
    const turns = gamesIn(text).flatMap(({ events }) => events.map((event) => event.turn));
    expect([...new Set(turns)]).toEqual(range(turn + 1));
  });

  test('a reader that stays stalled for two heartbeats is dropped', async () => {
    const { socket } = await stall();
    beat();
    expect(socket.destroyed).toBe(false);
    beat();
    expect(socket.destroyed).toBe(true);
    await until(async () => (await openStreams()) === 0);
  });

  test('closing the app ends its streams, stalled or not', async () => {
    const { socket } = await stall();
    const reader = await connect(await parlor.newGame({ kind: 'pokemon' }));
    await Promise.all([once(reader.resume(), 'end'), app.close()]);
    expect([reader.complete, socket.destroyed]).toEqual([true, true]);
  });
});

test('with seconds, a stream of a game in play closes by itself', async () => {
  const parlor = await startParlor();
  const game = await parlor.newGame({ kind: 'subnautica' });
  const response = await fetch(`${parlor.url}${streamPath(game)}?seconds=1`);
  expect(gamesIn(await response.text())).toMatchObject([{ turn: 0, status: 'playing' }]);
  await parlor.get(`${streamPath(game)}?seconds=0`).expect(400);
});

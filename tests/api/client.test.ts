import express from 'express';
import { createApp } from '../../src';
import { connect, ParlorError } from '../../src/client';
import { messagesIn } from '../../src/client/streams';
import { organise } from '../support/challenges';
import { afterThisTest } from '../support/cleanup';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { movesOf, serveHandler } from '../support/play';
import { proxyTo } from '../support/proxy';
import { claims, relay } from '../support/seated-games';
import { join } from '../support/seats';
import { until } from '../support/until';

const MOVES = /^POST .*\/moves/;
const STREAM = /\/stream/;
const DIVE = { kind: 'subnautica', seed: 'reef' };

async function setUp(options = {}) {
  const server = await startParlor(options);
  const proxy = await proxyTo(server.url);
  return { server, proxy, parlor: connect(proxy.url) };
}

async function pair(parlor, setup) {
  const host = await parlor.start({ opponents: ['invite'], ...setup });
  const guest = await parlor.join({ invite: host.state.invites[0].code });
  await host.refresh();
  return [host, guest];
}

function record(game) {
  const heard = { states: [], events: [], connections: [] };
  const stop = game.subscribe((state, events) => {
    heard.states.push(state);
    heard.events.push(...events);
    if (heard.connections.at(-1) !== game.isConnected) heard.connections.push(game.isConnected);
  });
  afterThisTest(stop);
  return Object.assign(heard, { stop });
}

const turnsOf = (items) => items.map(({ turn }) => turn);

function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open: () => open() });
}

test('signs up, plays by text and by legal move, and calls any other route as that player', async () => {
  const { server, parlor } = await setUp();
  const { token } = await parlor.signUp('Mina');
  expect(parlor.token).toBe(token);
  const game = await parlor.start(DIVE);
  expect(await game.move('search')).toBe(game.state);
  const params = { path: { id: game.state.id } };
  const { data: legal } = await parlor.api.GET('/v1/games/{id}/legal-moves', { params });
  expect((await game.move(legal.items[0])).turn).toBe(2);

  const { data: diver } = await parlor.api.POST('/v1/divers', { body: { gameId: params.path.id } });
  expect(diver.depth).toBe(0);
  await server.get(`/v1/divers/${diver.id}`).expect(404);
  const again = await connect(server.url, { token }).open(game.state.id, { include: ['gameText'] });
  expect(again.state).toEqual({ ...game.state, gameText: expect.stringContaining('Found!') });
});

test('plays an outside game under a path prefix', async () => {
  const { app, close } = await createApp({ databaseUrl: ':memory:', games: [guess] });
  afterThisTest(close);
  const parlor = connect(`${await serveHandler(express().use('/club/games', app))}/club/games/`);
  const game = await parlor.start({ kind: 'guess', guess: { max: 50 } });
  const heard = record(await parlor.watch(game.state.watchId));
  await game.move('quit');
  await until(() => heard.states.at(-1).status === 'ended');
  expect(game.state.guess.high).toBe(50);
});

test('a refusal throws a ParlorError, is not retried, and does not hold up the next move', async () => {
  const { proxy, parlor } = await setUp();
  const game = await parlor.start(DIVE);
  const [refused, played] = await Promise.allSettled([game.move('dance'), game.move('search')]);
  expect(refused.reason).toBeInstanceOf(ParlorError);
  expect(refused.reason).toMatchObject({
    status: 422,
    code: 'unknown-move',
    detail: refused.reason.message,
    problem: { legalMoves: ['search'] },
  });
  expect([played.value.turn, proxy.sent(MOVES).length]).toEqual([1, 2]);
  await expect(parlor.api.GET('/v1/games')).rejects.toMatchObject({ code: 'unauthorized' });
  proxy.next(MOVES, [500]);
  await expect(game.move('search')).rejects.toMatchObject({ code: 'unexpected-response' });
});

test('signing up replaces a token that no longer works', async () => {
  const { proxy } = await setUp();
  const parlor = connect(proxy.url, { token: 'token_0' });
  await expect(parlor.start(DIVE)).rejects.toMatchObject({ status: 401 });
  await parlor.signUp('Mina');
  expect((await parlor.api.GET('/v1/players/me')).data.name).toBe('Mina');
});

test('a malformed token or address is named, and the token is not quoted', async () => {
  const { proxy } = await setUp();
  const error = await connect(proxy.url, { token: 'se\ncret' }).start(DIVE).catch(String);
  expect(error).toMatch(/token is malformed/);
  expect(error).not.toContain('cret');
  expect(() => connect('localhost:3000')).toThrow('must be like http://');
});

describe('retries', () => {
  test.each(['lose-request', 'lose-response', 'cut-body', [429], [502], [503]].map((way) => [way]))(
    'after %j, moves are played once and in order',
    async (way) => {
      const { server, proxy, parlor } = await setUp();
      const game = await parlor.start({ kind: 'robotfindskitten', seed: 1 });
      const connections = [];
      afterThisTest(game.subscribe(() => connections.push(game.isConnected)));
      proxy.next(MOVES, way);
      const moves = ['up', 'right', 'down'];
      await Promise.all(moves.map((move) => game.move(move)));
      expect(await movesOf(server, game.state.id)).toEqual(moves);
      const keys = proxy.sent(MOVES).map(({ headers }) => headers['idempotency-key']);
      expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
      expect([connections.includes(false), game.isConnected]).toEqual([true, true]);
    },
  );

  test('a start whose response is lost makes one game', async () => {
    const { proxy, parlor } = await setUp();
    await parlor.signUp('Mina');
    proxy.next(/^POST/, 'lose-response');
    await parlor.start(DIVE);
    expect((await parlor.api.GET('/v1/games')).data.items).toHaveLength(1);
  });

  test('a stored key makes a move count once, and its old response does not take the state back', async () => {
    const { parlor } = await setUp();
    const game = await parlor.start(DIVE);
    await game.move('search', { key: 'first' });
    const second = await game.move('search');
    expect(await game.move('search', { key: 'first' })).toBe(second);
  });

  test('a signal ends them, and takes a move out of the queue', async () => {
    const { server, proxy, parlor } = await setUp();
    const game = await parlor.start({ kind: 'robotfindskitten', seed: 1 });
    proxy.next(MOVES, [503, { 'Retry-After': '3600' }]);
    const [first, second] = [new AbortController(), new AbortController()];
    const moves = [game.move('up', first), game.move('down', second), game.move('left')];
    await until(() => !game.isConnected);
    second.abort();
    await expect(moves[1]).rejects.toMatchObject({ name: 'AbortError' });
    first.abort(new Error('Enough.'));
    await expect(moves[0]).rejects.toThrow('Enough.');
    await moves[2];
    expect([await movesOf(server, game.state.id), game.isConnected]).toEqual([['left'], true]);
  });

  test('retrySeconds limits them', async () => {
    const { proxy } = await setUp();
    proxy.interfere = () => [503];
    const start = connect(proxy.url, { retrySeconds: 0.01 }).start(DIVE);
    await expect(start).rejects.toMatchObject({ status: 503 });
  });
});

describe('subscribers', () => {
  test('are called at once, and get each event once, by response or by stream', async () => {
    const { server, proxy, parlor } = await setUp();
    const game = await parlor.start(DIVE);
    const heard = record(game);
    expect(heard.states).toEqual([game.state]);
    await until(() => proxy.streams.size === 1);
    await game.move('search');
    await server.play(game.state, 'search');
    const held = gate();
    proxy.next(MOVES, held);
    const move = game.move('search');
    await until(() => game.state.turn === 3);
    await server.play(game.state, 'search');
    await until(() => game.state.turn === 4);
    held.open();
    expect((await move).turn).toBe(4);
    expect(turnsOf(heard.events.filter(({ turn }) => turn > 0))).toEqual([1, 2, 3, 4]);
    expect(turnsOf(heard.states)).toEqual(turnsOf(heard.states).toSorted());
    expect(game.state).toEqual(await server.fetchGame(game.state));
    heard.stop();
    await until(() => proxy.streams.size === 0);
  });

  test('get events in order where a response overtakes the stream', async () => {
    const { server, proxy, parlor } = await setUp();
    const game = await parlor.start(DIVE);
    await game.move('search');
    const held = gate();
    proxy.next(STREAM, held);
    const heard = record(game);
    await server.play(game.state, 'search');
    const state = await game.move('search');
    expect([state.turn, turnsOf(heard.events)]).toEqual([3, [1]]);
    held.open();
    await until(() => heard.events.length === 3);
    expect(turnsOf(heard.events)).toEqual([1, 2, 3]);
    expect(game.state).toBe(state);
    expect(turnsOf(heard.states)).toEqual(turnsOf(heard.states).toSorted());
  });

  test('miss nothing while the stream is down, nor does a spectator', async () => {
    const { server, proxy, parlor } = await setUp();
    const game = await parlor.start(DIVE);
    await game.move('search');
    const both = [record(game), record(await parlor.watch(game.state.watchId))];
    await until(() => proxy.streams.size === 2);
    proxy.interfere = () => 'lose-request';
    proxy.cutStreams();
    await until(() => both.every(({ connections }) => connections.length === 2));
    for (const move of ['search', 'search', 'quit']) await server.play(game.state, move);
    proxy.interfere = () => undefined;
    for (const heard of both) {
      await until(() => heard.states.at(-1).status === 'ended');
      expect(turnsOf(heard.events)).toEqual([1, 2, 3, 4]);
      expect(heard.connections).toEqual([true, false, true]);
    }
  });

  test('see a table fill, with what only their seat is told, and an offer of a rematch', async () => {
    const { server, parlor } = await setUp({ games: [claims] });
    const setup = { kind: 'claims', opponents: ['open'] };
    const games = [await parlor.start(setup)];
    const heard = [record(games[0])];
    games.push(await parlor.start(setup));
    heard.push(record(games[1]));
    await Promise.all(games.map((game) => game.myTurn().then(() => game.move('5'))));
    await until(() => games.every(({ state }) => state.status !== 'playing'));
    for (const [index, { state }] of games.entries()) {
      const dealt = heard[index].events.filter(({ type }) => type === 'dealt');
      expect(dealt).toHaveLength(state.seat === 1 ? 1 : 0);
    }
    await server.post(`/v1/games/${games[1].state.id}/rematch`).expect(201);
    await until(() => games[0].state.seats.some(({ wantsRematch }) => wantsRematch));
  });

  test('of a seat have the state that a fetch gives, with all events since its last move', async () => {
    const { server, parlor } = await setUp({ games: [relay] });
    const [host, guest] = await pair(parlor, { kind: 'relay', relay: { gap: 3 } });
    record(host);
    for (let turn = 1; turn <= 9; turn++) {
      await server.play((turn % 4 === 1 ? host : guest).state, 'go');
      await until(() => host.state.turn === turn);
      expect(host.state).toEqual(await server.fetchGame(host.state));
    }
  });

  test('are told once that a challenge has closed, which is no turn', async () => {
    const { server, proxy } = await setUp();
    const organiser = await server.signUp();
    const { challenge } = await organise(organiser, { kind: 'subnautica' });
    const parlor = connect(proxy.url, { token: organiser.token });
    const params = { path: { id: challenge.id } };
    const { data } = await parlor.api.POST('/v1/challenges/{id}/games', { params });
    const game = await parlor.open(data);
    await game.move('search');
    const heard = record(game);
    await until(() => proxy.streams.size === 1);
    await parlor.api.POST('/v1/challenges/{id}/close', { params });
    await until(() => game.state.status === 'ended');
    await game.refresh();
    expect(heard.events.map(({ type }) => type)).toEqual(['material-found', 'ended']);
  });
});

describe('in a game with seats', () => {
  test('a move is sent with the turn that its caller saw, unless that is turned off', async () => {
    const { server, parlor } = await setUp({ games: [relay] });
    const [host, guest] = await pair(parlor, { kind: 'relay', relay: { gap: 5 } });
    await host.move('go');
    await guest.myTurn();
    const [first, second] = await Promise.allSettled([guest.move('go'), guest.move('go')]);
    expect([first.value.turn, second.reason.code]).toEqual([2, 'turn-conflict']);

    await server.play(guest.state, 'go');
    await expect(guest.move('go')).rejects.toMatchObject({ status: 409 });
    expect(guest.state.turn).toBe(3);
    await server.play(guest.state, 'go');
    expect((await guest.move('go', { expectedTurn: false })).turn).toBe(5);
    await server.play(guest.state, 'go');
    expect((await guest.move('quit')).status).toBe('lost');
  });

  test('myTurn waits for moves under way, and ends with the game, a signal or a deletion', async () => {
    const { server, proxy, parlor } = await setUp({ games: [relay] });
    const [host, guest] = await pair(parlor, { kind: 'relay' });
    void host.move('go');
    const waits = Promise.all([host.myTurn(), guest.myTurn().then(() => guest.move('go'))]);
    expect(turnsOf(await waits)).toEqual([2, 2]);

    const waiting = new AbortController();
    const aborted = guest.myTurn(waiting);
    waiting.abort();
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
    const ended = guest.myTurn();
    await host.move('quit');
    expect((await ended).status).toBe('won');
    await until(() => proxy.streams.size === 0);

    const alone = await parlor.start({ kind: 'relay', opponents: ['invite'] });
    await server.delete(`/v1/games/${alone.state.id}`).expect(204);
    await expect(alone.myTurn()).rejects.toMatchObject({ status: 404 });
    expect(alone.error.code).toBe('not-found');
  });

  test('a seat with only open moves has a move, and sends it with its arguments', async () => {
    const shout = {
      ...relay,
      legalMoves: () => [],
      openMoves: () => [
        { move: 'shout', args: { type: 'object', properties: { word: { type: 'string' } } } },
      ],
      sampleMove: () => ({ move: 'shout', args: { word: 'hey' } }),
    };
    const { server, parlor } = await setUp({ games: [shout] });
    const [host, guest] = await pair(parlor, { kind: 'relay' });
    const waiting = guest.myTurn();
    await host.move({ move: 'shout', args: { word: 'sea' } });
    expect(await waiting).toMatchObject({
      turn: 1,
      legalMoves: [],
      openMoves: [{ move: 'shout' }],
    });
    expect(await movesOf(server, host.state.id)).toEqual(['shout {"word":"sea"}']);
  });

  test('a spectator who was away while the table filled misses no turn', async () => {
    const { server, proxy, parlor } = await setUp({ games: [relay] });
    const host = await server.newGame({ kind: 'relay', opponents: ['invite'] });
    const watched = await parlor.watch(host.watchId);
    proxy.interfere = () => [502];
    const heard = record(watched);
    const guest = await join(server, host.invites[0]);
    for (const seat of [host, guest, host]) await server.play(seat, 'go');
    proxy.interfere = () => undefined;
    await until(() => watched.state.turn === 3);
    expect(turnsOf(heard.events)).toEqual([1, 2, 3]);
  });

  test('with wait 0, a move gives the state before a searching bot has replied', async () => {
    const { parlor } = await setUp({ games: [require('../../docs/examples/games/connect-four')] });
    const game = await parlor.start({ kind: 'connect-four', botLevel: 1 });
    expect((await game.move('4', { wait: 0 })).turn).toBe(1);
    expect((await game.myTurn()).turn).toBe(2);
  });
});

test('a stream that has had no heartbeat for 40 seconds is given up', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  afterThisTest(() => jest.useRealTimers());
  const { readable, writable } = new TransformStream();
  let isOver = false;
  void messagesIn(new Response(readable), new AbortController().signal)
    .next()
    .then(({ done }) => (isOver = done));
  await jest.advanceTimersByTimeAsync(30_000);
  await writable.getWriter().write(Buffer.from(': heartbeat\n\n'));
  await jest.advanceTimersByTimeAsync(0);
  await jest.advanceTimersByTimeAsync(39_000);
  expect(isOver).toBe(false);
  await jest.advanceTimersByTimeAsync(2000);
  expect(isOver).toBe(true);
});

test('parlor.subscribe tells of games in play, then of each change, across a dropped stream', async () => {
  const { server, proxy } = await setUp();
  const player = await server.signUp();
  const start = (label) => player.newGame({ ...DIVE, label });
  await player.play(await start('old'), 'quit');
  const first = await start('first');
  const heard = [];
  let failure;
  const stop = connect(proxy.url, { token: player.token }).subscribe(
    ({ label, turn, status }) => heard.push(`${label} ${turn} ${status}`),
    { onError: (error) => (failure = error) },
  );
  afterThisTest(stop);
  await until(() => heard.length === 1);
  await player.play(first, 'search');
  await until(() => heard.length === 2);
  await start('second');
  await until(() => heard.length === 3);

  proxy.interfere = () => [502];
  proxy.cutStreams();
  await player.play(first, 'quit');
  await player.play(await start('third'), 'quit');
  proxy.interfere = () => undefined;
  await until(() => heard.length === 5);
  await player.delete('/v1/players/me').expect(204);
  await until(() => failure);
  expect(failure.status).toBe(401);
  expect(heard).toEqual([
    ...['first 0 playing', 'first 1 playing', 'second 0 playing'],
    ...['first 2 ended', 'third 1 ended'],
  ]);
});

import { checkGame } from '../../src/testing';
import { clientOf } from '../support/client';
import { fakeClock } from '../support/clock';
import { times } from '../support/dives';
import { auction } from '../support/games';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { expectProblem, historyOf, playBatch, playOn, replayOf } from '../support/playthrough';
import { relay } from '../support/seated-games';
import { join, seatAll, sendMove, watched } from '../support/seats';
import { spectate } from '../support/spectators';
import { until } from '../support/until';

const chess = require('../../docs/examples/games/chess.js');

const AUCTION = { kind: 'auction' };
const INVITING = { ...AUCTION, opponents: ['invite'] };
const typesOf = ({ events }) => events.map(({ turn, type }) => `${turn} ${type}`);
const activeIn = ({ seats }) => seats.filter(({ isActive }) => isActive).map(({ seat }) => seat);

let parlor;
beforeEach(async () => (parlor = await startParlor({ games: [auction, chess] })));

test("two seats play chess.js's chess to the scholar's mate", async () => {
  const seats = await seatAll(parlor, { kind: 'chess' });
  await expectProblem(sendMove(parlor, seats[1], 'e7e5'), 409, 'not-your-turn');
  await expectProblem(sendMove(parlor, seats[0], 'e2e5'), 422, 'illegal-move');
  const mate = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g8f6', 'h5f7'];
  for (const [index, move] of mate.entries()) await parlor.play(seats[index % 2], move);

  expect(await parlor.fetchGame(seats[0])).toMatchObject({ status: 'won', progress: 100 });
  expect(await parlor.fetchGame(seats[1])).toMatchObject({
    status: 'lost',
    events: [
      { from: 'g8' },
      { message: expect.stringMatching(/ plays Qxf7#\.$/), from: 'h5', to: 'f7' },
    ],
  });
  expect(await watched(parlor, seats[0])).toMatchObject({ status: 'ended', winners: [1], turn: 7 });
});

test('the examples pass the check, which finds what is wrong with seats', () => {
  expect(checkGame(chess, { playouts: 1, maxTurns: 4 }).turns).toBe(4);
  expect(checkGame(auction, { playouts: 2 }).playouts).toBe(6);
  const changed = (change) => ({
    ...auction,
    play: (turn) => ({ ...auction.play(turn), ...change(turn) }),
  });
  const told = changed(({ move }) => ({ events: [{ type: 'bid', message: `It is ${move}.` }] }));
  expect(() => checkGame(told)).toThrow('is sealed, but an event tells it');
  expect(() => checkGame(changed(() => ({ ending: { winners: [5] } })))).toThrow('winners');
  expect(() => checkGame({ ...auction, activeSeats: () => [] })).toThrow('needs a seat to move');
  expect(() => checkGame({ ...auction, view: ({ seat }) => seat.toFixed() })).toThrow('in view');
});

describe('against bots', () => {
  test('a loop that knows nothing of seats plays to the end', async () => {
    const start = await parlor.newGame({ ...AUCTION, opponents: ['bot', 'bot'] });
    expect(start).toMatchObject({
      seat: 1,
      turn: 0,
      seats: [{ isBot: false }, { isBot: true }, {}],
    });
    const answers = await playOn(parlor, start, ({ legalMoves }) => legalMoves[1]);
    expect(answers.map(({ turn }) => turn)).toEqual([0, 3, 6, 9]);
    expect(typesOf(answers[1])).toEqual(['1 bid', '3 resolved']);
    await parlor.get(`/v1/games/${start.id}`).expect(200, answers.at(-1));
  });

  test('long runs of their moves are played one game at a time, and told in part', async () => {
    const late = [];
    const play = (turn) => {
      if (turn.state > 100) late.push(turn.options.gap);
      return relay.play(turn);
    };
    parlor = await parlor.restart({ games: [{ ...relay, play }] });
    const games = await times(4, (index) =>
      parlor.newGame({ kind: 'relay', relay: { gap: 1200 + index } }),
    );
    const moves = games.map(({ id }) => ({ gameId: id, move: 'go' }));
    const { items } = (await parlor.post('/v1/moves', { moves }).expect(200)).body;
    expect(items.map(({ game }) => game.turn)).toEqual([1201, 1202, 1203, 1204]);
    expect(late.filter((gap, index) => gap !== late[index - 1])).toHaveLength(4);
    expect(items[0].game.events[0].turn).toBe(201);
    expect(await parlor.fetchGame(games[0])).toEqual(items[0].game);
  });

  test('with hints off, a game and its forks give none, and the bot still plays', async () => {
    const game = await parlor.newGame({ kind: 'duel', hints: false, seat: 2 });
    const fork = (await parlor.post(`/v1/games/${game.id}/forks`).expect(201)).body;
    for (const { id } of [game, fork, await parlor.newGame({ kind: 'pokemon', hints: false })]) {
      await expectProblem(parlor.get(`/v1/games/${id}/hint`), 422, 'no-hint');
    }
    expect(await parlor.play(fork, 'pick 1')).toMatchObject({ hints: false, turn: 2 });
  });

  test('a seed gives the same game, by batch, and by fork', async () => {
    const setup = { kind: 'auction', seed: 'same', auction: { rounds: 9 } };
    const [first, second] = [await parlor.newGame(setup), await parlor.newGame(setup)];
    const end = (await playOn(parlor, first, () => 'low')).at(-1);
    const batch = await playBatch(parlor, second, Array(12).fill('low'));
    expect(batch).toMatchObject({ applied: 9, game: { status: 'lost', events: end.events } });

    const fork = (await parlor.post(`/v1/games/${first.id}/forks`, { turn: 3 }).expect(201)).body;
    expect(fork).toMatchObject({ turn: 4, legalMoves: ['low', 'high'] });
    await playBatch(parlor, fork, Array(7).fill('low'));
    const replays = await Promise.all([first, second, fork].map((game) => replayOf(parlor, game)));
    expect(replays).toEqual(Array(3).fill(replays[0]));
    const undo = parlor.post(`/v1/games/${first.id}/forks`, { takeSpectators: true });
    await expectProblem(undo, 409, 'opponent-present');
  });
});

test.each([
  [{ ...AUCTION, opponents: [] }, 'opponents'],
  [{ kind: 'chess', opponents: ['bot', 'bot'] }, 'opponents'],
  [{ ...INVITING, seed: 1 }, 'seed'],
  [{ ...AUCTION, moveSeconds: 4 }, 'moveSeconds'],
  [{ kind: 'pokemon', opponents: ['bot'] }, 'opponents'],
  [{ kind: 'pokemon', moveSeconds: 60 }, 'moveSeconds'],
])('%j is refused for its %s', async (setup, field) => {
  const { errors } = await expectProblem(parlor.post('/v1/games', setup), 400, 'invalid-request');
  expect(errors[0].field).toBe(field);
});

describe('an invitation', () => {
  test('keeps everyone waiting until it is taken, and is shown only to seat 1', async () => {
    const host = await parlor.newGame({ ...AUCTION, opponents: ['invite', 'bot', 'invite'] });
    expect(host).toMatchObject({ legalMoves: [], invites: [{ seat: 2 }, { seat: 4 }] });
    const second = await join(parlor, host.invites[0], 'Misty');
    expect(second).toMatchObject({
      seat: 2,
      playerName: 'Misty',
      legalMoves: [],
      watchId: host.watchId,
    });
    expect(typesOf(second)).toEqual(['0 dealt']);
    await expectProblem(sendMove(parlor, host, 'low'), 409, 'not-your-turn');
    expect(JSON.stringify([second, await watched(parlor, host)])).not.toMatch(/invite/);
    expect((await parlor.fetchGame(host)).invites).toEqual([host.invites[1]]);

    expect(activeIn(await join(parlor, host.invites[1]))).toEqual([1, 2, 3, 4]);
    expect(await parlor.fetchGame(host)).not.toHaveProperty('invites');
  });

  test('works once, also in a race between servers, and again with the same key', async () => {
    const other = await startParlor({ databaseUrl: parlor.databaseUrl, games: [auction, chess] });
    const { invites } = await parlor.newGame(INVITING);
    const take = (index) =>
      [parlor, other][index % 2]
        .post('/v1/seats', { invite: invites[0].code })
        .set('Idempotency-Key', `a-key-that-is-long-enough-${index}`);
    const answers = await times(6, take);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404, 404, 404]);
    const winner = answers.findIndex(({ status }) => status === 201);
    await take(winner).expect(201, answers[winner].body);
    await parlor.post('/v1/seats', { invite: 'invite_…' }).expect(404);
  });

  test('goes with its game', async () => {
    const [quit, deleted] = [await parlor.newGame(INVITING), await parlor.newGame(INVITING)];
    expect(await parlor.play(quit, 'quit')).toMatchObject({ endReason: 'cancelled' });
    await parlor.delete(`/v1/games/${deleted.id}`).expect(204);
    for (const { invites } of [quit, deleted]) {
      await parlor.post('/v1/seats', { invite: invites[0].code }).expect(404);
    }
    await parlor.get(`/v1/watch/${deleted.watchId}`).expect(404);
  });
});

describe('between people', () => {
  /** All that a seat and a spectator can get of a game, without what differs between any two. */
  async function transcript(seat, spectator) {
    const { turn } = await parlor.fetchGame(seat);
    await spectator.reaches(turn);
    const paths = [`games/${seat.id}`, `games/${seat.id}/moves`, `games/${seat.id}/legal-moves`]
      .concat(Array.from({ length: turn }, (_, past) => `games/${seat.id}?turn=${past}`))
      .concat([
        `games/${seat.id}?format=text`,
        `watch/${seat.watchId}`,
        `watch/${seat.watchId}/moves`,
      ]);
    const texts = await Promise.all(
      paths.map(async (path) => (await parlor.get(`/v1/${path}`).expect(200)).text),
    );
    const streamed = spectator.messages.flatMap(({ game }) => game.events);
    return [...texts, JSON.stringify(streamed)]
      .join('\n')
      .replaceAll(seat.id, 'ID')
      .replaceAll(seat.watchId, 'WATCH')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');
  }

  test.each([0, 1])("seat %i's answers do not change when the other's secrets do", async (own) => {
    const transcripts = [];
    for (const [card, bid] of [
      [777, 'low'],
      [888, 'high'],
    ]) {
      const seats = await seatAll(parlor, {
        ...AUCTION,
        auction: { cards: [card, card].with(own, 5) },
      });
      const spectator = spectate(parlor.url, seats[0]);
      await spectator.reaches(0);
      for (const mover of [0, 1, 1, 0, 1 - own])
        await parlor.play(seats[mover], mover === own ? 'low' : bid);
      transcripts.push(await transcript(seats[own], spectator));
      expect(transcripts.at(-1)).not.toContain(seats[1 - own].id);
    }
    expect(transcripts[1]).toBe(transcripts[0]);
  });

  test('sealed moves are blank until the end, and events run from your own last move', async () => {
    const [one, two] = await seatAll(parlor, { ...AUCTION, auction: { rounds: 2, cards: [1, 1] } });
    const waiting = await parlor.play(one, 'high');
    expect([waiting.legalMoves, activeIn(waiting)]).toEqual([[], [2]]);
    expect(typesOf(await parlor.fetchGame(two))).toEqual(['0 dealt']);
    await parlor.play(two, 'low');
    await parlor.play(two, 'high');
    expect(typesOf(await parlor.fetchGame(one))).toEqual(['1 bid', '2 resolved']);
    const movesOf = (items) => items.map(({ seat, move }) => `${seat}:${move}`);
    expect(movesOf(await historyOf(parlor, one))).toEqual(['1:high', '2:', '2:']);
    expect(movesOf((await watched(parlor, one, '/moves')).items)).toEqual(['1:', '2:', '2:']);

    expect(await parlor.play(one, 'low')).toMatchObject({
      status: 'ended',
      endReason: 'draw',
      winners: [],
    });
    expect(movesOf(await historyOf(parlor, one))).toEqual(['1:high', '2:low', '2:high', '1:low']);
  });

  test("expectedTurn holds across others' sealed moves, while the choice is the same", async () => {
    const [one, two, three] = await seatAll(parlor, AUCTION, 3);
    await sendMove(parlor, two, 'low', 0).expect(200);
    await sendMove(parlor, one, 'low', 0).expect(200);
    await expectProblem(sendMove(parlor, one, 'low', 0), 409, 'turn-conflict');
    await sendMove(parlor, three, 'low', 1).expect(200);
    for (const stale of [0, 2, 4])
      await expectProblem(sendMove(parlor, one, 'low', stale), 409, 'turn-conflict');
    await sendMove(parlor, one, 'low', 3).expect(200);
  });

  test.each([
    ['is not sealed', { play: (turn) => ({ ...auction.play(turn), sealed: false }) }],
    [
      'changes the choices',
      {
        view: ({ state }) => state.bids,
        legalMoves: ({ view }) => (view[1] ? ['low'] : ['low', 'high']),
      },
    ],
  ])('expectedTurn does not hold across a move that %s', async (_what, change) => {
    parlor = await parlor.restart({ games: [{ ...auction, ...change }] });
    const [one, two] = await seatAll(parlor, AUCTION);
    await parlor.play(two, 'low');
    await expectProblem(sendMove(parlor, one, 'low', 0), 409, 'turn-conflict');
  });

  test('moves at the same moment on two servers both count', async () => {
    const other = await startParlor({ databaseUrl: parlor.databaseUrl, games: [auction, chess] });
    const [one, two] = await seatAll(parlor, { ...AUCTION, auction: { rounds: 10 } });
    for (let turn = 0; turn < 20; turn += 2) {
      await Promise.all([
        sendMove(parlor, one, 'high', turn).expect(200),
        sendMove(other, two, 'low', turn).expect(200),
      ]);
    }
    expect(await other.fetchGame(one)).toMatchObject({ status: 'won', auction: { total: 100 } });
  });

  test('moves at the same moment on one server are each played once', async () => {
    const play = jest.fn(auction.play);
    parlor = await parlor.restart({ games: [{ ...auction, seats: { min: 8, max: 8 }, play }] });
    const seats = await seatAll(parlor, AUCTION, 8);
    await Promise.all(seats.map((seat) => parlor.play(seat, 'low')));
    expect(play).toHaveBeenCalledTimes(8);
  });

  test('the seed, hints, forks and replays wait for the end; then others become bots', async () => {
    const [one, two] = await seatAll(parlor, { ...AUCTION, playerName: 'Ash' });
    await parlor.play(one, 'high');
    const path = `/v1/games/${two.id}`;
    for (const request of [
      () => parlor.get(`${path}/hint`),
      () => parlor.post(`${path}/forks`),
      () => parlor.get(`${path}/replay`),
    ]) {
      await expectProblem(request(), 409, 'opponent-present');
    }
    expect(await parlor.fetchGame(two)).not.toHaveProperty('seed');
    await parlor.play(two, 'low');
    expect(await parlor.play(one, 'quit')).toMatchObject({
      status: 'lost',
      winners: [2],
      seed: expect.any(String),
    });

    const replay = await replayOf(parlor, two);
    expect(replay).toMatchObject({
      format: 2,
      seat: 2,
      moves: ['high', 'low', 'quit'],
      movedBy: [1, 2, 1],
    });
    const seats = [
      { playerName: 'Ash', isBot: true },
      { playerName: 'Guest 2', isBot: false },
    ];
    const imported = (await parlor.post('/v1/replays', replay).expect(201)).body;
    expect(imported).toMatchObject({ seat: 2, seats, status: 'won', turn: 3 });
    const fork = (await parlor.post(`${path}/forks`, { turn: 1 }).expect(201)).body;
    expect([fork.aids, (await parlor.fetchGame(one)).aids]).toEqual([['forked'], []]);
    expect(await parlor.play(fork, 'high')).toMatchObject({
      seat: 2,
      seats,
      auction: { round: 2 },
    });

    for (const change of [
      { movedBy: [1, 1, 1] },
      { movedBy: [1] },
      { seat: 3 },
      { format: 1 },
      { seats: [] },
      { timedOut: [1] },
    ]) {
      await expectProblem(
        parlor.post('/v1/replays', { ...replay, ...change }),
        422,
        'invalid-replay',
      );
    }
  });

  test('each seat has its own owner, list and tally, and leaving resigns', async () => {
    const [ash, misty] = [await parlor.signUp('Ash'), await parlor.signUp('Misty')];
    const [one, two] = await seatAll(ash, AUCTION, 2, misty);
    const [, later] = await seatAll(ash, AUCTION, 2, misty);
    await misty.get(`/v1/games/${one.id}`).expect(404);
    await ash.play(one, 'low');
    expect((await misty.get('/v1/games?status=playing')).body.items).toMatchObject([
      { id: later.id, turn: 0 },
      { id: two.id, turn: 1, seat: 2, watchId: one.watchId },
    ]);

    await ash.delete(`/v1/games/${one.id}`).expect(204);
    await ash.get(`/v1/games/${one.id}`).expect(404);
    await ash.delete('/v1/players/me').expect(204);
    expect((await misty.get('/v1/games?status=won')).body.items).toMatchObject([
      { progress: 100 },
      { turn: 2 },
    ]);
    expect((await misty.get('/v1/players/me')).body.games).toContainEqual({
      kind: 'auction',
      played: 2,
      won: 2,
    });

    await misty.delete('/v1/players/me').expect(204);
    expect(await rowsOf(parlor.databaseUrl, 'games')).toEqual([]);
  });

  test('a seat whose game is not loaded can be listed and left', async () => {
    const ash = await parlor.signUp('Ash');
    const [one, two] = await seatAll(ash, AUCTION, 2, parlor);
    const { url } = (parlor = await parlor.restart({ games: [] }));
    const list = await fetch(`${url}/v1/games`, {
      headers: { Authorization: `Bearer ${ash.token}` },
    });
    expect((await list.json()).items).toMatchObject([{ id: one.id, seat: 1 }]);
    await clientOf(url, ash.token).delete(`/v1/games/${one.id}`).expect(204);
    parlor = await parlor.restart({ games: [auction] });
    expect((await parlor.fetchGame(two)).status).toBe('won');
  });
});

describe('?wait', () => {
  const wait = async (client, { id }, seconds = 50) =>
    (await client.get(`/v1/games/${id}?wait=${seconds}`).expect(200)).body;
  const waiters = async (client) =>
    Number(/^parlor_open_streams (\d+)/m.exec((await client.get('/metrics')).text)[1]);

  test('answers when a seat is taken, at a move on another server, and at the end', async () => {
    const other = await startParlor({ databaseUrl: parlor.databaseUrl, games: [auction, chess] });
    const white = await parlor.newGame({ kind: 'chess', opponents: ['invite'] });
    const whileWaiting = async (seat, action) => {
      const waiting = wait(parlor, seat);
      await until(async () => (await waiters(parlor)) === 1);
      return Promise.all([waiting, action()]);
    };
    const [started, black] = await whileWaiting(white, () => join(parlor, white.invites[0]));
    expect(started.legalMoves).toHaveLength(20);
    const [moved] = await whileWaiting(black, () => other.play(white, 'e2e4'));
    expect(moved.legalMoves).toContain('e7e5');
    const [over] = await whileWaiting(white, () => parlor.play(black, 'quit'));
    expect(over.status).toBe('won');
  });

  test('finds whichever of your games has a move for you, on any server', async () => {
    const other = await startParlor({ databaseUrl: parlor.databaseUrl, games: [auction, chess] });
    const bo = await parlor.signUp('Bo');
    const tables = await times(3, () => seatAll(parlor, { kind: 'chess' }, 2, bo));
    const mine = async (query = '') =>
      (await bo.get(`/v1/games?myTurn=true${query}`).expect(200)).body.items.map(({ id }) => id);
    expect(await mine()).toEqual([]);
    for (const [index, server] of [parlor, other].entries()) {
      const [white, black] = tables[index];
      const waiting = mine('&wait=9');
      await until(async () => (await waiters(parlor)) === 1);
      await server.play(white, 'e2e4');
      expect(await waiting).toEqual([black.id]);
      await bo.play(black, 'e7e5');
    }
    const alone = await bo.newGame({ kind: 'pokemon' });
    expect([await mine(), await mine('&kind=chess')]).toEqual([[alone.id], []]);
  });

  test('with after, answers a seat and a spectator once the game is past that turn', async () => {
    const [one, two] = await seatAll(parlor, AUCTION, 3);
    const paths = [`games/${one.id}`, `watch/${one.watchId}`];
    const answers = paths.map(
      async (path) => (await parlor.get(`/v1/${path}?after=0&wait=50`)).body,
    );
    await until(async () => (await waiters(parlor)) === 2);
    await parlor.play(two, 'low');
    expect(await Promise.all(answers)).toMatchObject([{ turn: 1 }, { turn: 1 }]);

    const [white, black] = await seatAll(parlor, { kind: 'chess' });
    await parlor.play(white, 'e2e4');
    const then = await watched(parlor, white);
    await parlor.play(black, 'e7e5');
    expect((await watched(parlor, white, '?after=0&wait=50')).events).toHaveLength(2);
    expect(await watched(parlor, white, '?turn=1')).toEqual(then);
    await parlor.get(`/v1/watch/${white.watchId}?turn=3`).expect(400);
  });

  test('gives the game as it stands when time is up, with one player, and at shutdown', async () => {
    const host = await parlor.newGame(INVITING);
    expect(await wait(parlor, host, 1)).toEqual(host);
    const alone = await parlor.newGame({ kind: 'pokemon' });
    expect(await wait(parlor, alone)).toEqual(alone);
    await parlor.get(`/v1/games/${host.id}?wait=61`).expect(400);

    const waiting = wait(parlor, host);
    await until(async () => (await waiters(parlor)) === 1);
    await parlor.stop();
    expect(await waiting).toEqual(host);
  });
});

describe('the clock', () => {
  const TIMED = { ...AUCTION, moveSeconds: 600 };

  test('starts when a seat gets the move, and running out loses, but not while no server runs, and replays', async () => {
    const clock = fakeClock();
    const host = await parlor.newGame({ ...TIMED, opponents: ['invite'] });
    expect(host).not.toHaveProperty('deadline');
    clock.skip(900_000);
    const guest = await join(parlor, host.invites[0]);
    expect(Date.parse(guest.deadline)).toBe(Date.now() + 600_000);
    clock.skip(500_000);
    expect((await parlor.play(guest, 'low')).deadline).toBe(guest.deadline);

    await parlor.stop();
    clock.skip(100_000);
    parlor = await parlor.restart();
    expect(Date.parse((await parlor.fetchGame(host)).deadline)).toBe(Date.now() + 60_000);
    clock.skip(60_000);
    await until(async () =>
      (await rowsOf(parlor.databaseUrl, 'games')).every(({ status }) => status !== 'playing'),
    );
    expect(await watched(parlor, host)).toMatchObject({
      endReason: 'timeout',
      winners: [2],
      endDetail: 'Player #1 ran out of time',
    });
    const end = await parlor.fetchGame(host);
    expect(end).toMatchObject({ status: 'lost', turn: 2 });

    const replay = await replayOf(parlor, host);
    expect(replay).toMatchObject({ moves: ['low'], timedOut: [1] });
    const imported = await parlor.post('/v1/replays', replay).expect(201);
    expect(imported.body).toMatchObject({ status: 'lost', turn: 2, events: end.events });
  });

  test('refuses a late move, and is a draw where all run out together', async () => {
    const clock = fakeClock();
    const [one, two] = await seatAll(parlor, TIMED);
    clock.skip(600_000);
    await expectProblem(sendMove(parlor, one, 'low'), 409, 'game-over');
    const { body } = await parlor.get(`/v1/games/${two.id}?wait=50`);
    expect(body).toMatchObject({ status: 'ended', endReason: 'draw', winners: [] });
  });
});

test('a fork pauses the clock of a game against the bot, until the next move there', async () => {
  const game = await parlor.newGame({ kind: 'duel', moveSeconds: 60 });
  expect(game.deadline).toBeDefined();
  await parlor.post(`/v1/games/${game.id}/forks`, {}).expect(201);
  const left = await parlor.fetchGame(game);
  expect(left).toMatchObject({ moveSeconds: 60, aids: ['forked'], legalMoves: game.legalMoves });
  expect(left.deadline).toBeUndefined();
  expect((await parlor.play(left, left.legalMoves[0])).deadline).toBeDefined();
});

import { clientOf } from '../support/client';
import { fakeClock, MINUTE } from '../support/clock';
import { times } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { expectProblem, replayOf } from '../support/playthrough';
import { claims } from '../support/seated-games';
import { join, sendMove, watched } from '../support/seats';

const games = [claims];
const THREE = { kind: 'claims', opponents: ['open', 'open'] };
const CANCELLED = { status: 'ended', endReason: 'cancelled', winners: [] };
const tablesOf = async (client, query = '') =>
  (await client.get(`/v1/tables${query}`).expect(200)).body.items;

let parlor;
beforeEach(async () => (parlor = await startParlor({ games })));

test('strangers with the same terms share a table, and see no hand until it is dealt', async () => {
  const ann = await parlor.newGame({
    ...THREE,
    playerName: 'Ann',
    label: 'mine',
    claims: { b: 2 },
  });
  const bo = await parlor.newGame({ ...THREE, playerName: 'Bo', claims: { b: 2, a: 1 } });
  for (const waiting of [ann, bo]) {
    expect(waiting).toMatchObject({
      watchId: ann.watchId,
      isWaiting: true,
      legalMoves: [],
      events: [],
    });
    expect([waiting.seat, waiting.claims.secret]).toEqual([undefined, undefined]);
  }
  expect([bo.label, (await watched(parlor, ann)).label]).toEqual([undefined, undefined]);
  for (const other of [
    {},
    { moveSeconds: 60 },
    { hints: false },
    { maxTurns: 9 },
    { opponents: ['open', 'bot'] },
  ]) {
    const terms = Object.keys(other).length ? { claims: { b: 2 }, ...other } : {};
    expect((await parlor.newGame({ ...THREE, ...terms })).watchId).not.toBe(ann.watchId);
  }
  expect(await tablesOf(parlor, '?kind=duel')).toEqual([]);
  expect((await tablesOf(parlor, '?kind=claims')).at(-1)).toMatchObject({
    watchId: ann.watchId,
    options: { a: 1, b: 2 },
    seats: [{ playerName: 'Ann' }, { playerName: 'Bo' }, {}],
    freeSeats: 1,
    deadline: ann.deadline,
  });

  const cy = (await parlor.post('/v1/seats', { table: ann.watchId, playerName: 'Cy' }).expect(201))
    .body;
  const dealt = await Promise.all([ann, bo, cy].map(parlor.fetchGame));
  expect(dealt[2]).toEqual(cy);
  for (const { seat, seats, playerName, claims: view, legalMoves, events } of dealt) {
    expect(seats[seat - 1].playerName).toBe(playerName);
    expect(view.secret).toEqual(expect.any(Number));
    expect([legalMoves.length, events.length]).toEqual(seat === 1 ? [2, 1] : [0, 0]);
  }
  expect(await tablesOf(parlor)).toHaveLength(5);
  await expectProblem(parlor.post('/v1/seats', { table: ann.watchId }), 404, 'not-found');
});

test('60 strangers on two servers make 20 tables of three, dealt at random', async () => {
  const servers = [parlor, await startParlor({ databaseUrl: parlor.databaseUrl, games })];
  const asked = await times(60, (index) => servers[index % 2].newGame(THREE));
  const seats = await Promise.all(asked.map(parlor.fetchGame));
  expect(new Set(seats.map(({ watchId }) => watchId)).size).toBe(20);
  expect(new Set(seats.map(({ watchId, seat }) => `${watchId} ${seat}`)).size).toBe(60);
  expect(seats.filter(({ isWaiting }) => isWaiting)).toEqual([]);
  const openers = seats.filter((_, index) => !asked[index].seats[1].playerName);
  expect(new Set(openers.map(({ seat }) => seat)).size).toBeGreaterThan(1);
});

test('a token never meets itself, a stranger takes the oldest table, and a repeat the same seat', async () => {
  const ann = await parlor.signUp('Ann');
  const TWO = { kind: 'claims', opponents: ['open'] };
  const [first, second] = [await ann.newGame(TWO), await ann.newGame(TWO)];
  expect(second.watchId).not.toBe(first.watchId);
  await expectProblem(ann.post('/v1/seats', { table: first.watchId }), 409, 'already-seated');
  const sit = () =>
    parlor.post('/v1/games', TWO).set('Idempotency-Key', 'a-key-that-is-long-enough');
  const { body } = await sit().expect(201);
  expect(body.watchId).toBe(first.watchId);
  await sit().expect(201, body);
  expect(await tablesOf(parlor)).toMatchObject([{ watchId: second.watchId }]);
});

test('quitting frees the seat, on every server, and the table goes with its last person', async () => {
  const other = await startParlor({ databaseUrl: parlor.databaseUrl, games });
  const ann = await parlor.signUp('Ann');
  const [own, bo] = [
    await ann.newGame(THREE),
    await parlor.newGame({ ...THREE, playerName: 'Bo' }),
  ];
  await clientOf(other.url, ann.token).fetchGame(own);
  await expectProblem(sendMove(ann, own, '2'), 409, 'not-your-turn');
  const quit = await ann.play(own, 'quit');
  expect(quit).toMatchObject({ ...CANCELLED, id: own.id });
  expect(quit.claims.secret).toBeUndefined();
  expect(await clientOf(other.url, ann.token).fetchGame(own)).toEqual(quit);
  expect((await ann.get('/v1/players/me')).body.games).toContainEqual({
    kind: 'claims',
    played: 0,
    won: 0,
  });
  expect(await replayOf(ann, own)).toMatchObject({ isCancelled: true });
  const [table] = (await rowsOf(parlor.databaseUrl, 'games')).filter(
    (row) => row.watch_id === bo.watchId,
  );
  expect(quit.seed).not.toBe(table.seed);

  expect(await watched(parlor, bo)).toMatchObject({ playerName: 'Bo', isWaiting: true });
  expect(await tablesOf(parlor)).toMatchObject([{ freeSeats: 2 }]);
  const again = await ann.newGame(THREE);
  expect(again.watchId).toBe(bo.watchId);
  await ann.delete('/v1/players/me').expect(204);
  expect(await tablesOf(parlor)).toMatchObject([{ freeSeats: 2 }]);
  expect(await parlor.play(bo, 'quit')).toMatchObject(CANCELLED);
  await parlor.get(`/v1/watch/${bo.watchId}`).expect(404);
  expect(await parlor.fetchGame(bo)).toMatchObject(CANCELLED);
});

test('a table that does not fill is cancelled after 10 minutes, or after a longer moveSeconds', async () => {
  const clock = fakeClock();
  const [quick, slow] = [
    await parlor.newGame(THREE),
    await parlor.newGame({ ...THREE, moveSeconds: 3600 }),
  ];
  expect([quick, slow].map(({ deadline }) => Date.parse(deadline) - Date.now())).toEqual([
    10 * MINUTE,
    60 * MINUTE,
  ]);
  clock.skip(10 * MINUTE);
  expect((await parlor.get(`/v1/games/${quick.id}?wait=50`)).body).toMatchObject(CANCELLED);
  expect(await tablesOf(parlor)).toMatchObject([{ watchId: slow.watchId }]);
  const imported = await parlor.post('/v1/replays', await replayOf(parlor, quick)).expect(201);
  expect(imported.body).toMatchObject(CANCELLED);
});

test('a table is closed to strangers until its invitations are taken', async () => {
  const STRANGER = { kind: 'claims', opponents: ['bot', 'open', 'open'] };
  const host = await parlor.newGame({ kind: 'claims', opponents: ['invite', 'open', 'bot'] });
  expect(await tablesOf(parlor)).toEqual([]);
  await expectProblem(parlor.post('/v1/seats', { table: host.watchId }), 404, 'not-found');
  const early = await parlor.newGame(STRANGER);
  expect(early.watchId).not.toBe(host.watchId);
  await parlor.play(early, 'quit');

  await join(parlor, host.invites[0]);
  expect(await tablesOf(parlor)).toMatchObject([{ watchId: host.watchId, freeSeats: 1 }]);
  const stranger = await parlor.newGame(STRANGER);
  expect([stranger.watchId, stranger.isWaiting]).toEqual([host.watchId, undefined]);
});

test('a token takes one seat at a table, but any number among friends', async () => {
  const [ann, bo] = [await parlor.signUp('Ann'), await parlor.signUp('Bo')];
  const { invites } = await ann.newGame({
    kind: 'claims',
    opponents: ['invite', 'invite', 'open'],
  });
  await join(bo, invites[0]);
  for (const seated of [ann, bo])
    await expectProblem(
      seated.post('/v1/seats', { invite: invites[1].code }),
      409,
      'already-seated',
    );
  await join(parlor, invites[1]);
  await join(ann, (await ann.newGame({ kind: 'claims', opponents: ['invite'] })).invites[0]);
});

test('a game with an open seat has a clock of five minutes, unless it asks for another', async () => {
  const clock = fakeClock();
  const TWO = { kind: 'claims', opponents: ['open'] };
  expect(await parlor.newGame({ ...TWO, moveSeconds: 9 })).toMatchObject({ moveSeconds: 9 });
  expect(await parlor.newGame({ ...TWO, opponents: ['invite'] })).not.toHaveProperty('moveSeconds');
  const first = await parlor.newGame(TWO);
  const second = await parlor.newGame({ ...TWO, moveSeconds: 300 });
  expect(second).toMatchObject({ watchId: first.watchId, moveSeconds: 300 });
  const waiter = second.seat === 2 ? second : first;
  clock.skip(5 * MINUTE);
  expect((await parlor.get(`/v1/games/${waiter.id}?wait=50`)).body.status).toBe('won');
});

test.each(['a token', 'an address'])(
  'with limits on, %s waits at 20 tables at most',
  async (who) => {
    parlor = await parlor.restart({ rateLimit: 1000 });
    const other = await parlor.signUp();
    const hog = who === 'a token' ? await parlor.signUp() : parlor;
    const open = (index) => hog.post('/v1/games', { ...THREE, claims: { b: index } });
    const asked = await times(25, open);
    expect(asked.map(({ status }) => status).sort()).toEqual([
      ...Array(20).fill(201),
      ...Array(5).fill(429),
    ]);
    const { watchId } = await other.newGame(THREE);
    await expectProblem(hog.post('/v1/seats', { table: watchId }), 429, 'rate-limited');
    await expectProblem(hog.post('/v1/games', THREE), 429, 'rate-limited');

    // The last seat of a table is no wait.
    await other.newGame({ ...THREE, opponents: ['open'] });
    await hog.newGame({ ...THREE, opponents: ['open'] });
    await hog.play(asked.find(({ status }) => status === 201).body, 'quit');
    await open(25).expect(201);
    await open(26).expect(429);
  },
);

test('against bots and friends, a player chooses their seat', async () => {
  const second = await parlor.newGame({ kind: 'claims', seat: 2 });
  expect(second).toMatchObject({ seat: 2, turn: 1, seats: [{ isBot: true }, { isActive: true }] });
  const host = await parlor.newGame({
    kind: 'claims',
    seat: 2,
    opponents: ['invite'],
    playerName: 'Ann',
  });
  expect(await join(parlor, host.invites[0])).toMatchObject({ seat: 1, legalMoves: ['2', '5'] });
  expect(await watched(parlor, host)).toMatchObject({ playerName: 'Ann' });
  const drawn = await times(8, (seed) => parlor.newGame({ kind: 'claims', seat: 'random', seed }));
  expect(new Set(drawn.map(({ seat }) => seat))).toEqual(new Set([1, 2]));

  for (const [setup, field] of [
    [{ ...THREE, seed: 1 }, 'seed'],
    [{ ...THREE, seat: 1 }, 'seat'],
    [{ kind: 'claims', seat: 3 }, 'seat'],
    [{ kind: 'pokemon', seat: 1 }, 'seat'],
    [{ kind: 'claims', botLevel: 1 }, 'botLevel'],
  ]) {
    const { errors } = await expectProblem(parlor.post('/v1/games', setup), 400, 'invalid-request');
    expect(errors[0].field).toBe(field);
  }
  for (const body of [{}, { invite: 'a', table: 'b' }])
    await parlor.post('/v1/seats', body).expect(400);
});

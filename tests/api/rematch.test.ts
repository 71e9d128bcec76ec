import { times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { expectProblem, playOn } from '../support/playthrough';
import { claims } from '../support/seated-games';
import { seatAll, watched } from '../support/seats';

const games = [claims];
const ask = (client, { id }) => client.post(`/v1/games/${id}/rematch`);
const offersIn = ({ seats }) => seats.map(({ wantsRematch }) => wantsRematch ?? false);

let parlor;
beforeEach(async () => (parlor = await startParlor({ games })));

async function finished(count, setup = {}) {
  const seats = await seatAll(parlor, { kind: 'claims', ...setup }, count);
  for (const seat of seats) await parlor.play(seat, '2');
  return seats;
}

test('it has the same terms and a new seed, moves everyone on, and starts when all have asked', async () => {
  const terms = { moveSeconds: 90, maxTurns: 50, hints: false };
  const [one, two] = await finished(2, terms);
  const first = (await ask(parlor, two).expect(201)).body;
  expect(first).toMatchObject({ ...terms, seat: 1, playerName: 'Guest 2', isWaiting: true });
  expect(first.claims.secret).toBeUndefined();
  await ask(parlor, two).expect(200, first);
  expect(offersIn(await watched(parlor, one))).toEqual([false, true]);
  expect((await parlor.get('/v1/tables')).body.items).toEqual([]);
  await parlor.post('/v1/seats', { table: first.watchId }).expect(404);

  const second = (await ask(parlor, one).expect(201)).body;
  expect(second).toMatchObject({
    seat: 2,
    watchId: first.watchId,
    seats: [{ isActive: true }, {}],
  });
  const end = await parlor.play(first, 'quit');
  expect(end.seed).not.toBe((await parlor.fetchGame(one)).seed);
  expect((await ask(parlor, one).expect(200)).body).toMatchObject({ id: second.id, status: 'won' });
});

test('all get one game, however they race on two servers', async () => {
  const servers = [parlor, await startParlor({ databaseUrl: parlor.databaseUrl, games })];
  const seats = await finished(3);
  const answers = await times(12, (index) => ask(servers[index % 2], seats[index % 3]));
  const next = answers.map(({ body }) => body);
  expect(next.filter(({ code }) => code)).toEqual([]);
  expect(new Set(next.map(({ watchId }) => watchId)).size).toBe(1);
  expect(new Set(next.map(({ id }) => id)).size).toBe(3);
  expect(next.slice(0, 3).map(({ seat }) => seat)).toEqual([2, 3, 1]);
  expect(await parlor.fetchGame(next[2])).toMatchObject({ legalMoves: ['2', '5'] });
});

test('an offer can be taken back and made again, and a bot needs no asking', async () => {
  const [one] = await finished(2);
  for (const withdraw of [
    (next) => parlor.play(next, 'quit'),
    (next) => parlor.delete(`/v1/games/${next.id}`),
  ]) {
    await withdraw((await ask(parlor, one).expect(201)).body);
    expect(offersIn(await parlor.fetchGame(one))).toEqual([false, false]);
  }
  const alone = await parlor.newGame({ kind: 'claims', seed: 1 });
  await playOn(parlor, alone, () => '2');
  expect((await ask(parlor, alone).expect(201)).body).toMatchObject({ seat: 2, turn: 1, aids: [] });
});

test('it is refused where there can be none', async () => {
  await expectProblem(ask(parlor, await parlor.newGame({ kind: 'pokemon' })), 422, 'wrong-kind');
  const waiting = await parlor.newGame({ kind: 'claims', opponents: ['invite'] });
  await expectProblem(ask(parlor, waiting), 409, 'game-not-over');
  await parlor.play(waiting, 'quit');
  await expectProblem(ask(parlor, waiting), 409, 'no-rematch');
  const [one, two] = await finished(2);
  await parlor.delete(`/v1/games/${two.id}`).expect(204);
  await expectProblem(ask(parlor, one), 409, 'no-rematch');
});

describe.each([
  ['seat', (player, { id }) => player.delete(`/v1/games/${id}`).expect(204)],
  ['player', (player) => player.delete('/v1/players/me').expect(204)],
])('where an opponent’s %s is deleted', (_, leave) => {
  async function finishedWithPlayer() {
    const other = await parlor.signUp('Bo');
    const [one, two] = await seatAll(parlor, { kind: 'claims' }, 2, other);
    await parlor.play(one, 'quit');
    return { one, goAway: () => leave(other, two) };
  }
  const CANCELLED = { status: 'ended', endReason: 'cancelled' };

  test('an offer is cancelled at once, and cannot be made again', async () => {
    const { one, goAway } = await finishedWithPlayer();
    const offer = (await ask(parlor, one).expect(201)).body;
    const waiting = parlor.get(`/v1/games/${offer.id}?wait=25`).then(({ body }) => body);
    await goAway();
    expect(await waiting).toMatchObject(CANCELLED);
    expect(offersIn(await parlor.fetchGame(one))).toEqual([false, false]);
    await expectProblem(ask(parlor, one), 409, 'no-rematch');
  });

  test('an offer is cancelled though its maker has deleted the earlier game', async () => {
    const { one, goAway } = await finishedWithPlayer();
    const offer = (await ask(parlor, one).expect(201)).body;
    await parlor.delete(`/v1/games/${one.id}`).expect(204);
    expect(await parlor.fetchGame(offer)).toMatchObject({ isWaiting: true });
    await goAway();
    expect(await parlor.fetchGame(offer)).toMatchObject(CANCELLED);
  });

  test('no offer can be made', async () => {
    const { one, goAway } = await finishedWithPlayer();
    await goAway();
    await expectProblem(ask(parlor, one), 409, 'no-rematch');
  });
});

test('it goes ahead where those who delete the earlier game have asked for it', async () => {
  const seats = await finished(3);
  const next = [];
  for (const seat of seats) {
    next.push((await ask(parlor, seat).expect(201)).body);
    await parlor.delete(`/v1/games/${seat.id}`).expect(204);
  }
  expect(await parlor.fetchGame(next[2])).toMatchObject({ legalMoves: ['2', '5'] });
});

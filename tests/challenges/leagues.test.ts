import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { adminOf } from '../support/admin';
import { organise, rowsOfCsv } from '../support/challenges';
import { clientOf } from '../support/client';
import { DAY, fakeClock, MINUTE } from '../support/clock';
import { oneTo } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { namesAt, ROUND_ROBIN, startLeague } from '../support/leagues';
import { expectProblem } from '../support/playthrough';
import { watched } from '../support/seats';
import { until } from '../support/until';

const rated = (ratings, rank) =>
  rate(
    ratings.map((one) => [one]),
    { rank, model: bradleyTerryFull },
  ).flat();

const shown = ({ mu, sigma }) => ({
  rating: expect.closeTo(60 * mu, 6),
  ratingDeviation: expect.closeTo(60 * sigma, 6),
});

const recordsIn = (rows) =>
  Object.fromEntries(rows.map(({ name, won, drawn, lost }) => [name, `${won}-${drawn}-${lost}`]));
const CANCELLED = { status: 'ended', endReason: 'cancelled' };

test('a ladder seats those who ask, rates each game, and keeps its results', async () => {
  const { parlor, organiser, challenge, path, begin, next, meet, ...league } = await startLeague();
  expect(challenge).toMatchObject({
    pairingSystem: 'ladder',
    seatCount: 2,
    moveSeconds: 300,
    worlds: 'separate',
  });
  const [ann, bob] = [await parlor.signUp('Ann'), await parlor.signUp('Bob')];
  const table = await begin(ann);
  expect(table).toMatchObject({ isWaiting: true, challenge: { id: challenge.id, round: 1 } });
  await next(ann).expect(200, table);
  expect(await league.entrants()).toMatchObject([
    { ...shown(rating()), waitingSince: table.createdAt },
  ]);
  expect(await league.results()).toEqual([]);
  await parlor.get('/v1/tables').expect({ items: [] });
  await bob.post('/v1/seats', { table: table.watchId }).expect(404);

  const game = await begin(bob);
  expect([game.watchId, game.isWaiting, game.moveSeconds]).toEqual([table.watchId, undefined, 300]);
  await next(bob).expect(200, game);
  await expectProblem(bob.get(`/v1/games/${game.id}/hint`), 409, 'challenge-rules');
  await ann.play(table, '1');
  const won = await bob.play(game, '2');
  expect([won.status, won.seed]).toEqual(['won', undefined]);
  for (const request of [
    bob.delete(`/v1/games/${game.id}`),
    bob.post(`/v1/games/${game.id}/rematch`),
  ]) {
    await expectProblem(request, 409, 'challenge-rules');
  }
  await expect(adminOf(parlor).run('delete', game.watchId, '--yes')).rejects.toThrow(/is kept/);
  await meet([ann, 5], [bob, 5]);
  await expectProblem(next(ann), 409, 'challenge-complete');

  const first = rated([rating(), rating()], [1, 2]);
  const [bobs, anns] = rated(first, [1, 1]);
  expect(await league.board()).toMatchObject([
    { rank: 1, name: 'Bob', played: 2, won: 1, drawn: 1, lost: 0, points: 1.5, ...shown(bobs) },
    { rank: 2, name: 'Ann', played: 2, won: 0, drawn: 1, lost: 1, points: 0.5, ...shown(anns) },
  ]);
  expect(await league.results(bob)).toMatchObject([
    {
      ...{ round: 1, status: 'won', progress: 100, seat: game.seat, watchId: game.watchId },
      ...{ place: 1, points: 1, ratingChange: expect.closeTo(60 * first[0].mu - 1500, 6) },
      opponents: [{ name: 'Ann', seat: 3 - game.seat, place: 2 }],
    },
    { round: 2, place: 1, points: 0.5, rating: shown(bobs).rating },
  ]);
  const sheet = async (name) =>
    rowsOfCsv((await organiser.get(`${path}/${name}?format=csv`)).text)[0];
  expect(await sheet('results')).toMatchObject({
    opponents: 'Bob',
    place: '2',
    ratingChange: '-158',
  });
  expect(await sheet('leaderboard')).toMatchObject({ name: 'Bob', drawn: '1', points: '1.5' });
  await parlor.get(`${path}/leaderboard?format=text`).expect(/lost {2}points {2}rating/);
});

test('terms that make no league are refused by name', async () => {
  const { organiser, seat, enrol, path } = await startLeague({ rounds: 10_000, hints: true });
  for (const [field, terms] of [
    ['moveSeconds', { kind: 'pokemon', moveSeconds: 60 }],
    ['rounds', { rounds: 10_001 }],
    ['seatCount', { seatCount: 5 }],
    ['worlds', { worlds: 'shared' }],
    ['gamesPerPair', { gamesPerPair: 2 }],
    ['pairingSystem', { ...ROUND_ROBIN, seatCount: 3 }],
    ['entry', { ...ROUND_ROBIN, entry: 'open' }],
    ['rounds', { ...ROUND_ROBIN, rounds: 3 }],
  ]) {
    const { body } = await organiser.post('/v1/challenges', {
      title: 'A',
      kind: 'auction',
      ...terms,
    });
    expect(body).toMatchObject({ status: 400, errors: [{ field }] });
  }
  const long = await organise(organiser, { kind: 'auction', ...ROUND_ROBIN, gamesPerPair: 100 });
  await organiser
    .post(`${long.path}/entrants`, { names: oneTo(102).map(String) })
    .expect(400, /up to 101/);

  const [ann, bob] = await enrol('Ann', 'Bob');
  const [table] = await seat(ann);
  await ann.get(`/v1/games/${table.id}/hint`).expect(409);
  await bob.post(`${path}/games`).expect(201);
  await ann.get(`/v1/games/${table.id}/hint`).expect(200);
});

test('a cancelled table uses no round; quitting, lateness and deletion lose the game', async () => {
  const clock = fakeClock();
  const { parlor, enrol, begin, seat, board, results } = await startLeague({ rounds: 3 });
  const [ann, bob] = await enrol('Ann', 'Bob');
  const cat = await parlor.signUp('Cat');
  expect(await ann.play(await begin(ann), 'quit')).toMatchObject(CANCELLED);
  await ann.delete(`/v1/games/${(await begin(ann)).id}`).expect(204);

  const [quit] = await seat(ann, bob);
  expect(quit.challenge.round).toBe(1);
  await ann.play(quit, 'quit');
  const [, deserted] = await seat(cat, bob);
  await cat.delete('/v1/players/me').expect(204);
  expect(namesAt(await bob.fetchGame(deserted))).toEqual(['Bob', undefined]);

  const [late, prompt] = await seat(ann, bob);
  await bob.play(prompt, '1');
  const dan = await parlor.signUp('Dan');
  const lonely = await begin(dan);
  clock.skip(11 * MINUTE);
  await until(async () => (await ann.fetchGame(late)).status === 'lost');
  await until(async () => (await dan.fetchGame(lonely)).endReason === 'cancelled');
  expect((await begin(dan)).challenge.round).toBe(1);
  expect(recordsIn(await board())).toEqual({
    Bob: '3-0-0',
    Ann: '0-0-2',
    undefined: '0-0-1',
    Dan: '0-0-0',
  });
  expect((await results(bob)).map(({ opponents }) => opponents[0].name)).toEqual([
    'Ann',
    undefined,
    'Ann',
  ]);
});

test('a leaver plays on elsewhere, and two games that end at once are each rated once', async () => {
  const { enrol, seat, board, results, addServer } = await startLeague({ seatCount: 3 });
  const onEither = await addServer();
  const [ann, ...others] = await enrol('Ann', 'B', 'C', 'D', 'E');
  const [left, b, c] = await seat(ann, others[0], others[1]);
  await ann.play(left, 'quit');
  const [again, d, e] = await seat(ann, others[2], others[3]);
  expect(await results(ann)).toMatchObject([{ status: 'lost' }, { round: 2, status: 'playing' }]);
  await Promise.all([ann.play(again, '0'), others[0].play(b, '2'), others[2].play(d, '2')]);
  await Promise.all([onEither(others[1], 0).play(c, '1'), onEither(others[3], 1).play(e, '1')]);

  const last = (own) => rated([own, rating(), rating()], [3, 1, 2])[0];
  expect((await board()).at(-1)).toMatchObject({
    name: 'Ann',
    lost: 2,
    ...shown(last(last(rating()))),
  });
  expect(await results(ann)).toMatchObject([{ place: 3 }, { place: 3 }]);
});

test('a round-robin swaps seats, takes a late arrival, and drops those who go', async () => {
  const { parlor, organiser, path, enrol, begin, next, meet, seat, board } =
    await startLeague(ROUND_ROBIN);
  const [ann, bob, cat, dan] = await enrol('Ann', 'Bob', 'Cat', 'Dan');
  const [[first], [, second]] = [await meet([ann, 2], [bob, 1]), await meet([bob, 1], [ann, 1])];
  expect([first.seat + second.seat, second.challenge.rounds]).toEqual([3, 6]);

  const [playing, resigned] = await seat(ann, cat);
  await organiser.patch(`${path}/entrants/${ann.entrantId}`, { name: 'Annie' }).expect(200);
  expect(namesAt(await cat.fetchGame(resigned))).toEqual(['Annie', 'Cat']);
  expect(namesAt(await watched(parlor, first))).toEqual(['Annie', 'Bob']);
  await organiser.delete(`${path}/entrants/${cat.entrantId}`).expect(204);
  expect((await ann.fetchGame(playing)).status).toBe('won');

  const tables = await seat(ann, bob);
  expect(tables).toMatchObject([{ isWaiting: true }, { isWaiting: true }]);
  await dan.delete('/v1/players/me').expect(204);
  expect([await ann.fetchGame(tables[0]), await bob.fetchGame(tables[1])]).toMatchObject([
    CANCELLED,
    CANCELLED,
  ]);
  await expectProblem(next(ann), 409, 'challenge-complete');

  const [eve] = await enrol('Eve');
  await meet([ann, 1], [eve, 2]);
  const [table, own] = [await begin(bob), await begin(ann)];
  await organiser.delete(`${path}/entrants/${bob.entrantId}`).expect(204);
  expect(await bob.fetchGame(table)).toMatchObject(CANCELLED);
  expect((await begin(eve)).watchId).toBe(own.watchId);
  const lines = (await board()).map(({ rank, name, points }) => `${rank} ${name} ${points}`);
  expect(lines).toEqual(['1 Eve 3', '2 Annie 1.5', '3 Dan 0']);
});

test('closing ends games with no result, though their clocks ran out after closesAt', async () => {
  const clock = fakeClock();
  const closesAt = new Date(Date.now() + MINUTE).toISOString();
  const { parlor, organiser, path, enrol, begin, seat, meet, board, results } = await startLeague({
    closesAt,
  });
  const [ann, bob, cat, dan, eve] = await enrol('Ann', 'Bob', 'Cat', 'Dan', 'Eve');
  const [won] = await meet([ann, 2], [bob, 1]);
  const [[game], [other], table] = [await seat(ann, cat), await seat(bob, dan), await begin(eve)];
  await ann.play(game, '1');
  clock.skip(6 * MINUTE);
  await dan.delete('/v1/players/me').expect(204);

  const closed = { status: 'ended', endReason: 'challenge-closed', seed: expect.any(String) };
  const ended = [await ann.fetchGame(game), await bob.fetchGame(other)];
  expect(ended).toMatchObject([closed, closed]);
  expect([ended[0].deadline, ended[0].winners]).toEqual([undefined, undefined]);
  expect(ended[0].seed).not.toBe(ended[1].seed);
  expect(await eve.fetchGame(table)).toMatchObject(CANCELLED);
  await cat.get('/v1/games?status=playing').expect({ items: [] });
  expect(recordsIn(await board())).toMatchObject({ Ann: '1-0-0', Bob: '0-0-1', Cat: '0-0-0' });
  expect((await results(parlor)).map(({ points }) => points)).toEqual([
    1,
    undefined,
    0,
    ...Array(3).fill(undefined),
  ]);

  const replay = await parlor.get(`${path}/entrants/${ann.entrantId}/rounds/1/replay`).expect(200);
  const { body } = await parlor.post('/v1/replays', replay.body).expect(201);
  expect(body).toMatchObject({ status: 'won', seat: won.seat });
  clock.skip(3 * DAY);
  await adminOf(parlor).run('prune', 'games', '--older-than=1', '--yes');
  await watched(organiser, won);
});

test("a league's games outlive the time to live, until the league is deleted", async () => {
  const clock = fakeClock();
  const { parlor, challenge, enrol, meet } = await startLeague();
  const [ann, bob] = await enrol('Ann', 'Bob');
  const [game] = await meet([ann, 2], [bob, 1]);
  const idle = await ann.newGame({ kind: 'auction' });
  clock.skip(2 * DAY);
  const later = await parlor.restart({ gameTtlDays: 1 });
  await until(async () => (await later.get(`/v1/watch/${idle.watchId}`)).status === 404);
  await clientOf(later.url, ann.token).fetchGame(game);

  const admin = adminOf(later);
  const prune = () => admin.json('prune', 'games', '--older-than=1', '--yes');
  expect(await prune()).toMatchObject({ games: 0 });
  await admin.run('delete', 'Bob', '--yes');
  await later.get(`/v1/challenges/${challenge.id}/leaderboard?format=csv`).expect(/Bob,1,0/);
  await admin.run('delete', challenge.id, '--yes');
  clock.skip(2 * DAY);
  expect(await prune()).toMatchObject({ games: 1 });
  for (const table of ['games', 'rounds'])
    expect(await rowsOf(parlor.databaseUrl, table)).toEqual([]);
});

test('a clock that two servers watch is rated once, as is a game that its last move and a removal both end', async () => {
  const clock = fakeClock();
  const { organiser, path, enrol, seat, board, results, addServer } = await startLeague();
  const onEither = await addServer();
  const [ann, bob, cat, dan] = await enrol('Ann', 'Bob', 'Cat', 'Dan');
  const [[timed], [first, last]] = [await seat(ann, bob), await seat(cat, dan)];
  await Promise.all([ann.play(timed, '2'), cat.play(first, '2')]);
  await Promise.all([
    onEither(dan, 1).post(`/v1/games/${last.id}/moves`, { move: '1' }),
    organiser.delete(`${path}/entrants/${dan.entrantId}`).expect(204),
  ]);
  clock.skip(6 * MINUTE);
  await until(async () => (await results(ann))[0].status === 'won');

  const [won, lost] = rated([rating(), rating()], [1, 2]).map(shown);
  expect(await board()).toMatchObject([
    { name: 'Ann', rank: 1, played: 1, ...won },
    { name: 'Cat', rank: 1, played: 1, ...won },
    { name: 'Bob', rank: 3, played: 1, ...lost },
  ]);
});

test('deleting a league cancels its table, and its games go on as ordinary ones', async () => {
  const { organiser, path, enrol, begin, seat } = await startLeague();
  const [ann, bob, cat] = await enrol('Ann', 'Bob', 'Cat');
  const [[game], table] = [await seat(ann, bob), await begin(cat)];
  await organiser.delete(path).expect(204);
  expect(await cat.fetchGame(table)).toMatchObject(CANCELLED);
  const lost = await ann.play(game, 'quit');
  expect([lost.status, lost.challenge]).toEqual(['lost', undefined]);
});

test('what players make while they are deleted is refused, or ends with them', async () => {
  const { parlor, organiser, path, addServer, results, entrants } = await startLeague({
    kind: 'pokemon',
  });
  const onEither = await addServer();
  const league = await organise(organiser, { kind: 'auction' });
  const made = await Promise.all(
    oneTo(8).map(async (number) => {
      const player = await parlor.signUp(`Bot ${number}`);
      const elsewhere = onEither(player, 1);
      const [, challenge] = await Promise.all([
        player.delete('/v1/players/me').expect(204),
        elsewhere.post('/v1/challenges', { title: 'A', kind: 'auction' }),
        elsewhere.post(`${path}/games`),
        elsewhere.post(`${league.path}/games`),
      ]);
      return challenge.status === 201 ? [challenge.body.id] : [];
    }),
  );
  for (const id of made.flat())
    await parlor.get(`/v1/challenges/${id}`).expect(/"status":"closed"/);
  const rows = [
    await results(),
    await entrants(),
    await league.results(),
    await league.entrants(),
  ].flat();
  expect(rows.filter((row) => row.name ?? row.waitingSince ?? row.status === 'playing')).toEqual(
    [],
  );
});

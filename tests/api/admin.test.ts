import { existsSync } from 'node:fs';
import { range } from '../../src/common/lists';
import { adminOf } from '../support/admin';
import { DAY, fakeClock } from '../support/clock';
import { editedContentFolder } from '../support/content-folder';
import { freshSqliteFile } from '../support/databases';
import { startParlor } from '../support/parlor';
import { seatAll } from '../support/seats';

let parlor, admin;
async function start(options?) {
  parlor = await startParlor(options);
  admin = adminOf(parlor);
}

const created = async (client, path, body) =>
  (await client.post(`/v1/${path}`, body).expect(201)).body;
const addBook = (name) =>
  created(parlor, 'recipe-books', `${name},raw,0,0,0\nRaft,unique,${name},${name},9\n`);
const diveIn = (book) => ({ kind: 'subnautica', subnautica: { recipeBookId: book.id } });
const me = (token) => parlor.get('/v1/players/me').auth(token, { type: 'bearer' });
const idsOf = async (...args) => (await admin.json(...args)).items.map(({ id }) => id);

test('the reports count and list what every owner has', async () => {
  await start();
  const ada = await parlor.signUp('Ada');
  const book = await addBook('Log');
  const dive = await ada.newGame({ ...diveIn(book), label: 'first' });
  await ada.play(dive, 'search');
  await ada.play(dive, 'quit');
  const diver = await created(ada, 'divers', { gameId: dive.id });
  const walk = await parlor.newGame({ kind: 'pokemon', playerName: 'Bo\u202E' });
  await parlor.signUp('Cy');

  expect(await admin.json('usage')).toEqual({
    ...{ players: 2, challenges: 0, games: 2, turns: 2, divers: 1, uploads: 4 },
    uploadBytes: expect.any(Number),
    databaseBytes: expect.any(Number),
    kinds: [
      { kind: 'pokemon', games: 1, playing: 1, ownerless: 1, turns: 0 },
      { kind: 'subnautica', games: 1, playing: 0, ownerless: 0, turns: 2 },
    ],
  });
  expect(await admin.json('players', '--sort', 'turns', '--limit', '1')).toMatchObject({
    items: [{ name: 'Ada', games: 1, turns: 2, divers: 1 }],
    more: true,
  });
  for (const filter of [
    '--player=ada',
    '--kind=subnautica',
    '--status=ended',
    '--label=first',
    `--upload=${book.id}`,
  ]) {
    expect(await idsOf('games', filter)).toEqual([dive.id]);
  }
  expect(await idsOf('games', '--idle=1')).toEqual([]);
  expect(await idsOf('divers', `--upload=${book.id}`)).toEqual([diver.id]);
  expect((await admin.json('uploads')).items.at(-1)).toMatchObject({
    id: book.id,
    games: 1,
    divers: 1,
    builtIn: false,
  });

  const table = await admin.run('games', '--limit=1');
  expect(table.out.split('\n').map((line) => line.split(/ {2,}/))).toEqual([
    ['ID', 'KIND', 'STATUS', 'TURN', 'UPDATED AT', 'OWNER ID', 'PLAYER NAME'],
    [
      walk.id,
      'pokemon',
      'playing',
      '0',
      walk.updatedAt.slice(0, 16).replace('T', ' '),
      '-',
      'Bo<U+202E>',
    ],
  ]);
  expect(table.err).toMatch(/There are more/);
});

test('an operator makes, renames and resets the players of a closed server', async () => {
  await start({ signup: 'closed', requireAuth: true });
  const { id, token } = await admin.json('create-player', ' Ada ');
  await admin.run('rename', 'Ada', 'Grace');
  expect((await me(token).expect(200)).body).toMatchObject({ id, name: 'Grace' });

  const renewal = await parlor.post('/v1/players/me/token').auth(token, { type: 'bearer' });
  const reset = await admin.json('reset-token', id);
  expect(renewal.body.token).toMatch(/^token_/);
  await me(renewal.body.token).expect(401);
  await me(token).expect(401);
  await me(reset.token).expect(200);
});

test('a mistake is explained, and changes nothing', async () => {
  await start();
  await Promise.all(['Ada', 'Ada', 'Grace'].map((name) => parlor.signUp(name)));
  const book = await addBook('Log');
  const game = await parlor.newGame(diveIn(book));
  const builtIn = (await parlor.get('/v1/item-banks/default')).body;
  for (const [args, message] of [
    [['delete', 'Ada', '--yes'], /2 players are named "Ada"; use an id/],
    [['delete', book.id, '--yes'], /used by 1 game and 0 divers/],
    [['delete', builtIn.id, '--yes'], /built in/],
    [['delete', `game_${'0'.repeat(32)}`], /No game has that id/],
    [['delete', `"${game.id}"`], /in quotes/],
    [['reset-token', 'Grase'], /the nearest is "Grace"/],
    [['reset-token', game.id], /That is a game's id/],
    [['rename', 'Grace', 'x'.repeat(41)], /1 to 40 characters/],
    [['create-player', ' '], /1 to 40 characters/],
    [['prune', '--yes'], /--older-than/],
    [['prune', '--older-than=-1', '--yes'], /number of days/],
  ]) {
    await expect(admin.run(...args)).rejects.toThrow(message);
  }
  expect(await admin.json('usage')).toMatchObject({ players: 3, games: 1, uploads: 4 });

  const databaseUrl = freshSqliteFile();
  await expect(adminOf({ databaseUrl }).run('usage')).rejects.toThrow(/no such database file/);
  expect(existsSync(databaseUrl)).toBe(false);
});

test('delete says how much would go, and does it with --yes', async () => {
  await start();
  const ada = await parlor.signUp('Ada');
  const book = await addBook('Log');
  const games = await Promise.all(range(3).map(() => ada.newGame(diveIn(book))));
  await ada.play(games[2], 'search');
  const diver = await created(ada, 'divers', { gameId: games[0].id });

  expect(await admin.run('delete', 'Ada')).toEqual({
    code: 1,
    out: 'This would delete the player "Ada": 1 player, 3 games, 1 turn, 1 diver.',
    err: 'Nothing was deleted; add --yes to do it.',
  });
  for (const [id, path, counts] of [
    [games[0].id, `games/${games[0].id}`, { games: 1, turns: 0 }],
    [games[1].watchId, `games/${games[1].id}`, { games: 1, turns: 0 }],
    [diver.id, `divers/${diver.id}`, { divers: 1 }],
  ]) {
    await ada.get(`/v1/${path}`).expect(200);
    expect(await admin.json('delete', id, '--yes')).toEqual({ deleted: true, ...counts });
    await ada.get(`/v1/${path}`).expect(404);
  }
  await admin.run('delete', 'Ada', '--yes');
  await ada.get('/v1/players/me').expect(401);
  await parlor.get(`/v1/watch/${games[2].watchId}`).expect(404);

  await admin.run('delete', book.id, '--yes');
  await parlor.post('/v1/games', diveIn(book)).expect(404);
  await parlor.newGame(diveIn(await addBook('Log')));
});

test("deleting a seat resigns it, and deleting a game's watchId takes every seat", async () => {
  await start();
  const [first, second] = await seatAll(parlor, { kind: 'duel' });
  await admin.run('delete', first.id, '--yes');
  expect(await parlor.fetchGame(second)).toMatchObject({ status: 'won' });

  const seats = await seatAll(parlor, { kind: 'duel' });
  expect(await admin.json('delete', seats[0].watchId, '--yes')).toMatchObject({ deleted: true });
  for (const { id } of seats) await parlor.get(`/v1/games/${id}`).expect(404);
  await parlor.get(`/v1/watch/${seats[0].watchId}`).expect(404);
});

test('prune deletes what it counted, and nothing that is recent, owned or in use', async () => {
  const clock = fakeClock();
  await start();
  const ada = await parlor.signUp('Ada');
  const books = [];
  for (const name of ['Idle', 'Unused', 'Played', 'Saved', 'Again'])
    books.push(await addBook(name));
  const [idle, played] = [
    await parlor.newGame(diveIn(books[0])),
    await parlor.newGame(diveIn(books[2])),
  ];
  await created(parlor, 'divers', { gameId: idle.id });
  const owned = await created(ada, 'divers', { gameId: (await ada.newGame(diveIn(books[3]))).id });
  clock.skip(31 * DAY);
  await parlor.play(played, 'search');
  await addBook('Again');
  const recent = await created(parlor, 'divers', { gameId: played.id });

  const counts = { challenges: 0, games: 2, divers: 1, uploads: 2 };
  expect(await admin.json('prune', 'uploads', '--older-than=30')).toEqual({
    deleted: false,
    uploads: 1,
  });
  expect(await admin.json('prune', '--older-than=30')).toEqual({ deleted: false, ...counts });
  expect(await admin.json('prune', '--older-than=30', '--yes')).toEqual({
    deleted: true,
    ...counts,
  });

  expect(await idsOf('games')).toEqual([played.id]);
  expect(await idsOf('divers')).toEqual([recent.id, owned.id]);
  for (const [index, status] of [404, 404, 201, 201, 201].entries()) {
    await parlor.post('/v1/games', diveIn(books[index])).expect(status);
  }
  await parlor.get(`/v1/recipe-books/${books[0].id}`).expect(404);
});

test("a server's own built-in content outlasts a prune that did not know of it", async () => {
  const clock = fakeClock();
  await start({ contentDir: editedContentFolder() });
  clock.skip(DAY);
  expect(await admin.json('prune', '--older-than=0', '--yes')).toMatchObject({ uploads: 3 });
  await parlor.newGame({ kind: 'robotfindskitten' });
});

test('vacuum gives room back, and the server plays on', async () => {
  await start();
  const game = await parlor.newGame({ kind: 'subnautica' });
  const lines = range(9000).map((n) => `${Math.sin(n)} ${Math.cos(n)}\n`);
  await admin.run('delete', (await created(parlor, 'item-banks', lines.join(''))).id, '--yes');
  const { bytesBefore, bytesAfter } = await admin.json('vacuum');
  expect(bytesBefore - bytesAfter).toBeGreaterThan(100_000);
  await parlor.play(game, 'search');
});

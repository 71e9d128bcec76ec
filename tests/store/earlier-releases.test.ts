import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { escapeLiteral } from 'pg';
import { clientOf } from '../support/client';
import { freshDatabase, postgresUrl, queryPostgres } from '../support/databases';
import { bisect } from '../support/games';
import { kindNames } from '../support/kinds';
import { migrationDigests } from '../support/migrations';
import { startParlor } from '../support/parlor';
import { byHints, essenceOf, playOn } from '../support/playthrough';
import { promisedProgress } from '../support/progress';
import { sweep } from '../support/sweeps';

const RELEASES = join(__dirname, '../fixtures/releases');

/** Puts the same rows into PostgreSQL, under only the migrations that their release had. */
async function loadAsReleased(stored, url) {
  const column = (sql) => stored.prepare(sql).pluck().all();
  const scripts = column('SELECT name FROM migrations ORDER BY name').map((name) =>
    readFileSync(join(__dirname, '../../migrations/postgres', name), 'utf8'),
  );
  const inserts = column(`SELECT name FROM sqlite_schema WHERE type = 'table'`).map((table) => {
    const rows = escapeLiteral(JSON.stringify(stored.prepare(`SELECT * FROM ${table}`).all()));
    return `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${rows})`;
  });
  const sequences = column(
    `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = 'seq'`,
  ).map(
    (table) => `SELECT setval(pg_get_serial_sequence('${table}', 'seq'), MAX(seq)) FROM ${table}`,
  );
  const statements = [
    'CREATE TABLE migrations (name TEXT PRIMARY KEY)',
    ...scripts,
    // So that rows may come before those that they refer to.
    'SET session_replication_role = replica',
    ...inserts,
    ...sequences,
  ];
  await queryPostgres(url, statements.join(';\n'));
}

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const read = (name) => readFileSync(join(RELEASES, release, name), 'utf8');
  const { token, diverId, games, answers, migrations, duels, challenge, outsideId } = JSON.parse(
    read('kept.json'),
  );
  const outside = outsideId && [require(join(RELEASES, release, 'guess.js'))];

  async function openDatabase() {
    const databaseUrl = await freshDatabase();
    const stored = new Sqlite(postgresUrl ? ':memory:' : databaseUrl);
    stored.exec(`BEGIN; ${read('database.sql')} COMMIT;`);
    if (postgresUrl) await loadAsReleased(stored, databaseUrl);
    stored.close();
    return clientOf((await startParlor({ databaseUrl, games: outside })).url, token);
  }

  const finish = async (parlor, game) => (await playOn(parlor, game, byHints(parlor))).at(-1);

  async function expectToPlayOn(parlor, game) {
    const lastTurn = game.turn + sweep(15, Infinity);
    const choose = (now) => (now.turn < lastTurn ? byHints(parlor)(now) : undefined);
    const { status, turn } = (await playOn(parlor, game, choose)).at(-1);
    if (turn < lastTurn) expect(status).toBe('won');
    else expect(['playing', 'won']).toContain(status);
  }

  test('gives the answers that it gave, if with more fields', async () => {
    const parlor = await openDatabase();
    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await parlor.get(`/v1/${path}`).expect(200);
      // A later release may have more kinds to count.
      if (path === 'players/me')
        body.games = body.games.filter(({ kind }) => answer.games.some((one) => one.kind === kind));
      expect(body).toMatchObject(answer);
    }
  });

  test('has progress in each game, its watch view and the list', async () => {
    const parlor = await openDatabase();
    const { items } = (await parlor.get('/v1/games').expect(200)).body;
    expect(items.some(({ progress }) => progress > 0 && progress < 100)).toBe(true);
    for (const item of items.filter(({ kind }) => kindNames.includes(kind))) {
      const game = await parlor.fetchGame(item);
      const watched = (await parlor.get(`/v1/watch/${game.watchId}`).expect(200)).body;
      const promised = promisedProgress(game);
      expect([item, game, watched].map(({ progress }) => progress)).toEqual(
        Array(3).fill(promised),
      );
    }
  });

  test('plays on, from each game and from its diver', async () => {
    const parlor = await openDatabase();
    const resumed = await parlor.newGame({ kind: 'subnautica', subnautica: { diverId } });
    for (const game of [...games, resumed]) {
      await expectToPlayOn(parlor, await parlor.fetchGame(game));
    }
  });

  test.each(games.filter(({ replay }) => replay))(
    'imports from $replay',
    async ({ id, replay }) => {
      const parlor = await startParlor();
      const { body } = await parlor.post('/v1/replays', read(replay)).expect(201);
      expect(body).toMatchObject(essenceOf(answers[`games/${id}`]));
      await expectToPlayOn(parlor, body);
    },
  );

  if (outside) {
    test('plays on in its duel, its challenge and its outside game', async () => {
      const parlor = await openDatabase();
      const seats = duels.seats.map((id) => ({ id }));
      while ((await parlor.fetchGame(seats[0])).status === 'playing') {
        for (const seat of seats)
          await playOn(parlor, await parlor.fetchGame(seat), ({ legalMoves }) => legalMoves[0]);
      }
      const imported = await parlor.post('/v1/replays', read('duel-over.replay.json')).expect(201);
      expect(imported.body).toMatchObject(essenceOf(answers[`games/${duels.over}`]));

      const entrant = clientOf(parlor.url, challenge.token);
      const path = `/v1/challenges/${challenge.id}`;
      for (const status of [200, 201])
        await finish(entrant, (await entrant.post(`${path}/games`).expect(status)).body);
      expect((await parlor.get(`${path}/leaderboard`)).body.items).toMatchObject([
        { name: 'Grace', played: 3 },
      ]);

      const guesses = await playOn(parlor, await parlor.fetchGame({ id: outsideId }), bisect);
      expect(guesses.at(-1).status).toBe('won');
    });
  }

  test('has migrations that were never edited', () => {
    expect(migrationDigests()).toMatchObject(migrations);
  });
});

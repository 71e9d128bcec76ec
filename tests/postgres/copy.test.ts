import auction from '../support/auction.js';
import { organise } from '../support/challenges';
import { clientOf } from '../support/client';
import {
  describeOnPostgres,
  freshDatabase,
  freshSqliteFile,
  queryPostgres,
} from '../support/databases';
import { openSqlite } from '../support/inspection';
import { startLeague } from '../support/leagues';
import { annAndBo } from '../support/notices';
import { startParlor } from '../support/parlor';
import { runParlor, spawnServer } from '../support/processes';
import { slowBots } from '../support/searching';
import { until } from '../support/until';

const BOOK = 'Sand,raw,0,0,0\nMasque à gaz 🤿,unique,Sand,Sand,100\n';

async function copy(from, to) {
  const run = runParlor(['copy', from, to]);
  return { code: await run.exited, output: run.stdout + run.stderr };
}

describeOnPostgres('parlor copy', () => {
  test("carries over a notice and a bot's turn that are due", async () => {
    const bots = slowBots();
    const onNotice = jest.fn().mockRejectedValue(new Error('down'));
    const before = await startParlor({
      databaseUrl: freshSqliteFile(),
      games: [bots.game],
      onNotice,
    });
    const { host } = await annAndBo(before, { kind: 'duel' });
    const { body } = await before.post('/v1/games?wait=0', { kind: 'idle', botLevel: 3, seat: 2 });
    await before.stop();
    bots.release();

    const databaseUrl = await freshDatabase();
    expect((await copy(before.databaseUrl, databaseUrl)).code).toBe(0);
    const told = [];
    const after = await before.restart({
      databaseUrl,
      onNotice: ({ gameId }) => told.push(gameId),
    });
    expect((await after.get(`/v1/games/${body.id}?wait=20`)).body.turn).toBe(1);
    await until(() => told.length > 0);
    expect(told).toEqual([host.id]);
  });

  test('carries over tokens, games, history, divers, content, challenges and kept answers', async () => {
    const before = await startParlor({ databaseUrl: freshSqliteFile() });
    const ada = await before.signUp('Ada');
    const book = (await ada.post('/v1/recipe-books', BOOK).expect(201)).body;
    const game = await ada.newGame({ kind: 'subnautica', subnautica: { recipeBookId: book.id } });
    await ada.newGame({ kind: 'pokemon', label: 'Zoë "\\u0000"' });
    const searchTwice = (client) =>
      client
        .post(`/v1/games/${game.id}/moves/batch`, { moves: ['search', 'search'] })
        .set('Idempotency-Key', 'k');
    const batch = (await searchTwice(ada).expect(200)).body;
    const diver = (await ada.post('/v1/divers', { gameId: game.id }).expect(201)).body;
    const { path, begin, playRounds } = await organise(ada, { kind: 'subnautica' });
    await playRounds(ada, ['search', 'quit']);

    const paths = [
      'challenges',
      ...['leaderboard', 'results'].map((rest) => `${path.replace('/v1/', '')}/${rest}`),
      'players/me',
      'games',
      'divers',
      `games/${game.id}/moves`,
      `games/${game.id}?turn=1`,
      `recipe-books/${book.id}`,
    ];
    const readAll = (client) =>
      Promise.all(paths.map(async (path) => (await client.get(`/v1/${path}`).expect(200)).body));
    const stored = await readAll(ada);
    await before.stop();

    const url = await freshDatabase();
    // As someone would, to try the URL first.
    await (await spawnServer(url)).kill('SIGTERM');
    const { code, output } = await copy(before.databaseUrl, url);
    expect(output).toContain('games: 3 of 3');
    expect(code).toBe(0);

    const [a, b] = await Promise.all([spawnServer(url), spawnServer(url)]);
    const [onA, onB] = [a, b].map((server) => clientOf(server.url, ada.token));
    expect(await readAll(onA)).toEqual(stored);
    expect((await begin(onB)).challenge.round).toBe(2);
    await searchTwice(onB).expect('Idempotent-Replayed', 'true').expect(200, batch);
    const resumed = await onB.newGame({ kind: 'subnautica', subnautica: { diverId: diver.id } });
    expect((await onA.play(resumed, 'merge 1 1')).status).toBe('won');
    await onA.post('/v1/divers', { gameId: resumed.id }).expect(201);
    expect((await onB.get('/v1/games')).body.items[0].id).toBe(resumed.id);
  });

  test("carries a league's ratings, its game in play and its waiting table", async () => {
    const { parlor, organiser, path, enrol, meet, seat, board } = await startLeague(
      {},
      { databaseUrl: freshSqliteFile() },
    );
    const [ann, bob, cat] = await enrol('Ann', 'Bob', 'Cat');
    await meet([ann, 2], [bob, 1]);
    const [game, , table] = await seat(ann, cat, bob);
    const standings = await board();
    await parlor.stop();

    const databaseUrl = await freshDatabase();
    expect((await copy(parlor.databaseUrl, databaseUrl)).code).toBe(0);
    const { url } = await startParlor({ databaseUrl, games: [auction] });
    const as = ({ token }) => clientOf(url, token);
    await as(organiser).get(`${path}/leaderboard`).expect({ items: standings });
    await as(ann).play(game, 'quit');
    const next = await as(cat).post(`${path}/games`).expect(201);
    expect(next.body).toMatchObject({ watchId: table.watchId, challenge: { round: 2 } });
    await as(cat)
      .get(`${path}/results`)
      .expect(/"points":1/);
  });

  test('carries tables that it was never told of, even two that refer to each other', async () => {
    const [source, target] = [
      await startParlor({ databaseUrl: freshSqliteFile() }),
      await startParlor(),
    ];
    openSqlite(source.databaseUrl).exec(`
      CREATE TABLE hens (seq INTEGER PRIMARY KEY, egg TEXT REFERENCES eggs (id));
      CREATE TABLE eggs (id TEXT PRIMARY KEY, hen INTEGER REFERENCES hens (seq));
      CREATE TABLE _litestream_seq (id INTEGER);
      INSERT INTO hens VALUES (7, NULL); INSERT INTO eggs VALUES ('a', 7); UPDATE hens SET egg = 'a'`);
    const query = (sql) => queryPostgres(target.databaseUrl, sql);
    await query(`
      CREATE TABLE hens (seq BIGINT PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY, egg TEXT);
      CREATE TABLE eggs (id TEXT PRIMARY KEY, hen BIGINT REFERENCES hens ON DELETE CASCADE);
      ALTER TABLE hens ADD FOREIGN KEY (egg) REFERENCES eggs`);

    expect((await copy(source.databaseUrl, target.databaseUrl)).code).toBe(0);
    expect(await query('SELECT * FROM eggs')).toEqual([{ id: 'a', hen: '7' }]);
    expect(await query('INSERT INTO hens DEFAULT VALUES RETURNING seq')).toEqual([{ seq: '8' }]);
    await query('DELETE FROM hens');
    expect(await query('SELECT * FROM eggs')).toEqual([]);
  });

  test('refuses a target that is in use', async () => {
    const [source, target] = [
      await startParlor({ databaseUrl: freshSqliteFile() }),
      await startParlor(),
    ];
    await source.signUp();
    await target.newGame({ kind: 'pokemon' });

    const { code, output } = await copy(source.databaseUrl, target.databaseUrl);
    expect(output).toMatch(/^error: Nothing was copied .*already holds games.*\n$/);
    expect(code).toBe(1);
    expect(await queryPostgres(target.databaseUrl, 'SELECT id FROM players')).toEqual([]);
  });

  test('copies nothing where the counts do not agree', async () => {
    const [source, target] = [
      await startParlor({ databaseUrl: freshSqliteFile() }),
      await startParlor(),
    ];
    await (await source.signUp()).newGame({ kind: 'pokemon' });
    await queryPostgres(
      target.databaseUrl,
      `CREATE FUNCTION swallow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
       CREATE TRIGGER swallow BEFORE INSERT ON setups FOR EACH ROW EXECUTE FUNCTION swallow()`,
    );

    const { code, output } = await copy(source.databaseUrl, target.databaseUrl);
    expect(output).toContain('only 0 of 1 rows of setups arrived');
    expect(code).toBe(1);
    expect(await queryPostgres(target.databaseUrl, 'SELECT id FROM players')).toEqual([]);
  });
});

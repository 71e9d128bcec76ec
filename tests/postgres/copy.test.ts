import { clientOf } from '../support/client';
import {
  describeOnPostgres,
  freshDatabase,
  freshSqliteFile,
  queryPostgres,
} from '../support/databases';
import { startParlor } from '../support/parlor';
import { runParlor, spawnServer } from '../support/processes';

const BOOK = 'Sand,raw,0,0,0\nMasque à gaz 🤿,unique,Sand,Sand,100\n';

async function copy(from, to) {
  const run = runParlor(['copy', from, to]);
  return { code: await run.exited, output: run.stdout + run.stderr };
}

describeOnPostgres('parlor copy', () => {
  test('carries over tokens, games, history, divers, content and kept answers', async () => {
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

    const paths = [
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
    expect(output).toContain('games: 2 of 2');
    expect(code).toBe(0);

    const [a, b] = await Promise.all([spawnServer(url), spawnServer(url)]);
    const [onA, onB] = [a, b].map((server) => clientOf(server.url, ada.token));
    expect(await readAll(onA)).toEqual(stored);
    await searchTwice(onB).expect('Idempotent-Replayed', 'true').expect(200, batch);
    const resumed = await onB.newGame({ kind: 'subnautica', subnautica: { diverId: diver.id } });
    expect((await onA.play(resumed, 'merge 1 1')).status).toBe('won');
    await onA.post('/v1/divers', { gameId: resumed.id }).expect(201);
    expect((await onB.get('/v1/games')).body.items[0].id).toBe(resumed.id);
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

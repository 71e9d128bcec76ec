import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { clientOf } from '../support/client';
import { freshSqliteFile } from '../support/databases';
import { migrationDigests } from '../support/migrations';
import { startParlor } from '../support/parlor';
import { byHints, essenceOf, playOn } from '../support/playthrough';

const RELEASES = join(__dirname, '../fixtures/releases');

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const read = (name) => readFileSync(join(RELEASES, release, name), 'utf8');
  const { token, diverId, games, answers, migrations } = JSON.parse(read('kept.json'));

  async function openDatabase() {
    const databaseUrl = freshSqliteFile();
    new Sqlite(databaseUrl).exec(`BEGIN; ${read('database.sql')} COMMIT;`).close();
    return clientOf((await startParlor({ databaseUrl })).url, token);
  }

  const finish = async (parlor, game) => (await playOn(parlor, game, byHints(parlor))).at(-1);

  test('gives the answers that it gave, if with more fields', async () => {
    const parlor = await openDatabase();
    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await parlor.get(`/v1/${path}`).expect(200);
      // A later release may have more kinds to count.
      if (path === 'players/me') body.games.length = answer.games.length;
      expect(body).toMatchObject(answer);
    }
  });

  test('plays on to a win, from each game and from its diver', async () => {
    const parlor = await openDatabase();
    const resumed = await parlor.newGame({ kind: 'subnautica', subnautica: { diverId } });
    for (const game of [...games, resumed]) {
      expect((await finish(parlor, await parlor.fetchGame(game))).status).toBe('won');
    }
  });

  test.each(games.filter(({ replay }) => replay))(
    'imports from $replay',
    async ({ id, replay }) => {
      const parlor = await startParlor();
      const { body } = await parlor.post('/v1/replays', read(replay)).expect(201);
      expect(body).toMatchObject(essenceOf(answers[`games/${id}`]));
      expect((await finish(parlor, body)).status).toBe('won');
    },
  );

  test('has migrations that were never edited', () => {
    expect(migrationDigests()).toMatchObject(migrations);
  });
});

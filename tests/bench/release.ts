import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { openStore } from '../../src/store/open';
import { seat } from './loads';
import { alternate, choose } from './measure';
import { freshPostgres, movesOnPostgres, postgresUrl } from './postgres';
import { releaseFolder, scratchPath, startRelease, stopServers } from './servers';
import { BUILT_IN } from './speed';
import { invitedGames } from './two-people';

const KITTEN = 'robotfindskitten';
const GAMES_MIGRATED = 100_000;

/** One load on this checkout and on the built one that BENCH_AGAINST names, to judge a change. */
export async function against(row = KITTEN) {
  if (!process.env.BENCH_AGAINST) throw new Error('Set BENCH_AGAINST to a built checkout.');
  const rows = {
    ...BUILT_IN,
    'connect-four': invitedGames,
    followed: (options?) => invitedGames(options, { isFollowed: true }),
    ...(postgresUrl && { postgres: movesOnPostgres }),
  };
  for (const [name, start] of choose(rows, row)) {
    const other = await start({ folder: resolve(process.env.BENCH_AGAINST) });
    const ratio = await alternate({ [name]: await start(), 'the other checkout': other });
    ratio(name, 'the other checkout');
    await stopServers();
  }
}

/** Times the first opening of a database that the last release filled, and an ordinary one after it. */
export async function migration() {
  const path = scratchPath();
  const server = await startRelease(path);
  await seat(server, KITTEN, GAMES_MIGRATED);
  await server.stop();

  const databases = { SQLite: path };
  if (postgresUrl) {
    databases.PostgreSQL = await freshPostgres();
    const cli = join(releaseFolder(), 'dist/cli/main.js');
    execFileSync(process.execPath, [cli, 'copy', path, databases.PostgreSQL], { stdio: 'pipe' });
  }

  // So that loading the code is not timed.
  await timeOpening(postgresUrl ? await freshPostgres() : ':memory:');
  const rows = {};
  for (const [name, url] of Object.entries(databases)) {
    rows[name] = {
      'first opening, ms': await timeOpening(url),
      'next opening, ms': await timeOpening(url),
    };
  }
  console.table(rows);
}

async function timeOpening(url) {
  const start = performance.now();
  const store = await openStore(url);
  const ms = Math.round(performance.now() - start);
  await store.close();
  return ms;
}

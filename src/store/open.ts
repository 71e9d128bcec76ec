import type { Space } from './admin/types';
import { createSqlStore } from './sql/sql-store';
import { Wakeups, type Waker } from './sql/wakeups';
import { openSqlite } from './sqlite/open';
import { sqliteSpace } from './sqlite/space';
import type { Change, Store } from './store';
import { isPath, isPostgres, printable, reasonOf } from './urls';

/** Opens the database that a `DATABASE_URL` names, and brings its schema up to date. */
export async function openStore(url: string): Promise<Store> {
  const wakeups = new Wakeups<readonly Change[]>();
  try {
    return createSqlStore(await openDatabase(url, wakeups), wakeups);
  } catch (cause) {
    throw new Error(`Cannot open the database ${printable(url)}: ${reasonOf(cause)}`, { cause });
  }
}

async function openDatabase(url: string, wakeups: Waker) {
  if (isPath(url)) return openSqlite(url, wakeups);
  if (!isPostgres(url)) {
    throw new Error(
      "it must be a file's path, :memory: or postgres://…, as in postgres://USER:PASSWORD@HOST/DATABASE",
    );
  }
  // Loaded only now, so that SQLite's users never load pg; by `require`, as jest lacks `import()`.
  const { openPostgres } = require('./postgres/database') as typeof import('./postgres/database');
  return openPostgres(url, wakeups);
}

export function spaceOf(url: string): Space {
  if (!isPostgres(url)) return sqliteSpace(url);
  const { postgresSpace } = require('./postgres/space') as typeof import('./postgres/space');
  return postgresSpace(url);
}

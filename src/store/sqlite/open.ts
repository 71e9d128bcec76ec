import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Driver } from '../sql/database';
import { migrate, refuseNewer } from '../sql/migrate';
import type { Waker } from '../sql/wakeups';
import { configure } from './configure';
import { newConnection } from './connection';
import { SqliteDatabase } from './database';
import { whenUnlocked } from './locks';

export async function openSqlite(path: string, wakeups: Waker): Promise<Driver> {
  return new SqliteDatabase(await connect(path), wakeups);
}

export async function connect(path: string): Promise<Sqlite.Database> {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  // SQLite's own wait for a lock would stop the whole process; `whenUnlocked` waits instead.
  const connection = newConnection(path, { timeout: 0 });
  try {
    await whenUnlocked(() => {
      // Before anything that writes, which the choice of journal does.
      refuseNewer('sqlite', appliedMigrations(connection));
      configure(connection);
      // A migration that rebuilds a table would otherwise delete all that refers to it.
      connection.pragma('foreign_keys = OFF');
      connection.exec('BEGIN IMMEDIATE');
    });
    await migrate('sqlite', {
      applied: () => Promise.resolve(appliedMigrations(connection)),
      run: (script) => Promise.resolve(connection.exec(script)),
      record: (name) => {
        connection.prepare('INSERT INTO migrations VALUES (?)').run(name);
        return Promise.resolve();
      },
    });
    connection.exec('COMMIT').pragma('foreign_keys = ON');
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function appliedMigrations(connection: Sqlite.Database): string[] {
  const names = (sql: string) => connection.prepare<[], string>(sql).pluck().all();
  const tables = names(`SELECT name FROM sqlite_schema WHERE type = 'table'`);
  if (tables.includes('migrations')) return names('SELECT name FROM migrations');
  if (tables.length === 0) return [];
  throw new Error('it holds the tables of another program; give Parlor a file of its own');
}

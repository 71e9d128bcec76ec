import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { escapeLiteral } from 'pg';
import { freshDatabase, postgresUrl, queryPostgres } from './databases';

export const RELEASES = join(__dirname, '../fixtures/releases');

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

/** The URL of a new database that holds this dump. */
export async function restore(dump) {
  const databaseUrl = await freshDatabase();
  const stored = new Sqlite(postgresUrl ? ':memory:' : databaseUrl);
  stored.exec(`BEGIN; ${dump} COMMIT;`);
  if (postgresUrl) await loadAsReleased(stored, databaseUrl);
  stored.close();
  return databaseUrl;
}

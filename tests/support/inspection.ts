import Sqlite from 'better-sqlite3';
import { afterThisTest } from './cleanup';
import { postgresUrl, queryPostgres } from './databases';

/** A connection of the test's own, until its end. */
export function openSqlite(file) {
  const connection = new Sqlite(file);
  afterThisTest(() => connection.close());
  return connection;
}

export function expectSound(file) {
  const connection = new Sqlite(file, { readonly: true });
  const faults = [connection.pragma('integrity_check'), connection.pragma('foreign_key_check')];
  connection.close();
  expect(faults).toEqual([[{ integrity_check: 'ok' }], []]);
}

/** A table of a database from `freshDatabase`, whichever sort that is. */
export async function rowsOf(databaseUrl, table) {
  const sql = `SELECT * FROM ${table}`;
  return postgresUrl ? queryPostgres(databaseUrl, sql) : openSqlite(databaseUrl).prepare(sql).all();
}

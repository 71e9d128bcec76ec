import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import type { Client } from 'pg';
import { connect } from '../sqlite/open';
import { inTransaction, migrateWithin } from './connect';

const BATCH_CHARACTERS = 2_000_000;

export type Progress = (table: string, copied: number, total: number) => void;

/** Copies one moment of a SQLite database into an empty PostgreSQL one, wholly or not at all. */
export async function copyToPostgres(path: string, url: string, progress: Progress): Promise<void> {
  if (!existsSync(path)) throw new Error(`there is no database at ${path}`);
  const source = await connect(path);
  try {
    source.exec('BEGIN');
    await inTransaction(url, async (target) => {
      await migrateWithin(target);
      const tables = await tablesOfBoth(source, target);
      await target.query(`LOCK ${tables.join(', ')}`);
      await refuseUsed(target, tables);
      await withoutForeignKeys(target, tables, async () => {
        for (const table of tables) await copyTable(source, target, table, progress);
      });
      await continueSequences(target, tables);
      await target.query(`ANALYZE ${tables.join(', ')}`);
    });
  } finally {
    source.close();
  }
}

/** Both have had the same migrations, so a table in only one is another tool's, such as Litestream's. */
async function tablesOfBoth(source: Sqlite.Database, target: Client) {
  const names = source
    .prepare(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('migrations', 'last_outage')`,
    )
    .pluck()
    .all();
  const { rows } = await target.query<{ name: string }>(
    `SELECT quote_ident(name) AS name FROM unnest($1::text[]) name
     WHERE to_regclass(quote_ident(name)) IS NOT NULL`,
    [names],
  );
  return rows.map(({ name }) => name);
}

/** So that rows may come in any order. Adding the keys again checks every row. */
async function withoutForeignKeys(target: Client, tables: string[], work: () => Promise<void>) {
  const { rows: keys } = await target.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass AS owner, quote_ident(conname) AS name,
       pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [tables],
  );
  for (const { owner, name } of keys) {
    await target.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  }
  await work();
  for (const { owner, name, definition } of keys) {
    await target.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  }
}

async function continueSequences(target: Client, tables: string[]) {
  const { rows } = await target.query<{ owner: string; name: string }>(
    `SELECT attrelid::regclass AS owner, attname AS name
     FROM pg_attribute WHERE attidentity <> '' AND attrelid = ANY ($1::regclass[])`,
    [tables],
  );
  for (const { owner, name } of rows) {
    const sql = `SELECT setval(pg_get_serial_sequence($1, $2), MAX("${name}")) FROM ${owner}`;
    await target.query(sql, [owner, name]);
  }
}

async function countIn(target: Client, table: string) {
  const { rows } = await target.query<{ count: number }>(`SELECT COUNT(*) FROM ${table}`);
  return rows[0]?.count ?? 0;
}

/** Content may be there already: a server that was only started has stored its built-in content. */
async function refuseUsed(target: Client, tables: string[]) {
  for (const table of tables.filter((name) => name !== 'contents')) {
    if ((await countIn(target, table)) > 0) {
      throw new Error(`the target already holds ${table}; copy into an empty database`);
    }
  }
}

async function copyTable(
  source: Sqlite.Database,
  target: Client,
  table: string,
  progress: Progress,
) {
  const total = source.prepare<[], number>(`SELECT COUNT(*) FROM ${table}`).pluck().get() ?? 0;
  let copied = 0;
  progress(table, copied, total);
  for (const rows of batchesOf(source.prepare(`SELECT * FROM ${table}`).iterate())) {
    await target.query(
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)
       ON CONFLICT DO NOTHING`,
      [`[${rows.join(',')}]`],
    );
    copied += rows.length;
    progress(table, copied, total);
  }
  const arrived = await countIn(target, table);
  if (arrived < total) throw new Error(`only ${arrived} of ${total} rows of ${table} arrived`);
}

function* batchesOf(rows: Iterable<unknown>): Generator<string[]> {
  let batch: string[] = [];
  let size = 0;
  for (const row of rows) {
    const json = JSON.stringify(row);
    batch.push(json);
    size += json.length;
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

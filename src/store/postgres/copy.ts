import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import type { Client } from 'pg';
import { connect } from '../sqlite/open';
import { inTransaction, migrateWithin } from './connect';

/** Each comes after those that it refers to. */
const TABLES = ['players', 'contents', 'games', 'setups', 'turns', 'divers', 'receipts'];
const TABLES_WITH_SEQ = ['games', 'divers'];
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
      await target.query(`LOCK ${TABLES.join(', ')}`);
      await refuseUsed(target);
      for (const table of TABLES) await copyTable(source, target, table, progress);
      for (const table of TABLES_WITH_SEQ) {
        await target.query(
          `SELECT setval(pg_get_serial_sequence('${table}', 'seq'), MAX(seq)) FROM ${table}`,
        );
      }
      await target.query(`ANALYZE ${TABLES.join(', ')}`);
    });
  } finally {
    source.close();
  }
}

async function countIn(target: Client, table: string) {
  const { rows } = await target.query<{ count: number }>(`SELECT COUNT(*) FROM ${table}`);
  return rows[0]?.count ?? 0;
}

/** Content may be there already: a server that was only started has stored its built-in content. */
async function refuseUsed(target: Client) {
  for (const table of TABLES.filter((name) => name !== 'contents')) {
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

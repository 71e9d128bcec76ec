import { randomBytes } from 'node:crypto';
import { existsSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { afterThisTest, scratchFolder } from './cleanup';

/** With this set, whatever asks for a fresh database gets one on that PostgreSQL server. */
export const postgresUrl = process.env.TEST_POSTGRES_URL;

export const describeOnPostgres = postgresUrl ? describe : describe.skip;

const SHARED_MEMORY = '/dev/shm';
const hasRoom = ({ bavail, bsize }) => bavail * bsize > 2 ** 30;

/** A file there is like any other to SQLite, but a commit has no disk to wait for. */
const quickFolder =
  existsSync(SHARED_MEMORY) && hasRoom(statfsSync(SHARED_MEMORY)) ? SHARED_MEMORY : undefined;

export const freshSqliteFile = () => join(scratchFolder(quickFolder), 'parlor.db');

export async function freshDatabase() {
  if (!postgresUrl) return freshSqliteFile();
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await queryPostgres(postgresUrl, `CREATE SCHEMA ${schema}`);
  afterThisTest(() => queryPostgres(postgresUrl, `DROP SCHEMA ${schema} CASCADE`));
  const url = new URL(postgresUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

export async function queryPostgres(url, sql, values = []) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

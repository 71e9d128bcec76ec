import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { sum } from '../../src/common/lists';
import { seat } from './loads';
import { alternate } from './measure';
import { cpuSecondsOf, startParlor } from './servers';

const KITTEN = 'robotfindskitten';
const LEFT_OUT = 'Left out: run `.ci/with-postgres npm run bench postgres`.';

export const postgresUrl = process.env.TEST_POSTGRES_URL;

/** A schema of its own on the throwaway server. */
export async function freshPostgres() {
  const schema = `bench_${randomBytes(8).toString('hex')}`;
  const client = new Client(postgresUrl);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`).finally(() => client.end());
  const url = new URL(postgresUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

/** Of every process of the server, those that have ended too. */
function databaseCpuSeconds() {
  const pid = parseInt(readFileSync(join(process.env.TEST_PG_DATA, 'postmaster.pid'), 'utf8'));
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
  const seconds = [pid, ...children].map((each) => {
    try {
      return cpuSecondsOf(each);
    } catch {
      // It has just ended, and is counted with its parent.
      return 0;
    }
  });
  return sum(seconds);
}

export async function movesOnPostgres(options?) {
  const { moves } = await seat(await startParlor(await freshPostgres(), options), KITTEN);
  return { ...moves, databaseCpuSeconds };
}

export async function postgres() {
  if (!postgresUrl) return console.log(LEFT_OUT);
  const ratio = await alternate({
    SQLite: (await seat(await startParlor(), KITTEN)).moves,
    PostgreSQL: await movesOnPostgres(),
  });
  ratio('PostgreSQL', 'SQLite');
}

import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { seat } from './loads';
import { alternate, GAMES } from './measure';
import { cpuSecondsOf, startParlor } from './servers';

const KITTEN = 'robotfindskitten';
const LEFT_OUT = 'Left out: run `.ci/with-postgres npm run bench postgres processes`.';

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
  return sum([pid, ...children], (each) => {
    try {
      return cpuSecondsOf(each);
    } catch {
      // It has just ended, and is counted with its parent.
      return 0;
    }
  });
}

const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);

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

/** The same 64 moves in flight and 1,000 games, shared among processes that may use every core. */
async function onProcesses(count) {
  const url = await freshPostgres();
  const loads = [];
  while (loads.length < count) {
    const server = await startParlor(url, { cores: `0-${cpus().length - 1}` });
    loads.push((await seat(server, KITTEN, GAMES / count)).moves);
  }
  return {
    server: { cpuSeconds: () => sum(loads, ({ server }) => server.cpuSeconds()) },
    step: (lane) => loads[lane % count].step(lane),
    databaseCpuSeconds,
  };
}

export async function processes() {
  if (!postgresUrl) return console.log(LEFT_OUT);
  const ratio = await alternate({
    '1 process': await onProcesses(1),
    '2 processes': await onProcesses(2),
    '4 processes': await onProcesses(4),
  });
  ratio('2 processes', '1 process');
  ratio('4 processes', '1 process');
}

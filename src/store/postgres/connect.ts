import { Client, TypeOverrides, types, type ClientConfig } from 'pg';
import { migrate } from '../sql/migrate';

const CONNECT_TIMEOUT_MS = 3000;
/** Any number will do, as long as every release uses the same: this is "parlor" in ASCII. */
const MIGRATION_LOCK = 0x7061726c6f72;

export function configFor(url: string): ClientConfig {
  const parsers = new TypeOverrides();
  // pg would give text. Times, counts and seqs are all far below 2^53.
  parsers.setTypeParser(types.builtins.INT8, Number);
  return {
    connectionString: url,
    types: parsers,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: 'parlor',
  };
}

/** A broken connection fails its next query. Left unheard, its event would end the process. */
export const ignore = (): void => undefined;

/** Runs `work` in one transaction, on a connection of its own with no time limit. */
export async function inTransaction(url: string, work: (client: Client) => Promise<void>) {
  const client = new Client(configFor(url)).on('error', ignore);
  try {
    await client.connect();
    await client.query('BEGIN');
    await work(client);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

export async function migrateWithin(client: Client): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await migrate('postgres', {
    applied: async () => {
      const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations');
      return rows.map(({ name }) => name);
    },
    run: (script) => client.query(script),
    record: async (name) => {
      await client.query('INSERT INTO migrations VALUES ($1)', [name]);
    },
  });
}

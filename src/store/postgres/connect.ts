import { Client, types, type ClientConfig } from 'pg';
import { codeOf } from '../sql/database';
import { migrate } from '../sql/migrate';

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;
const UNCHECKED = 'sslmode=no-verify to encrypt without checking the certificate';

/** Guards and locks count on each statement seeing the latest commits, whatever the database's default. */
export const BEGIN = 'BEGIN ISOLATION LEVEL READ COMMITTED';

const DEFAULT_CONNECT_TIMEOUT = '3';
/** Any number will do, as long as every release uses the same: this is "parlor" in ASCII. */
const MIGRATION_LOCK = 0x7061726c6f72;

export type TypeId = Parameters<typeof types.getTypeParser>[0];

const { INT8, NUMERIC } = types.builtins;

/** pg would give these as text. Times, counts, sums and seqs are all far below 2^53. */
export const parserOf = (type: TypeId): ((text: string) => unknown) =>
  [INT8, NUMERIC].includes(type)
    ? Number
    : (types.getTypeParser(type) as (text: string) => unknown);

/** In seconds, and 0 for no limit, as psql reads it. pg itself ignores it. */
function connectTimeoutOf(url: string): number {
  const query = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  const seconds = query.get('connect_timeout') ?? DEFAULT_CONNECT_TIMEOUT;
  if (/^-?\d{1,6}$/.test(seconds)) return Math.max(0, Number(seconds));
  throw new Error('connect_timeout must be a whole number of seconds, or 0 for no limit');
}

export function configFor(url: string): ClientConfig {
  return {
    connectionString: withPlainSslMode(url),
    types: { getTypeParser: parserOf },
    connectionTimeoutMillis: connectTimeoutOf(url) * 1000,
    keepAlive: true,
    fallback_application_name: 'parlor',
  };
}

export const ignore = (): void => undefined;

/** For a client that has just connected. */
export function prepareClient(client: Client): void {
  // A broken connection fails its next query. Left unheard, its event would end the process.
  client.on('error', ignore);
  // pg would wait for the server to close its end too, which one that has vanished never does.
  const { stream } = client.connection;
  stream.once('finish', () => stream.destroy());
}

export async function connect(url: string, config?: ClientConfig): Promise<Client> {
  let client;
  try {
    client = new Client({ ...configFor(url), ...config });
    await client.connect();
    prepareClient(client);
    return client;
  } catch (error) {
    client?.connection.stream.destroy();
    throw withTlsAdvice(error);
  }
}

/** Runs `work` in one transaction, on a connection of its own with no time limit. */
export async function inTransaction(url: string, work: (client: Client) => Promise<void>) {
  const client = await connect(url);
  try {
    await client.query(BEGIN);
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

/** pg takes these modes as `verify-full`, with a long warning that a later version will not. */
const withPlainSslMode = (url: string): string =>
  url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');

/** URLs are often written for psql, which reads their TLS settings otherwise than pg does. */
function withTlsAdvice(error: unknown): unknown {
  const advice = adviceFor(error as NodeJS.ErrnoException);
  return advice ? new Error(advice, { cause: error }) : error;
}

function adviceFor(error: NodeJS.ErrnoException) {
  if (codeOf(error) === 'ENOENT' && error.path === 'system') {
    return 'sslrootcert=system is not supported; in its place write sslmode=verify-full, which trusts the public certificate authorities';
  }
  if (UNTRUSTED.test(codeOf(error))) {
    return `its certificate is self-signed or from an unknown authority; in the URL write sslmode=verify-full&sslrootcert=FILE with the authority's certificate, or ${UNCHECKED}`;
  }
  if (codeOf(error) === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return `its certificate is for another host name; in the URL write that name, or ${UNCHECKED}`;
  }
  if (error.message === 'The server does not support SSL connections') {
    return 'it does not offer TLS; in the URL write sslmode=disable to connect unencrypted';
  }
  if (/no encryption|SSL required/.test(error.message)) {
    return `${error.message}; if it takes only TLS, in the URL write sslmode=verify-full`;
  }
  return undefined;
}

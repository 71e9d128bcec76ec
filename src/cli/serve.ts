import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { DEFAULT_DATABASE_URL, DEFAULT_RATE_LIMIT } from '../defaults';
import { inBursts } from '../logging';
import { isLocal, startServer, type ServerOptions } from '../server';
import { isPostgres, printable } from '../store/urls';
import { loadGames } from './load-games';

const LOG_GRACE_MS = 1000;
const PARENT_CHECK_MS = 100;

export type ServeSettings = ServerOptions & { readonly game?: string[] };

export async function serve({ game, ...settings }: ServeSettings): Promise<void> {
  tuneGarbageCollection();
  if (process.env.npm_lifecycle_event === 'start') stopWithParent();
  const server = await startServer({
    ...settings,
    games: await loadGames(game),
    rateLimit: settings.rateLimit ?? (isLocal(settings) ? 0 : DEFAULT_RATE_LIMIT),
    logStream: await logStream(),
  });

  // The handlers stay, since npm passes on a Ctrl-C that the terminal has already delivered.
  const stopped = new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  // Not on standard output, which carries only log lines.
  console.error(greeting(server.url, settings));
  await stopped;
  await server.close();
  // Lines that wait for a log that nobody reads would keep the process alive for ever.
  setTimeout(() => process.stdout.writableLength > 0 && process.exit(), LOG_GRACE_MS).unref();
}

function greeting(url: string, { frontend, databaseUrl = DEFAULT_DATABASE_URL }: ServerOptions) {
  return [
    'Parlor is running.',
    ...(frontend ? [`Site: ${url}/`, `Play: ${url}/play/`] : [`Play: ${url}/`]),
    `Docs: ${url}/docs/ (Swagger UI)`,
    `Spec: ${url}/openapi.json (OpenAPI)`,
    `Data: ${whereDataIs(databaseUrl)}`,
  ].join('\n  ');
}

function whereDataIs(databaseUrl: string) {
  if (isPostgres(databaseUrl)) return `${printable(databaseUrl)} (PostgreSQL)`;
  if (databaseUrl === ':memory:') return 'in memory, and lost when the server stops';
  return `${resolve(databaseUrl)} (SQLite)`;
}

/** npm sends its signals to the shell that runs the script, and Debian's dies without passing them on. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

async function logStream() {
  // A log that cannot be written, as on a full disk, loses its lines and must not stop the server.
  if (!process.stdout.isTTY) return inBursts(process.stdout.on('error', () => undefined));
  const { default: pretty } = await import('pino-pretty');
  return pretty({ singleLine: true, sync: true });
}

/** Here and not in `createApp`, since these hold for the whole process. */
function tuneGarbageCollection() {
  // Requests that wait for a commit look long-lived, and V8 would start making them in old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=25');
}

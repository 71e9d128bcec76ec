import { setFlagsFromString } from 'node:v8';
import { DEFAULT_RATE_LIMIT } from '../defaults';
import { inBursts } from '../logging';
import { isLocal, startServer, type ServerOptions } from '../server';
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
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  // Not on standard output, which carries only log lines.
  const { url } = server;
  const pages = settings.frontend ? `Site: ${url}/\n  Play: ${url}/play/` : `Play: ${url}/`;
  console.error(`Parlor is running.\n  ${pages}\n  Docs: ${url}/docs/`);
  await stopped;
  await server.close();
  // Lines that wait for a log that nobody reads would keep the process alive for ever.
  setTimeout(() => process.stdout.writableLength > 0 && process.exit(), LOG_GRACE_MS).unref();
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

// The thread in which the workbench's game runs.
import { Session } from 'node:inspector';
import { fileURLToPath } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { readBuiltInContent } from '../../content/built-in';
import type { Script } from '../../contract/workbench';
import { Kinds } from '../../services/kinds/kinds';
import { isOwnFile, loadGames, placeOf, warmUpLoader } from '../load-games';
import { playBack, type Playback } from './playback';

export type ThreadRequest = { readonly file: string } | { readonly script: Script };

export type ThreadMessage =
  | { readonly type: 'alive' }
  | { readonly type: 'loaded'; readonly files: readonly string[]; readonly hasFailed: boolean }
  | { readonly type: 'played'; readonly playback: Playback };

const HEARTBEAT_MS = 200;

const content = readBuiltInContent();
let loaded: Promise<Kinds | Error> | undefined;

const send = (message: ThreadMessage) => parentPort?.postMessage(message);

async function load(file: string): Promise<Kinds | Error> {
  const result = await loadGames([file])
    .then((games) => new Kinds(games, content))
    .catch((error: unknown) => error as Error);
  const hasFailed = result instanceof Error;
  send({ type: 'loaded', files: [file, placeOf(result) ?? file, ...ownFiles()], hasFailed });
  return result;
}

/** Only the inspector lists the ES modules that have been loaded. */
function ownFiles(): string[] {
  const files = Object.keys(require.cache);
  const session = new Session();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) => {
    if (url.startsWith('file:')) files.push(fileURLToPath(url));
  });
  session.post('Debugger.enable');
  session.disconnect();
  return files.filter(isOwnFile);
}

async function play(script: Script) {
  const kinds = await loaded;
  const playback =
    kinds instanceof Kinds ? await playBack(kinds, script) : { fault: kinds?.message };
  send({ type: 'played', playback });
}

parentPort?.on('message', (request: ThreadRequest) => {
  if ('file' in request) loaded = load(request.file);
  else void play(request.script);
});
setInterval(() => send({ type: 'alive' }), HEARTBEAT_MS);
void warmUpLoader();

// The thread in which a module bot runs.
import { inspect } from 'node:util';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { loadModule } from '../../load-games';
import type { Setup } from '../setup';
import { answerIn, BotFailure, RunStopped, type Answer, type ShownGame } from './bot';
import type { ThreadAnswer, ThreadData, ThreadRequest } from './module';

const { source, asked } = workerData as ThreadData;
let exported: (game: unknown) => unknown;
let setup: Setup;

async function handle(request: ThreadRequest): Promise<unknown> {
  switch (request.type) {
    case 'load': {
      // The engines take longer to load than most bots, so only a thread that will run them does.
      if (request.setup) setup = await (await import('../setup.js')).loadSetup(request.setup);
      const loaded = await loadModule(source, 'bot');
      if (typeof loaded !== 'function') {
        throw new Error(`Cannot load the bot ${source}: its default export is not a function`);
      }
      exported = loaded as typeof exported;
      return undefined;
    }
    case 'move':
      return ask(request.game);
    case 'round': {
      const { playLocally } = await import('../local-game.js');
      return playLocally(setup, request.seed, [{ choose: ({ game }) => ask(game(), request.log) }]);
    }
  }
}

async function ask(game: ShownGame, log?: MessagePort): Promise<Answer> {
  Atomics.add(asked, 0, 1);
  let given: unknown;
  try {
    given = await exported(copyJson(game));
  } catch (error) {
    throw new BotFailure(`threw ${error instanceof Error ? String(error) : inspect(error)}`);
  }
  const answer = answerIn(given);
  if (!answer) throw new BotFailure(`returned ${inspect(given)}, not a move`);
  if ('stop' in answer) return answer;
  const { note, ...bare } = answer;
  log?.postMessage(bare);
  return note === undefined ? bare : { ...bare, note: asJson(note) };
}

/** A note is only for the record, so one that JSON cannot hold is described, and costs no game. */
function asJson(note: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(note));
  } catch {
    return inspect(note);
  }
}

/** A view may share parts with the game's state. Going through JSON would cost more than the move. */
function copyJson(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson);
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) copy[key] = copyJson(field);
  }
  return copy;
}

const reply = (message: ThreadAnswer) => parentPort?.postMessage(message);

parentPort?.on('message', (request: ThreadRequest) => {
  handle(request).then(
    (value) => reply({ type: 'done', value }),
    (error: unknown) => {
      const { message } = error as Error;
      if (error instanceof RunStopped) reply({ type: 'stop', message });
      else reply({ type: error instanceof BotFailure ? 'failure' : 'error', message });
    },
  );
});

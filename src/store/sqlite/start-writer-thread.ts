import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { partsOf } from '../sql/parts';
import type { Writer } from './writer';
import type { Call } from './writer-thread';

/** Always the built file, since a thread cannot load TypeScript. */
const SCRIPT = join(__dirname, '../../../dist/store/sqlite/writer-thread.js');

/** The thread keeps nothing from one commit to the next, so a small nursery is enough. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4 };

/** A writer on a thread and a connection of its own. `onLost` is called if the thread dies. */
export async function startWriterThread(
  path: string,
  onLost: (error: Error) => void,
): Promise<Writer> {
  const worker = new Worker(SCRIPT, {
    workerData: path,
    execArgv: [],
    resourceLimits: RESOURCE_LIMITS,
  });
  await once(worker, 'message');

  const unanswered: { resolve: (answer: never) => void; reject: (error: Error) => void }[] = [];
  worker.on('message', (answer) => {
    unanswered.shift()?.resolve(answer as never);
    // An idle database must not keep the process alive.
    if (unanswered.length === 0) worker.unref();
  });
  let cause = new Error('it was stopped');
  worker.on('error', (error) => (cause = error));
  const onExit = () => {
    onLost(cause);
    for (const { reject } of unanswered.splice(0)) reject(cause);
  };
  worker.once('exit', onExit);
  worker.unref();

  const call = <Answer>(message: Call) =>
    new Promise<Answer>((resolve, reject) => {
      if (worker.threadId === -1) throw cause;
      worker.postMessage(message);
      unanswered.push({ resolve, reject });
      worker.ref();
    });

  return {
    async commit(writes) {
      const statements = writes
        .flat()
        .map(({ sql, values, isGuard }) => ({ sql, values, isGuard }));
      const parts = partsOf(statements);
      const last = parts.pop() ?? [];
      for (const part of parts) await call({ method: 'hold', statements: part });
      return call({
        method: 'commit',
        statements: last,
        lengths: writes.map(({ length }) => length),
      });
    },
    dataVersion: () => call({ method: 'dataVersion' }),
    async close() {
      await call({ method: 'close' });
      await worker.off('exit', onExit).terminate();
    },
  };
}

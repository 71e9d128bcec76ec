import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { configure } from './configure';
import { whenUnlocked } from './locks';
import { createWriter, type Write } from './writer';

export type Call =
  /** The first statements of a commit that is too large for one message. */
  | { method: 'hold'; statements: Write }
  /** `lengths` cuts the statements, those held first, into writes. */
  | { method: 'commit'; statements: Write; lengths: number[] }
  | { method: 'dataVersion' | 'close' };

async function serve(port: NonNullable<typeof parentPort>, path: string) {
  const connection = new Sqlite(path, { timeout: 0, fileMustExist: true });
  await whenUnlocked(() => configure(connection));
  const writer = createWriter(connection);

  const held: Write[] = [];
  function answer(call: Call) {
    if (!('statements' in call)) return writer[call.method]();
    held.push(call.statements);
    if (call.method === 'hold') return undefined;
    const statements = held.splice(0).flat();
    let end = 0;
    return writer.commit(call.lengths.map((length) => statements.slice(end, (end += length))));
  }

  // Answers are matched to calls by their order.
  let previous = Promise.resolve();
  port.on('message', (call: Call) => {
    previous = previous.then(async () => {
      port.postMessage(await answer(call));
    });
  });
  port.postMessage('ready');
}

if (parentPort) void serve(parentPort, workerData as string);

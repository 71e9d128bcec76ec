import type { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { RequestHandler } from 'express';

const MOST_TURNS = 64;

/**
 * Holds the requests of one turn of the event loop until all are read. They then take each `await`
 * in step, so one piece of code runs for all of them while the processor still has it cached.
 */
export function gatherRequests(): RequestHandler {
  const known = new WeakSet<Socket>();
  let hasNewSocket = false;
  let gathered: Promise<void> | undefined;

  // Node accepts one connection in each turn, so on a busy server new ones would queue for long.
  async function gather() {
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      hasNewSocket = false;
      await setImmediate();
      if (!hasNewSocket) break;
    }
    gathered = undefined;
  }

  return ({ socket }, _response, next) => {
    gathered ??= gather();
    hasNewSocket ||= !known.has(socket);
    known.add(socket);
    void gathered.then(next);
  };
}

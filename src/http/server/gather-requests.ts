import type { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { RequestHandler } from 'express';

/** A time and not a count of turns, since other work can make each turn long. */
const LONGEST_WAIT_MS = 20;

/**
 * Holds the requests of one turn of the event loop until all are read. They then take each `await`
 * in step, so one piece of code runs for all of them while the processor still has it cached.
 */
export function gatherRequests(): RequestHandler {
  const known = new WeakSet<Socket>();
  let sockets = 0;
  let gathered: Promise<void> | undefined;

  // Node accepts one connection in each turn, so on a busy server new ones would queue for long.
  async function gather() {
    const end = performance.now() + LONGEST_WAIT_MS;
    let before;
    do {
      before = sockets;
      await setImmediate();
    } while (sockets > before && performance.now() < end);
    gathered = undefined;
  }

  return ({ socket }, _response, next) => {
    gathered ??= gather();
    if (!known.has(socket)) sockets++;
    known.add(socket);
    void gathered.then(next);
  };
}

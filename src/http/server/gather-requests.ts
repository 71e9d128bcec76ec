import { setImmediate } from 'node:timers/promises';
import type { RequestHandler } from 'express';

/**
 * Holds the requests of one turn of the event loop until all are read. They then take each `await`
 * in step, so one piece of code runs for all of them while the processor still has it cached.
 */
export function gatherRequests(): RequestHandler {
  let gathered: Promise<void> | undefined;
  const release = () => {
    gathered = undefined;
  };
  return (_request, _response, next) => {
    gathered ??= setImmediate().then(release);
    void gathered.then(next);
  };
}

import { afterThisTest } from './cleanup';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Fakes the date and the intervals set from now on, and leaves sockets and databases running. */
export function fakeClock() {
  jest.useFakeTimers({
    doNotFake: [
      'hrtime',
      'nextTick',
      'performance',
      'queueMicrotask',
      'setImmediate',
      'clearImmediate',
      'setTimeout',
      'clearTimeout',
    ],
  });
  afterThisTest(() => jest.useRealTimers());
  return {
    /** Moves the date, and fires no timer. */
    skip: (ms) => jest.setSystemTime(Date.now() + ms),
    run: (ms) => jest.advanceTimersByTime(ms),
  };
}

import { setImmediate, setTimeout } from 'node:timers/promises';
import { Queues } from '../common/queues';
import { isLimited, spendExcess, type Caller } from './caller';
import { Problem } from './problem';

/** Work on this many turns is done at once. */
const FEW_TURNS = 100;
/** Work on more than this many is charged for, and never holds up work on fewer. */
const MANY_TURNS = 1000;
/** So that a caller's allowance covers some 26 rewinds of the longest game a minute. */
const BYTES_CHARGED_PER_TURN = 50;
/** A page of this many rows is read at once, and costs no more than any request. */
const FEW_ROWS = 100;
export const BYTES_CHARGED_PER_ROW = 100;
/** How many reads an address may begin in one turn of the event loop before the rest take turns. */
const READS_AT_ONCE = 4;
/** A read that takes longer is waiting in another queue, so the next may begin. */
const LONGEST_READ_MS = 50;

/**
 * Runs work that takes much time or memory one piece at a time. Addresses take turns, as do the
 * callers at each, and what is asked by a caller who has since hung up is skipped.
 */
export class LongWork {
  private readonly queues = new Queues();
  private readonly readsByAddress = new Map<string, number>();

  /** For reading or playing so many turns of a game. */
  onTurns<T>(caller: Caller, turns: number, work: () => Promise<T>): Promise<T> {
    if (turns <= FEW_TURNS) return work();
    if (turns <= MANY_TURNS) return this.inQueue('some turns', caller, work);
    return this.inQueue('many turns', caller, () => {
      spendExcess(caller, (turns - MANY_TURNS) * BYTES_CHARGED_PER_TURN);
      return work();
    });
  }

  /** For reading a page of any list. */
  onPage<Page extends { items: unknown[] }>(
    caller: Caller,
    limit: number,
    read: () => Promise<Page>,
  ): Promise<Page> {
    // A sheet takes its turns page by page.
    if (limit <= FEW_ROWS || caller.wantsWhole) return read();
    return this.inQueue('large pages', caller, async () => {
      // The page before is sent, and other requests are served, before this one is read.
      await setImmediate();
      spendExcess(caller, 1);
      const page = await read();
      spendExcess(caller, (page.items.length - FEW_ROWS) * BYTES_CHARGED_PER_ROW);
      return page;
    });
  }

  /**
   * Spreads a flood of reads over many turns of the event loop. Any of them may take milliseconds,
   * and hundreds in one turn would hold up everyone and fill the heap with their responses.
   */
  onRead<T>(caller: Caller, read: () => Promise<T>, { waits = false } = {}): Promise<T> {
    if (!isLimited(caller)) return read();
    const { readsByAddress: counts, queues } = this;
    if (counts.size === 0) void setImmediate().then(() => counts.clear());
    const count = (counts.get(caller.address) ?? 0) + 1;
    counts.set(caller.address, count);
    const atAddress = `reads: at ${caller.address}`;
    if (count <= READS_AT_ONCE && !queues.isBusy(atAddress)) return read();
    return new Promise((resolve) => {
      const begin = async () => {
        const result = setImmediate().then(read);
        resolve(result);
        // Reads that overlap would get their rows from PostgreSQL together, in one long turn.
        const limit = waits ? setImmediate() : setTimeout(LONGEST_READ_MS);
        await Promise.race([Promise.allSettled([result]), limit]);
      };
      void queues.run(`reads: caller ${caller.key}`, () => queues.run(atAddress, begin));
    });
  }

  /** For work that learns only on the way that it is long. Gives the way to end its turn. */
  begin(queue: string, caller: Caller): Promise<() => void> {
    return new Promise((begun, reject) => {
      this.inQueue(queue, caller, () => new Promise<void>((end) => begun(end))).catch(reject);
    });
  }

  inQueue<T>(queue: string, caller: Caller, work: () => Promise<T>): Promise<T> {
    const behind = (name: string, next: () => Promise<T>) => () =>
      this.queues.run(`${queue}: ${name}`, async () => {
        stopIfGone(caller);
        return next();
      });
    // A caller has one place at most in their address's queue, and that has one in everyone's.
    return behind(`caller ${caller.key}`, behind(`at ${caller.address}`, behind('all', work)))();
  }
}

/** Nobody hears this answer. It is a `Problem` so that it is not logged as a failure. */
export function stopIfGone({ signal }: Pick<Caller, 'signal'>): void {
  if (signal.aborted) throw new Problem('request-timeout', 'The connection closed; ask again.');
}

import { Queues } from '../common/queues';
import { spendExcess, type Caller } from './caller';
import { Problem } from './problem';

/** Work on this many turns is done at once. */
const FEW_TURNS = 100;
/** Work on more than this many is charged for, and never holds up work on fewer. */
const MANY_TURNS = 1000;
/** So that a caller's allowance covers some 26 rewinds of the longest game a minute. */
const BYTES_CHARGED_PER_TURN = 50;

/**
 * Runs work that takes much time or memory one piece at a time. Addresses take turns, as do the
 * callers at each, and what is asked by a caller who has since hung up is skipped.
 */
export class LongWork {
  private readonly queues = new Queues();

  /** For reading or playing so many turns of a game. */
  onTurns<T>(caller: Caller, turns: number, work: () => Promise<T>): Promise<T> {
    if (turns <= FEW_TURNS) return work();
    if (turns <= MANY_TURNS) return this.inQueue('some turns', caller, work);
    return this.inQueue('many turns', caller, () => {
      spendExcess(caller, (turns - MANY_TURNS) * BYTES_CHARGED_PER_TURN);
      return work();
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

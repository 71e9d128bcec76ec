import { LRUCache } from 'lru-cache';
import { Queues } from '../../common/queues';
import type { Game } from '../../contract/games';
import type { Store } from '../../store/store';
import { RateLimited } from '../allowance';
import { isLimited, type Caller } from '../caller';
import type { Decision } from '../commands/runner';
import { firstDeadline } from '../play/deadlines';
import { isWaiting } from '../play/seating';

const MOST_TABLES = 20;
const CALLERS_REMEMBERED = 10_000;

/**
 * Keeps one caller from waiting at every table. Like the other limits it is counted in this process,
 * since a seat taken without a token does not store the address that took it.
 */
export class TableLimit {
  private readonly seatIds = new LRUCache<string, string[]>({ max: CALLERS_REMEMBERED });
  private readonly queues = new Queues();

  constructor(private readonly store: Store) {}

  /** A caller takes one seat at a time, so that each is stored before the next is counted. */
  oneAtATime(caller: Caller, sitDown: () => Promise<Game>): Promise<Game> {
    return isLimited(caller) ? this.queues.run(caller.key, sitDown) : sitDown();
  }

  /** Refuses a seat at which the caller would wait, if they wait at too many tables already. */
  async count(caller: Caller, seating: Decision<Game>): Promise<Decision<Game>> {
    if (!isLimited(caller) || !seating.answer.isWaiting) return seating;
    const ids = this.seatIds.get(caller.key) ?? [];
    const kept = ids.length < MOST_TABLES ? ids : await this.stillWaiting(ids);
    this.seatIds.set(caller.key, [...kept, seating.answer.id]);
    return seating;
  }

  private async stillWaiting(ids: readonly string[]): Promise<string[]> {
    const games = await Promise.all(ids.map((id) => this.store.findGame(id)));
    const waiting = games.flatMap((game) => (game?.seating && isWaiting(game) ? game : []));
    if (waiting.length < MOST_TABLES) return waiting.map(({ header }) => header.id);
    const firstEnd = Math.min(...waiting.map(({ seating }) => firstDeadline(seating)));
    throw new RateLimited(
      `The limit is ${MOST_TABLES} waiting tables at once; quit one, or wait until one fills.`,
      Math.max(1, Math.ceil((firstEnd - Date.now()) / 1000)),
    );
  }
}

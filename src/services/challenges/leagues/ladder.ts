import { setTimeout } from 'node:timers/promises';
import { minBy, sum } from '../../../common/lists';
import type { League, Store, WaitingEntrant } from '../../../store/store';
import { FIRST_RATING } from './ratings';

const ROUNDS_REMEMBERED = 20;
/** Each recent game against someone counts as this much of a gap in rating. */
const REPEAT_COST = 200;
/** How long a request waits for a new opponent to come free, before it takes its last one again. */
const PATIENCE_MS = 1000;
const RECHECK_MS = 20;

interface Seeker {
  readonly rating: number;
  /** The entrants whom they have lately played, latest first. */
  readonly opponents: readonly string[];
}

interface Arrival extends Seeker {
  readonly since: number;
  readonly seat: () => Promise<unknown>;
}

const costOf = ({ rating, opponents }: Seeker, table: readonly WaitingEntrant[]) =>
  sum(
    table.map(({ entrantId, rating: other }) => {
      const meetings = opponents.filter((id) => id === entrantId).length;
      return Math.abs(rating - other) + REPEAT_COST * meetings;
    }),
  );

const isRematch = ({ opponents }: Seeker, table: readonly WaitingEntrant[]) =>
  table.some(({ entrantId }) => entrantId === opponents[0]);

/**
 * Anyone may play anyone, so a ladder has one waiting table at most. Its only choice is the order
 * in which it seats the requests that it has in hand, and no choice can leave two tables waiting.
 */
export class LadderQueue {
  private readonly arrivals = new Map<string, Set<Arrival>>();

  constructor(private readonly store: Store) {}

  async inTurn<T>(league: League, playerId: string, seat: () => Promise<T>): Promise<T> {
    const seeker = await this.seekerOf(league, playerId);
    return new Promise((resolve, reject) => {
      const arrival = {
        ...seeker,
        since: performance.now(),
        seat: () => seat().then(resolve, reject),
      };
      const arrivals = this.arrivals.get(league.id);
      if (arrivals) arrivals.add(arrival);
      else void this.seatAll(league.id, new Set([arrival]));
    });
  }

  private async seekerOf({ id, rounds }: League, playerId: string): Promise<Seeker> {
    const entrant = await this.store.findEntrantByPlayer(id, playerId);
    const { rating } = entrant?.standing ?? FIRST_RATING;
    if (!entrant || entrant.played >= rounds) return { rating, opponents: [] };
    const meetings = await this.store.listMeetings(entrant.id, entrant.played - ROUNDS_REMEMBERED);
    return { rating, opponents: meetings.map(({ opponentId }) => opponentId) };
  }

  private async seatAll(id: string, arrivals: Set<Arrival>) {
    this.arrivals.set(id, arrivals);
    for (const oldest of arrivals) {
      while (arrivals.has(oldest)) {
        // Where the store fails, the request meets the same failure and reports it.
        const next = await this.choose(id, arrivals).catch(() => oldest);
        if (next) arrivals.delete(next);
        await (next ? next.seat() : setTimeout(RECHECK_MS));
      }
    }
    this.arrivals.delete(id);
  }

  /** Nobody, while it is worth waiting for another game to end. */
  private async choose(id: string, arrivals: Set<Arrival>): Promise<Arrival | undefined> {
    const table = await this.store.listWaiting(id);
    const bestOf = (some: Arrival[]) => minBy(some, (arrival) => costOf(arrival, table));
    const fresh = bestOf([...arrivals].filter((arrival) => !isRematch(arrival, table)));
    if (fresh) return fresh;
    const isInPlay = (await this.store.listRoundsInPlay(id, 1)).length > 0;
    return bestOf(
      [...arrivals].filter(({ since }) => !isInPlay || performance.now() - since > PATIENCE_MS),
    );
  }
}

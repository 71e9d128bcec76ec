import { setTimeout } from 'node:timers/promises';
import type { League, Store } from '../../../store/store';
import type { Caller } from '../../caller';
import type { Entry, NextRound } from '../round-games';
import type { FullTables, Request } from './full-tables';
import { bestFor, bestNewFor, type Seeker } from './preferences';
import { FIRST_RATING } from './ratings';

const ROUNDS_REMEMBERED = 20;
/** It chooses among so many of the oldest requests, so that a longer queue costs no more each. */
const MOST_CONSIDERED = 100;
/** How long a request waits for a new opponent to come free, before it takes its last one again. */
const PATIENCE_MS = 1000;
/** After this long a request goes before all newer ones, however well they would match. */
const LONGEST_WAIT_MS = 3000;
const RECHECK_MS = 20;

interface Arrival extends Request {
  readonly since: number;
  readonly seat: () => Promise<NextRound>;
  readonly resolve: (answer: Promise<NextRound>) => void;
}

function oldestOf(arrivals: Set<Arrival>): Arrival[] {
  const oldest = [];
  for (const arrival of arrivals) if (oldest.push(arrival) === MOST_CONSIDERED) break;
  return oldest;
}

/**
 * Anyone may play anyone, so a ladder has one waiting table at most. Its only choice is among the
 * requests that it has in hand, and no choice can leave two tables waiting.
 */
export class LadderQueue {
  private readonly arrivals = new Map<string, Set<Arrival>>();

  constructor(
    private readonly store: Store,
    private readonly fullTables: FullTables,
  ) {}

  /** `seat` answers the request by itself, where it is not seated together with others. */
  async inTurn(
    league: League,
    caller: Caller,
    entry: Entry,
    seat: Arrival['seat'],
  ): Promise<NextRound> {
    const seeker = await this.seekerOf(entry);
    return new Promise((resolve) => {
      const arrival = { ...seeker, caller, since: performance.now(), seat, resolve };
      const arrivals = this.arrivals.get(league.id);
      if (arrivals) arrivals.add(arrival);
      else void this.seatAll(league, new Set([arrival]));
    });
  }

  private async seekerOf({ id, played, standing }: Entry): Promise<Seeker> {
    const { rating } = standing ?? FIRST_RATING;
    const meetings = await this.store.listMeetings(id, played - ROUNDS_REMEMBERED);
    return { rating, opponents: meetings.map(({ opponentId }) => opponentId) };
  }

  // Whatever fails here, a request meets the same failure when it is seated by itself, and reports it.
  private async seatAll({ id, league }: League, arrivals: Set<Arrival>) {
    this.arrivals.set(id, arrivals);
    while (arrivals.size > 0) {
      const oldest = oldestOf(arrivals);
      const next = await this.choose(id, oldest).catch(() => oldest[0]);
      if (!next) {
        await setTimeout(RECHECK_MS);
        continue;
      }
      arrivals.delete(next);
      const seating = next.seat();
      next.resolve(seating);
      const isBegun = await seating.then(
        ({ game, isNew }) => isNew && !game.isWaiting,
        () => false,
      );
      if (isBegun && arrivals.size >= league.seatCount) await this.seatTogether(id, arrivals);
    }
    this.arrivals.delete(id);
  }

  private async seatTogether(id: string, arrivals: Set<Arrival>) {
    const oldest = oldestOf(arrivals);
    const games = await this.fullTables.seat(id, oldest).catch(() => undefined);
    for (const arrival of oldest) {
      const game = games?.get(arrival);
      if (!game) continue;
      arrivals.delete(arrival);
      arrival.resolve(this.fullTables.answer(arrival, game));
    }
  }

  /** Nobody, while it is worth waiting for another game to end. */
  private async choose(id: string, arrivals: Arrival[]): Promise<Arrival | undefined> {
    const table = await this.store.listWaiting(id);
    const waitingOver = (ms: number) =>
      arrivals.filter(({ since }) => performance.now() - since > ms);
    const best = bestFor(table, waitingOver(LONGEST_WAIT_MS)) ?? bestNewFor(table, arrivals);
    if (best) return best;
    const isInPlay = (await this.store.listRoundsInPlay(id, 1)).length > 0;
    return bestFor(table, isInPlay ? waitingOver(PATIENCE_MS) : arrivals);
  }
}

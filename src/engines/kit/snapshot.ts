import { range } from '../../common/lists';
import type { Ending, EngineEvent, Outcome } from './definition';
import type { Status } from './types';

/** The `endReason` of a game whose seats were never filled. */
export const CANCELLED = 'cancelled';

/** A seat that gave up its game. */
export interface Leaver {
  readonly seat: number;
  readonly reason: 'quit' | 'timeout';
  readonly turn: number;
}

/** How a game is going, or how it came out. */
export interface Standing {
  readonly turn: number;
  /** A game with seats is only ever `playing` or `ended`; `resultFor` gives each seat's own. */
  readonly status: Status;
  readonly endReason?: string;
  readonly winners?: readonly number[];
  /** By seat. */
  readonly scores?: readonly number[];
  /** How it ended, in the game's own words. */
  readonly detail?: string;
  /** In the order that they left. */
  readonly leavers?: readonly Leaver[];
  /** Whether the last to leave ended it, and not its own rules. */
  readonly isForfeit?: boolean;
}

/** Where a game stands after some turn. */
export interface Snapshot extends Standing {
  readonly state: unknown;
  /** Those of the latest turn. */
  readonly events: readonly EngineEvent[];
}

export type Result = Pick<Standing, 'status' | 'endReason'>;

export const seatNumbers = (seats: number): number[] => range(seats).map((index) => index + 1);

export const seatsBut = (seats: number, others: readonly number[]): number[] =>
  seatNumbers(seats).filter((seat) => !others.includes(seat));

export const hasLeft = ({ leavers }: Pick<Standing, 'leavers'>, seat?: number): boolean =>
  leavers?.some((leaver) => leaver.seat === seat) ?? false;

/** Those that have not left. */
export const seatsIn = (seats: number, leavers?: readonly Leaver[]): number[] =>
  seatNumbers(seats).filter((seat) => !hasLeft({ leavers }, seat));

/** `mover` is whom an ending of `won` or `lost` speaks of, in a game with `seats`. */
export function snapshotAt(
  turn: number,
  { state, events = [], ending }: Outcome<unknown>,
  seats?: number,
  mover = 1,
  leavers?: readonly Leaver[],
): Snapshot {
  if (!ending) return { turn, status: 'playing', leavers, state, events };
  const reason = ending.status === 'ended' ? ending.reason : undefined;
  if (!seats) return { turn, status: ending.status ?? 'ended', endReason: reason, state, events };
  const winners = winnersOf(ending, seatsIn(seats, leavers), mover);
  const endReason = reason ?? (winners.length === 0 ? 'draw' : undefined);
  const { scores, detail } = ending;
  return { turn, status: 'ended', endReason, winners, scores, detail, leavers, state, events };
}

function winnersOf(ending: Ending, stayed: number[], mover: number): readonly number[] {
  if (stayed.length === 1) return stayed;
  if (ending.status === 'ended') return [];
  if (ending.status) return stayed.filter((seat) => (seat === mover) === (ending.status === 'won'));
  if (ending.winners) return ending.winners.filter((seat) => stayed.includes(seat));
  const scoreOf = (seat: number) => ending.scores[seat - 1] ?? 0;
  const highest = Math.max(...stayed.map(scoreOf));
  const best = stayed.filter((seat) => scoreOf(seat) === highest);
  return best.length < stayed.length ? best : [];
}

export function resultFor(standing: Standing, seat?: number): Result {
  const { status, endReason, winners, leavers, turn, isForfeit } = standing;
  if (seat === undefined) return { status, endReason };
  if (winners?.length) return { status: winners.includes(seat) ? 'won' : 'lost' };
  // Where the last of them run out of time together, those draw.
  const hasLost = leavers?.some((one) => one.seat === seat && !(isForfeit && one.turn === turn));
  return hasLost ? { status: 'lost' } : { status, endReason };
}

/**
 * Each seat's place, from 1, once a game has a result. Winners come first, then higher scores, and
 * last those who left, the later above the earlier. Ties share a place.
 */
export function placesIn(standing: Standing, seats: number): number[] | undefined {
  const { winners, scores, leavers, endReason } = standing;
  if (!winners || endReason === CANCELLED) return undefined;
  const merits = seatNumbers(seats).map((seat): [number, number] => {
    const leaver = leavers?.find((one) => one.seat === seat);
    return leaver ? [-1, leaver.turn] : [Number(winners.includes(seat)), scores?.[seat - 1] ?? 0];
  });
  return merits.map(
    ([tier, merit]) => 1 + merits.filter(([a, b]) => a > tier || (a === tier && b > merit)).length,
  );
}

/** With no seat, those that a spectator sees. */
export const eventsSeenBy = (events: readonly EngineEvent[], seat?: number): EngineEvent[] =>
  events.filter(({ seenBy }) => !seenBy || (seat !== undefined && seenBy.includes(seat)));

import { range } from '../../common/lists';
import type { Ending, EngineEvent, Outcome } from './definition';
import type { Status } from './types';

/** Where a game stands after some turn. */
export interface Snapshot {
  readonly turn: number;
  /** A game with seats is only ever `playing` or `ended`; `resultFor` gives each seat's own. */
  readonly status: Status;
  readonly endReason?: string;
  readonly winners?: readonly number[];
  readonly state: unknown;
  /** Those of the latest turn. */
  readonly events: readonly EngineEvent[];
}

export type Result = Pick<Snapshot, 'status' | 'endReason'>;

export const seatNumbers = (seats: number): number[] => range(seats).map((index) => index + 1);

export const seatsBut = (seats: number, others: readonly number[]): number[] =>
  seatNumbers(seats).filter((seat) => !others.includes(seat));

/** `mover` is whom an ending of `won` or `lost` speaks of, in a game with `seats`. */
export function snapshotAt(
  turn: number,
  { state, events = [], ending }: Outcome<unknown>,
  seats?: number,
  mover = 1,
): Snapshot {
  if (!ending) return { turn, status: 'playing', state, events };
  const endReason = ending.status === 'ended' ? ending.reason : undefined;
  if (!seats) return { turn, status: ending.status ?? 'ended', endReason, state, events };
  const winners = winnersOf(ending, seats, mover);
  const reason = endReason ?? (winners.length === 0 ? 'draw' : undefined);
  return { turn, status: 'ended', endReason: reason, winners, state, events };
}

function winnersOf(ending: Ending, seats: number, mover: number): readonly number[] {
  if (ending.status === undefined) return ending.winners;
  return { won: [mover], lost: seatsBut(seats, [mover]), ended: [] }[ending.status];
}

export function resultFor(
  { status, endReason, winners }: Omit<Snapshot, 'state' | 'events'>,
  seat?: number,
): Result {
  if (seat === undefined || !winners?.length) return { status, endReason };
  return { status: winners.includes(seat) ? 'won' : 'lost' };
}

/** With no seat, those that a spectator sees. */
export const eventsSeenBy = (events: readonly EngineEvent[], seat?: number): EngineEvent[] =>
  events.filter(({ seenBy }) => !seenBy || (seat !== undefined && seenBy.includes(seat)));

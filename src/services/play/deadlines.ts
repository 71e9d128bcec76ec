import type { Seating } from '../../store/store';

const TABLE_SECONDS = 600;
export const MOST_GRACE_MS = 60_000;

export const tableDeadline = ({ moveSeconds = 0 }: Pick<Seating, 'moveSeconds'>): number =>
  Date.now() + Math.max(TABLE_SECONDS, moveSeconds) * 1000;

export const firstDeadline = ({ seats, table }: Seating): number =>
  table?.deadline ?? Math.min(...seats.map(({ deadline = Infinity }) => deadline));

/** The seats whose time ran out first, if any has. */
export function lateSeats(seating: Seating): number[] {
  const first = firstDeadline(seating);
  if (first > Date.now()) return [];
  return seating.seats.flatMap(({ deadline }, index) => (deadline === first ? [index + 1] : []));
}

/** After an outage or a restart, everyone has their whole time again, up to a minute. */
export function afterOutage(seating: Seating, endedAt: number): Seating {
  const { moveSeconds = Infinity, table, seats } = seating;
  const earliest = endedAt + Math.min(moveSeconds * 1000, MOST_GRACE_MS);
  const renew = <Timed extends { deadline?: number }>(timed: Timed): Timed =>
    (timed.deadline ?? Infinity) < earliest ? { ...timed, deadline: earliest } : timed;
  return { ...seating, table: table && renew(table), seats: seats.map(renew) };
}

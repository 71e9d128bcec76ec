import type { Seating } from '../../store/store';

const TABLE_SECONDS = 600;
const MOST_SECONDS_AFTER_RESTART = 60;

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

/** Gives new time for each deadline that passed before a server started. */
export function afterRestart(seating: Seating, startedAt: number): Seating {
  const { moveSeconds = Infinity, table, seats } = seating;
  const renewed = startedAt + Math.min(moveSeconds, MOST_SECONDS_AFTER_RESTART) * 1000;
  const renew = <Timed extends { deadline?: number }>(timed: Timed): Timed =>
    (timed.deadline ?? Infinity) <= startedAt ? { ...timed, deadline: renewed } : timed;
  return { ...seating, table: table && renew(table), seats: seats.map(renew) };
}

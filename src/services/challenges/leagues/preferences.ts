import { minBy, sum } from '../../../common/lists';

/** Each recent game against someone counts as this much of a gap in rating. */
const REPEAT_COST = 200;

export interface Opponent {
  readonly entrantId: string;
  readonly rating: number;
}

/** One who asks a ladder for a game. */
export interface Seeker {
  readonly rating: number;
  /** The entrants whom they have lately played, latest first. */
  readonly opponents: readonly string[];
}

const costOf = ({ rating, opponents }: Seeker, table: readonly Opponent[]) =>
  sum(
    table.map(({ entrantId, rating: other }) => {
      const meetings = opponents.filter((id) => id === entrantId).length;
      return Math.abs(rating - other) + REPEAT_COST * meetings;
    }),
  );

export const bestFor = <One extends Seeker>(table: readonly Opponent[], seekers: readonly One[]) =>
  minBy(seekers, (seeker) => costOf(seeker, table));

/** Of those whose last game was against nobody at the table. */
export const bestNewFor = <One extends Seeker>(
  table: readonly Opponent[],
  seekers: readonly One[],
) =>
  bestFor(
    table,
    seekers.filter(({ opponents }) => !table.some(({ entrantId }) => entrantId === opponents[0])),
  );

/** Full tables, each made around the first who is left, for as long as there are new opponents. */
export function tablesAmong<One extends Seeker & Opponent>(
  seekers: readonly One[],
  seatCount: number,
): One[][] {
  const [first, ...others] = seekers;
  if (!first) return [];
  const table = [first];
  const left = () => others.filter((one) => !table.includes(one));
  while (table.length < seatCount) {
    const next = bestNewFor(table, left());
    if (!next) return tablesAmong(others, seatCount);
    table.push(next);
  }
  return [table, ...tablesAmong(left(), seatCount)];
}

import { range } from '../../common/lists';
import type { GameDefinition } from '../../engines/kit';
import { Random } from '../../engines/kit/random';
import { sha256 } from '../../services/ids';

/** The name of the bot in the seats that are left over. */
export const BUILT_IN = '(built in)';

export interface ScheduledGame {
  readonly round: number;
  /** Which of its round's games, from 1. */
  readonly game: number;
  readonly seed: string;
  /** The bots' names, by seat. */
  readonly seated: readonly string[];
}

interface Plan {
  readonly seed: string;
  readonly rounds: number;
  readonly mirror?: boolean;
}

/** One round's seed tells nothing of another's. */
export const seedOfRound = (seed: string, round: number): string =>
  sha256(`${round}:${seed}`).slice(0, 32);

/**
 * Every game of a run. Where there are more bots than seats, every choice of them meets in each
 * round; where there are too few, the seats left go to the built-in bot.
 */
export function schedule(
  bots: readonly string[],
  seats: GameDefinition['seats'],
  plan: Plan,
): ScheduledGame[] {
  const { min, max } = seats ?? { min: 1, max: 1 };
  const all = [...bots, ...Array<string>(Math.max(0, min - bots.length)).fill(BUILT_IN)];
  const lineUps = combinations(all, Math.min(max, all.length));
  return range(plan.rounds).flatMap((index) => {
    const round = index + 1;
    const seed = seedOfRound(plan.seed, round);
    const random = Random.seeded(seed, 'seating');
    return lineUps
      .flatMap((lineUp) => {
        // Two take turns to begin. If more only rotated, each would always follow the same neighbour.
        const order = lineUp.length > 2 ? random.shuffle(lineUp) : lineUp;
        return (plan.mirror ? range(order.length) : [index]).map((steps) => rotated(order, steps));
      })
      .map((seated, game) => ({ round, game: game + 1, seed, seated }));
  });
}

function rotated<Item>(items: readonly Item[], steps: number): Item[] {
  const cut = items.length - (steps % items.length);
  return [...items.slice(cut), ...items.slice(0, cut)];
}

function combinations<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

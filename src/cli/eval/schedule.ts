import { range } from '../../common/lists';
import type { GameDefinition } from '../../engines/kit';
import { sha256 } from '../../services/ids';
import type { NamedBot } from './bots';
import { BUILT_IN_BOTS } from './bots/bot';

/** The name of the bot in the seats that are left over. */
export const BUILT_IN = '(built in)';

/** One round's seed tells nothing of another's. */
export const seedOfRound = (seed: string, round: number): string =>
  sha256(`${round}:${seed}`).slice(0, 32);

/**
 * Who plays in each game of a round. Where there are more bots than seats, every choice of them
 * meets; where there are too few, the seats left go to the bot that a server would give.
 */
export function lineUps(bots: readonly NamedBot[], game: GameDefinition): NamedBot[][] {
  const { min, max } = game.seats ?? { min: 1, max: 1 };
  const opponent = { name: BUILT_IN, bot: BUILT_IN_BOTS[game.hint ? 'hints' : 'random'] };
  const others = Array<NamedBot>(Math.max(0, min - bots.length)).fill(opponent);
  return combinations([...bots, ...others], Math.min(max, bots.length + others.length));
}

/** A round's games, by seat. Everyone moves on by one seat each round, or in a mirror each game. */
export function gamesOfRound(round: number, tables: readonly NamedBot[][], mirror = false) {
  return tables.flatMap((lineUp) =>
    (mirror ? range(lineUp.length) : [round - 1]).map((steps) => rotated(lineUp, steps)),
  );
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

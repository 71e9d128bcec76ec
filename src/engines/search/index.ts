import type { GameRules } from '../kit/rules';
import type { Snapshot } from '../kit/snapshot';
import { Xoroshiro } from '../xoroshiro';
import { Search, type Level } from './search';

export { Search, type Level } from './search';

/** A search for the move of a seat that has one. Of the real game, only this function sees more. */
export function searchFor(
  rules: GameRules,
  at: Snapshot,
  seat: number | undefined,
  level: Level,
): Search {
  const { definition, names } = rules;
  const { options, seats, maxTurns, playerName, seed } = rules.terms;
  const { turn, teams, leavers } = at;
  const seen = { view: rules.observe(at, seat).view, seat, playerName, names };
  // Made from a hash of the seed, so it repeats, and tells nothing of the game's own numbers.
  const luck = Xoroshiro.seeded(seed, `search/${turn}/${seat ?? 1}`);
  const known = { definition, options, seats, seen, turn, maxTurns, teams, leavers };
  return new Search(known, level, luck);
}

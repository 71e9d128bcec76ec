import { minBy } from '../../../common/lists';
import type { Species, TypeChart } from '../types';

const POWER = 40;
const SAME_TYPE_BONUS = 1.5;
export const MIN_ROLL = 85;
export const MAX_ROLL = 100;

export interface Fighter {
  readonly species: Species;
  readonly level: number;
}

/** One Pokémon's attack on another, before the roll. */
export interface Attack {
  /** Absent for a struggle. */
  readonly type?: string;
  readonly effectiveness: number;
  readonly baseDamage: number;
}

const grown = (base: number, level: number) => Math.floor(((2 * base + 31) * level) / 100);

const stat = ({ species, level }: Fighter, name: keyof Species['baseStats']) =>
  grown(species.baseStats[name], level) + 5;

export const maxHp = ({ species, level }: Fighter): number =>
  grown(species.baseStats.hp, level) + level + 10;

export function attackOn(defender: Fighter, attacker: Fighter, chart: TypeChart): Attack {
  const { baseStats, types } = attacker.species;
  const [offense, defense] =
    baseStats.attack >= baseStats.specialAttack
      ? [stat(attacker, 'attack'), stat(defender, 'defense')]
      : [stat(attacker, 'specialAttack'), stat(defender, 'specialDefense')];
  const levelFactor = Math.floor((2 * attacker.level) / 5 + 2);
  const baseDamage = Math.floor(Math.floor((levelFactor * POWER * offense) / defense) / 50) + 2;

  const effectivenessOf = (type: string) =>
    defender.species.types.reduce(
      (product, against) => product * (chart.effectiveness[type]?.[against] ?? 1),
      1,
    );
  const usable = types.filter((type) => effectivenessOf(type) > 0);
  const type = minBy(usable, (type) => -effectivenessOf(type));
  return type === undefined
    ? { effectiveness: 1, baseDamage }
    : { type, effectiveness: effectivenessOf(type), baseDamage };
}

/** Always at least 1, so no battle can stall. */
export function damageOf({ type, effectiveness, baseDamage }: Attack, roll: number): number {
  const rolled = Math.floor((baseDamage * roll) / 100);
  if (type === undefined) return rolled;
  return Math.max(1, Math.floor(Math.floor(rolled * SAME_TYPE_BONUS) * effectiveness));
}

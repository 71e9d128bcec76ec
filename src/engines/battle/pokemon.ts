import { minBy } from '../../common/lists';
import { isAttack, moveNamed } from './data';
import type { Move, Species, Stat } from './data';
import type { PokemonStatus, StatStages } from './types';

export const MAX_MOVES = 4;

/** One Pokémon, as a game stores it. */
export interface Pokemon {
  /** The number of its species. */
  readonly number: number;
  readonly level: number;
  readonly hp: number;
  readonly moves: readonly string[];
  /** In the order of `moves`. */
  readonly pp: readonly number[];
  readonly status?: PokemonStatus;
  /** The tries at a move that its sleep or confusion will last. No player may see either. */
  readonly sleep?: number;
  readonly confusion?: number;
  readonly stages?: StatStages;
}

/** As with the best IVs, no EVs and a neutral nature. */
const grown = (base: number, level: number) => Math.floor(((2 * base + 31) * level) / 100);

export const maxHpAt = (species: Species, level: number): number =>
  grown(species.baseStats.hp, level) + level + 10;

export const statAt = (species: Species, level: number, stat: Stat): number =>
  grown(species.baseStats[stat], level) + 5;

export function createPokemon(
  species: Species,
  level: number,
  moves = movesAt(species, level),
): Pokemon {
  const pp = moves.map((name) => moveNamed(name).pp);
  return { number: species.number, level, hp: maxHpAt(species, level), moves, pp };
}

/** What it would know had it grown to this level. */
export function movesAt(species: Species, level: number): readonly string[] {
  let moves: readonly string[] = [];
  for (const [learnedAt, name] of species.learnset) {
    if (learnedAt <= level) moves = learn(species, moves, name);
  }
  return moves;
}

/** A fifth move takes the place of the oldest, sparing the strongest attack. */
export function learn(species: Species, moves: readonly string[], name: string): readonly string[] {
  if (moves.includes(name)) return moves;
  if (moves.length < MAX_MOVES) return [...moves, name];
  const strongest = minBy(moves, (known) => -strength(species, moveNamed(known)));
  return [...moves.toSpliced(moves[0] === strongest ? 1 : 0, 1), name];
}

export function meanHits({ hits }: Move): number {
  return hits === '2 to 5' ? 3.1 : (hits ?? 1);
}

/** How hard a move hits in general, for ranking the moves of one species. */
export function strength({ types }: Species, move: Move): number {
  if (!isAttack(move)) return 0;
  const power = move.fixedDamage ? 40 : move.power * (types.includes(move.type) ? 1.5 : 1);
  return power * meanHits(move) * (move.accuracy ?? 100);
}

/** Stages and confusion end when a Pokémon leaves the battle. */
export const withdrawn = <P extends Pokemon>({ stages, confusion, ...rest }: P) => rest;

export const isStanding = ({ hp }: { readonly hp: number }): boolean => hp > 0;

import { at, minBy, range } from '../../common/lists';
import { DATA, isAttack, moveNamed } from '../battle/data';
import type { Species } from '../battle/data';
import { baseStatTotal } from '../battle/dex';
import { createPokemon, MAX_MOVES, maxHpAt, statAt, strength } from '../battle/pokemon';
import type { Pokemon } from '../battle/pokemon';
import type { Random } from '../kit';

export const DEALT = 6;
export const PICKED = 3;

const LEAST_BASE_TOTAL = 380;
const WEAKEST_MAIN_ATTACK = 70 * 100;
const LEVELS = range(71).map((index) => 30 + index);
const BENCHMARK = { species: 'Machamp', level: 50 };

/** A species as it is dealt. All of this is public, and only its other moves are drawn. */
export interface Entry {
  readonly species: Species;
  readonly level: number;
  /** Its strongest attack, and its strongest of another type. */
  readonly sureMoves: readonly string[];
  readonly otherMoves: readonly string[];
}

function movesOf(species: Species): Pick<Entry, 'sureMoves' | 'otherMoves'> {
  const names = [...new Set(species.learnset.map(([, name]) => name))];
  const attacks = names
    .map(moveNamed)
    .filter(isAttack)
    .sort(
      (a, b) =>
        strength(species, b) * statFor(species, b, 50) -
        strength(species, a) * statFor(species, a, 50),
    );
  const main = at(attacks, 0);
  const second = attacks.find(({ type }) => type !== main.type);
  const sureMoves = second ? [main.name, second.name] : [main.name];
  return { sureMoves, otherMoves: names.filter((name) => !sureMoves.includes(name)) };
}

const statFor = (species: Species, { category }: { category: string }, level: number) =>
  statAt(species, level, category === 'physical' ? 'attack' : 'specialAttack');

/** The damage that it does times the damage that it can take, with something for going first. */
function might(species: Species, level: number, mainMove: string): number {
  const move = moveNamed(mainMove);
  const damage = (level + 5) * strength(species, move) * statFor(species, move, level);
  const defense = statAt(species, level, 'defense') + statAt(species, level, 'specialDefense');
  return damage * maxHpAt(species, level) * defense * Math.sqrt(statAt(species, level, 'speed'));
}

function listEntries(): Entry[] {
  const candidates = DATA.species
    .filter((species) => !species.evolution && baseStatTotal(species) >= LEAST_BASE_TOTAL)
    .map((species) => ({ species, ...movesOf(species) }))
    .filter(
      ({ species, sureMoves }) =>
        strength(species, moveNamed(at(sureMoves, 0))) >= WEAKEST_MAIN_ATTACK,
    );
  const mightAt = ({ species, sureMoves }: Omit<Entry, 'level'>, level: number) =>
    might(species, level, at(sureMoves, 0));
  const benchmark = at(
    candidates.filter(({ species }) => species.name === BENCHMARK.species),
    0,
  );
  const goal = mightAt(benchmark, BENCHMARK.level);
  return candidates.map((one) => ({
    ...one,
    level: minBy(LEVELS, (level) => Math.abs(mightAt(one, level) - goal)) ?? BENCHMARK.level,
  }));
}

export const ENTRIES: readonly Entry[] = listEntries();

/** `shown` are moves that it is known to have. */
export function dealPokemon(entry: Entry, random: Random, shown: readonly string[] = []): Pokemon {
  const known = [...new Set([...entry.sureMoves, ...shown])];
  const others = entry.otherMoves.filter((name) => !known.includes(name));
  const drawn = random.sample(others, Math.min(others.length, MAX_MOVES - known.length));
  return createPokemon(entry.species, entry.level, [...known, ...drawn]);
}

export const dealTeam = (random: Random): Pokemon[] =>
  random.sample(ENTRIES, DEALT).map((entry) => dealPokemon(entry, random));

import { at, minBy } from '../../common/lists';
import { plural } from '../../common/text';
import { paths, samePlace, symbolAt } from '../kit';
import type { Hint, Position } from '../kit';
import { BLANK, COMPASS, POTION, WILD } from './terrain';
import type { PokemonView, WildPokemon } from './types';

const distance = (a: Position, b: Position) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The length of a walk from `first` that always goes on to the nearest, as if there were no trees. */
function tourLength(first: Position, all: readonly Position[], stops: number): number {
  const rest = all.filter((one) => one !== first);
  let [here, length] = [first, 0];
  for (let visited = 1; visited < stops && rest.length > 0; visited++) {
    const distances = rest.map((one) => distance(here, one));
    const nearest = Math.min(...distances);
    here = at(rest.splice(distances.indexOf(nearest), 1), 0);
    length += nearest;
  }
  return length;
}

/**
 * Those not yet met, and those whose `danger` is under 1. When there are none, the least dangerous.
 */
export function worthVisiting(
  { wild, unmet = [] }: PokemonView,
  danger: (wild: WildPokemon) => number,
): Position[] {
  const worthwhile = [...wild.filter((one) => danger(one) < 1), ...unmet];
  return worthwhile.length > 0 ? worthwhile : [minBy(wild, danger) ?? at(wild, 0)];
}

/** Advice to run, unless the trainer has walked into one of the `targets`. */
export function retreat(
  { trainer, battle }: PokemonView,
  targets: readonly Position[],
): Hint | undefined {
  if (!battle || targets.some((one) => samePlace(one, trainer))) return undefined;
  return {
    move: 'run',
    reason: `${battle.wild.species} is too much for your party now, and it will stay.`,
  };
}

/**
 * Heads for the target that begins the shortest tour of so many. Each step takes 1 off that tour,
 * so the walk always arrives.
 */
export function nextStop(
  { grid, trainer, wild }: PokemonView,
  targets: readonly Position[],
  stops: number,
): Hint {
  const isOpen = (cell: Position) =>
    symbolAt(grid, cell) === BLANK || symbolAt(grid, cell) === POTION;
  const isStop = (cell: Position) =>
    symbolAt(grid, cell) === WILD || symbolAt(grid, cell) === POTION;
  const routes = [...paths(trainer, COMPASS, isOpen)].filter(({ to }) => isStop(to));
  const costOf = ({ to, steps }: (typeof routes)[number]) => {
    const target = targets.find((one) => samePlace(one, to));
    return target ? steps + tourLength(target, targets, stops) : Infinity;
  };
  const { to, steps, firstStep } = minBy(routes, costOf) ?? at(routes, 0);

  const species = wild.find((one) => samePlace(one, to))?.species;
  const unnamed = symbolAt(grid, to) === POTION ? 'A potion' : 'A wild Pokémon';
  const who = species ? `Wild ${species}` : unnamed;
  return {
    move: firstStep,
    reason: `${who} is ${plural(steps, 'step')} away, at the start of the shortest tour.`,
  };
}

import { at, range } from '../../common/lists';
import { draw, paths, samePlace, symbolAt } from '../kit';
import type { Compass, Position, Random } from '../kit';
import type { Wild } from './layout';

export const TRAINER = '@';
export const TREE = '*';
export const WILD = 'P';
export const POTION = '!';
export const BLANK = ' ';

export type Direction = 'north' | 'west' | 'south' | 'east';

export const COMPASS: Compass<Direction> = {
  north: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
};

export const DIRECTIONS = Object.keys(COMPASS) as Direction[];

const SIZE = 20;
const SCATTERED_TREES = 20;
const MIN_WILD_LEVEL = 10;
const MAX_WILD_LEVEL = 20;
export const INNER = range(SIZE - 2).map((index) => index + 1);

interface Land {
  readonly terrain: string[];
  readonly wild: Wild[];
  readonly start: Position;
}

/** Nearly every land that is scattered is open, so drawing again is cheaper than mending one. */
export function generateLand(random: Random, speciesCount: number): Land {
  for (;;) {
    const land = scatter(random, speciesCount);
    if (isOpen(land)) return land;
  }
}

export function scatterPotions(random: Random, land: Land, count: number): Position[] {
  const taken = [land.start, ...land.wild];
  const free = INNER.flatMap((y) => INNER.map((x) => ({ x, y }))).filter(
    (cell) => symbolAt(land.terrain, cell) === BLANK && !taken.some((one) => samePlace(one, cell)),
  );
  return random.sample(free, count);
}

function scatter(random: Random, speciesCount: number): Land {
  const wild = INNER.map((y) => ({
    x: random.pick(INNER),
    y,
    species: random.between(0, speciesCount - 1),
    level: random.between(MIN_WILD_LEVEL, MAX_WILD_LEVEL),
  }));
  const free = wild.flatMap(({ x: taken, y }) =>
    INNER.filter((x) => x !== taken).map((x) => ({ x, y })),
  );
  const cells = random.sample(free, 1 + SCATTERED_TREES);

  const edge = TREE.repeat(SIZE);
  const terrain = [edge, ...INNER.map(() => TREE + BLANK.repeat(INNER.length) + TREE), edge];
  for (const tree of cells.slice(1)) draw(terrain, tree, TREE);
  return { terrain, wild, start: at(cells, 0) };
}

/** Whether all the ground is connected, and no wild Pokémon can be reached only through another. */
function isOpen({ terrain, wild, start }: Land): boolean {
  const isGround = (cell: Position) => symbolAt(terrain, cell) === BLANK;
  const isWild = (cell: Position) => wild.some((one) => samePlace(one, cell));
  const reached = (canCross: (cell: Position) => boolean) =>
    Array.from(paths(start, COMPASS, canCross), ({ to }) => to);

  const groundBesideStart = INNER.length ** 2 - SCATTERED_TREES - 1;
  return (
    reached(isGround).filter(isGround).length === groundBesideStart &&
    reached((cell) => isGround(cell) && !isWild(cell)).filter(isWild).length === wild.length
  );
}

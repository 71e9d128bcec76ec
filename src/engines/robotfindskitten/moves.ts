import { capitalise } from '../../common/text';
import { step, symbolAt } from '../kit';
import type { Compass, MoveDescription } from '../kit';
import { DOOR, WALL } from './symbols';
import type { RobotfindskittenView } from './types';

export type Direction = 'up' | 'left' | 'down' | 'right';
export type Move = Direction | 'teleport';

export const COMPASS: Compass<Direction> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const DIRECTIONS = Object.keys(COMPASS) as Direction[];

export const ALIASES: Readonly<Record<Move, string>> = {
  up: 'w',
  left: 'a',
  down: 's',
  right: 'd',
  teleport: 't',
};

const MOVES = Object.keys(ALIASES) as Move[];

export function parseMove(text: string): Move | undefined {
  const spelling = text.toLowerCase();
  return MOVES.find((move) => spelling === move || spelling === ALIASES[move]);
}

export function legalMoves({ grid, robot, keys, hasTeleporter }: RobotfindskittenView): Move[] {
  const steps = DIRECTIONS.filter((direction) => {
    const ahead = symbolAt(grid, step(robot, COMPASS[direction]));
    return ahead === DOOR ? keys > 0 : ahead !== WALL;
  });
  return hasTeleporter ? [...steps, 'teleport'] : steps;
}

export const describeMove = (move: string): MoveDescription => ({
  label: capitalise(move),
  ...(move !== 'teleport' && { type: 'walk', direction: move }),
});

import type { Position } from '../api/types';
import type { Compass } from './pad';

const distance = (a: Position, b: Position) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const nearestFirst = <T extends Position>(places: T[], from: Position) =>
  places.toSorted((a, b) => distance(a, from) - distance(b, from));

/** Such as "2 north, 5 east". */
export function bearing(from: Position, to: Position, [up, left, down, right]: Compass): string {
  const leg = (steps: number, back: string, forth: string) =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : forth}`];
  return [...leg(to.y - from.y, up, down), ...leg(to.x - from.x, left, right)].join(', ') || 'here';
}

export const cellsOf = (grid: string[], symbol: string): Position[] =>
  grid.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])));

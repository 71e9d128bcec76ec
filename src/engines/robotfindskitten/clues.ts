import { at } from '../../common/lists';
import { plural } from '../../common/text';
import type { Position } from '../kit';
import type { Cell } from './floor-plan';
import { KITTEN, planOf } from './state';
import type { Layout } from './state';
import type { RobotfindskittenView } from './types';

export const distanceBetween = (a: Position, b: Position): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function clueFrom(layout: Layout, item: Cell): number {
  const plan = planOf(layout);
  const kitten = at(layout.things, layout.identities.indexOf(KITTEN));
  return distanceBetween(plan.positionOf(item), plan.positionOf(kitten));
}

export const formatClue = (distance: number): string =>
  `(Kitten is ${plural(distance, 'cell')} from here.)`;

/** The lines under the grid, which spare a reader from counting cells and remembering. */
export function formatClues({ robot, examined }: RobotfindskittenView): string[] {
  const place = ({ x, y }: Position) => `x=${x} y=${y}`;
  return [
    `You are at ${place(robot)}. A clue counts columns plus rows.`,
    ...examined.map((item) => `Kitten is ${String(item.distance)} from ${place(item)}.`),
  ];
}

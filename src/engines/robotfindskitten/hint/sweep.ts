import { plural } from '../../../common/text';
import { symbolAt } from '../../kit';
import type { Hint, Position } from '../../kit';
import { KEY } from '../symbols';
import type { KnownLevel } from './level';

/**
 * Examines all that is within reach, then gets into another room. The goal changes only when the
 * robot touches something new, spends a key or teleports, so following hints never walks in circles.
 */
export function sweep(level: KnownLevel): Hint {
  const { view, plan } = level;
  const unexamined = new Set(level.unexamined.map((thing) => plan.cellAt(thing)));
  const roomsWithThings = [...unexamined].map((cell) => plan.roomOf(cell));
  const roomsToSearch = new Set([...roomsWithThings, ...level.unseenRooms]);
  const inReach = plan.roomsInReach(plan.cellAt(view.robot), (door) => level.isOpen(door));

  if ([...inReach].some((room) => roomsToSearch.has(room))) {
    return walkToNearest(level, 'unexamined thing', (to) => unexamined.has(plan.cellAt(to)));
  }

  const usefulDoors = plan.doors
    .filter(({ rooms }) => rooms.some((room) => inReach.has(room)))
    .filter(({ rooms }) => rooms.some((room) => roomsToSearch.has(room)))
    .map(({ cell }) => cell);
  if (view.keys > 0 && usefulDoors.length > 0) {
    const isUseful = (to: Position) => usefulDoors.includes(plan.cellAt(to));
    return walkToNearest(level, 'door to an unsearched room', isUseful);
  }

  if (view.hasTeleporter) {
    return { move: 'teleport', reason: 'Everything within reach has been examined.' };
  }
  return walkToNearest(level, 'key', (to) => symbolAt(view.grid, to) === KEY);
}

function walkToNearest(level: KnownLevel, goal: string, isGoal: (to: Position) => boolean): Hint {
  for (const { to, steps, firstStep } of level.walks()) {
    if (!isGoal(to)) continue;
    return { move: firstStep, reason: `Nearest ${goal} is ${plural(steps, 'step')} away.` };
  }
  throw new Error(`No ${goal} is within reach`);
}

import { sum } from '../../../common/lists';
import { plural } from '../../../common/text';
import { samePlace, symbolAt } from '../../kit';
import type { Hint, Position } from '../../kit';
import { DOOR, KEY } from '../symbols';
import { Journeys } from './journeys';
import type { KnownLevel } from './level';
import { scatter, splitBy, suspectsIn } from './suspects';
import { sweep } from './sweep';

/** Past this many pairs of a suspect and a thing, weighing them is slow, and any clue will do. */
const MOST_WEIGHED = 50_000;

const SUSPECT = 'a thing that may be kitten';

/**
 * Heads for the thing, key or door with the fewest steps to it and, by estimate, from it to the
 * kitten, where a cell of doubt about the kitten's place counts as a step. That estimate is the
 * same wherever the robot stands, so it never walks in circles.
 */
export function followClues(level: KnownLevel): Hint {
  const { view, plan } = level;
  const suspects = suspectsIn(level);
  if (suspects.length * level.unexamined.length > MOST_WEIGHED) return sweep(level);

  const walks = [...level.walks()];
  const keys = walks.map(({ to }) => to).filter((to) => symbolAt(view.grid, to) === KEY);
  const journeys = new Journeys(level, suspects, keys);
  const doubt = scatter(suspects);
  const unexamined = new Set(level.unexamined.map((thing) => plan.cellAt(thing)));
  const isSuspect = (to: Position) => suspects.some((suspect) => samePlace(suspect, to));

  function weigh(to: Position): { goal: string; onward: number } | undefined {
    const symbol = symbolAt(view.grid, to);
    if (symbol === KEY) return { goal: 'a key', onward: journeys.from(to, view.keys + 1) + doubt };
    if (symbol === DOOR && view.keys > 0) {
      return { goal: 'a door', onward: journeys.from(to, view.keys - 1, true) + doubt };
    }
    if (!unexamined.has(plan.cellAt(to))) return undefined;
    const groups = splitBy(to, suspects);
    if (groups.length === 1 && !isSuspect(to)) return undefined;
    const goal = isSuspect(to) ? SUSPECT : 'a thing with a useful clue';
    return { goal, onward: journeys.from(to, view.keys) + sum(groups.map(scatter)) };
  }

  const known = `Kitten can be in ${plural(suspects.length, 'place')}`;
  const headFor = (goal: string, { steps, firstStep }: (typeof walks)[number]): Hint => ({
    move: firstStep,
    reason: `${known}; head for ${goal}, ${plural(steps, 'step')} away.`,
  });

  let best: Hint | undefined;
  let fewest = view.hasTeleporter ? journeys.byTeleporter + doubt : Infinity;
  for (const walk of walks) {
    if (walk.steps >= fewest) break;
    const weighed = weigh(walk.to);
    if (!weighed || walk.steps + weighed.onward >= fewest) continue;
    best = headFor(weighed.goal, walk);
    fewest = walk.steps + weighed.onward;
  }
  if (best) return best;

  // Never to leave a room that holds a suspect is what brings the teleporting to an end.
  const room = level.roomOf(view.robot);
  const here = walks.find(({ to }) => isSuspect(to) && level.roomOf(to) === room);
  if (here) return headFor(SUSPECT, here);
  return { move: 'teleport', reason: `${known}, and teleporting looks quicker than walking.` };
}

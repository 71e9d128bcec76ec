import { minBy } from '../../../common/lists';
import type { Catalog, Entry } from '../catalog';
import type { Holdings } from '../holdings';
import { isRaw, needsFor } from '../plan';
import type { Need } from '../plan';
import type { Chart } from './chart';
import { cheapestFirst } from './estimates';

/** Only so many of the most promising uniques are planned with, which bounds the work. */
const SHORTLIST = 14;
/** In a book of more materials, the first plan stands: trying others would hold up the server. */
const MOST_TO_REPLAN = 150;
/** How far the turns stray from their estimate, by the square root of the searches. */
const SPREAD = 1;

export interface Dive {
  readonly catalog: Catalog;
  readonly chart: Chart;
  readonly held: Holdings;
  readonly depth: number;
  readonly goal: number;
  readonly turnsLeft: number;
}

/** One unique of a plan. The needs and figures include those of the stages before it. */
export interface Stage {
  readonly target: Entry;
  readonly needs: readonly Need[];
  readonly turns: number;
  readonly depth: number;
  /** The metres that the diver can expect to gain before the turns run out. */
  readonly gain: number;
}

/** The uniques to build, in order. Never empty in a game in play. */
export function planDescent(dive: Dive): Stage[] {
  const { catalog, chart, held, depth, goal } = dive;
  const searchesFor = (entry: Entry) => chart.searchesFor([{ entry, quantity: 1 }], depth);
  const uniques = cheapestFirst(catalog, held, goal - depth, searchesFor);
  const shortlist = uniques.slice(0, SHORTLIST);
  const plan = planGreedily(dive, shortlist);
  if (plan.length === 0) return planGreedily(dive, uniques, 1);
  if (catalog.entries.length > MOST_TO_REPLAN) return plan;

  // What is cheap now may use up materials that something better needs.
  const without = plan.map(({ target }) =>
    planGreedily(
      dive,
      shortlist.filter((other) => other !== target),
    ),
  );
  return minBy([plan, ...without], (stages) => costOf(stages, goal)) ?? plan;
}

/** A turn saved is worth a thousandth of the goal, so it decides only between near equals. */
function costOf(plan: readonly Stage[], goal: number): number {
  const last = plan.at(-1);
  return last ? last.turns - (1000 * last.gain) / goal : Infinity;
}

function planGreedily(dive: Dive, uniques: readonly Entry[], most = SHORTLIST): Stage[] {
  const plan: Stage[] = [];
  let last = { turns: 0, depth: dive.depth, gain: 0 };
  while (plan.length < most && last.depth < dive.goal && last.turns < dive.turnsLeft) {
    const before = last;
    const built = plan.map(({ target }) => target);
    const choices = uniques
      .filter((target) => !built.includes(target))
      .map((target) => stageAfter(dive, built, before, target))
      .filter(({ turns, depth }) => turns < Infinity && depth > before.depth);
    const best = minBy(
      choices,
      ({ turns, gain }) => Math.max(1, turns - before.turns) / (gain - before.gain),
    );
    if (!best) break;
    plan.push(best);
    last = best;
  }
  return plan;
}

function stageAfter(
  { catalog, chart, held, goal, turnsLeft, depth: start }: Dive,
  built: readonly Entry[],
  before: Pick<Stage, 'depth' | 'gain'>,
  target: Entry,
): Stage {
  const needs = needsFor(catalog, [...built, target], held);
  const searches = chart.searchesFor(needs, before.depth);
  let [turns, depth] = [searches, start];
  for (const need of needs) {
    if (!isRaw(need)) turns += need.quantity;
    depth = Math.min(goal, depth + need.entry.boost);
  }
  const spread = SPREAD * Math.sqrt(searches) + 0.1;
  // A smooth step, which is a half where the estimate just fits.
  const inTime = 1 / (1 + Math.exp((turns - turnsLeft - 0.5) / spread));
  return { target, needs, turns, depth, gain: before.gain + inTime * (depth - before.depth) };
}

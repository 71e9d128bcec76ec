import { at } from '../../../common/lists';
import type { Hint } from '../../kit';
import type { Catalog, Entry } from '../catalog';
import { holdingsOf } from '../holdings';
import { formatMerge } from '../merge';
import { isRaw, needsFor } from '../plan';
import type { Need } from '../plan';
import { formatSearch } from '../search';
import type { Biome, SubnauticaView } from '../types';
import { Chart } from './chart';
import { planDescent } from './descent';
import { cheapestFirst } from './estimates';

const MOST_NAMED = 3;
const LIST = new Intl.ListFormat('en-GB');

/**
 * Merging waits until all that the target takes is at hand. That costs no turn, and leaves the
 * materials free for another target if the searches turn out to favour one.
 */
export function hint(catalog: Catalog, view: SubnauticaView, turnsLeft: number): Hint {
  if (view.biomes) return hintAmong(view.biomes, catalog, view, turnsLeft);
  const held = holdingsOf(catalog, view.inventory);
  const metresLeft = view.options.goalDepth - view.depth;
  // With N raw materials, a given one takes N searches on average.
  const target = at(
    cheapestFirst(catalog, held, metresLeft, () => catalog.raws.length),
    0,
  );
  const needs = needsFor(catalog, [target], held);
  return needs.some(isRaw) ? searchFor(target, needs, 'search') : mergeFor(target, needs);
}

function hintAmong(
  biomes: readonly Biome[],
  catalog: Catalog,
  view: SubnauticaView,
  turnsLeft: number,
): Hint {
  const held = holdingsOf(catalog, view.inventory);
  const chart = new Chart(catalog, biomes);
  const stages = planDescent({
    catalog,
    chart,
    held,
    depth: view.depth,
    goal: view.options.goalDepth,
    turnsLeft,
  });
  const { target, needs } = at(stages, 0);
  if (!needs.some(isRaw)) return mergeFor(target, needs);
  const biome = chart.bestFor(stages.map((stage) => stage.needs));
  return searchFor(target, needs, formatSearch(biome));
}

const aimAt = ({ name, boost }: Entry) =>
  `${name} (+${boost} m) looks like the cheapest way deeper`;

function searchFor(target: Entry, needs: readonly Need[], move: string): Hint {
  return {
    move,
    reason: `${aimAt(target)}, and you still need ${formatNeeds(needs.filter(isRaw))}.`,
  };
}

function mergeFor(target: Entry, needs: readonly Need[]): Hint {
  const next = at(needs, 0).entry;
  const step = next === target ? 'this merge builds it' : `it takes ${next.name}, which this makes`;
  return { move: formatMerge(next), reason: `${aimAt(target)}, and ${step}.` };
}

function formatNeeds(needs: readonly Need[]): string {
  const named = needs
    .slice(0, MOST_NAMED)
    .map(({ entry, quantity }) => `${quantity} ${entry.name}`);
  return LIST.format(needs.length > MOST_NAMED ? [...named, 'more'] : named);
}

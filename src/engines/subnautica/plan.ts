import { at } from '../../common/lists';
import { bookMaterial, recipeOf, stackOf } from './catalog';
import type { Catalog, Entry } from './catalog';
import { holdingsOf, quantityOf } from './holdings';
import type { Holdings } from './holdings';
import type { MaterialPlan, PlannedMerge } from './types';

export interface Need {
  readonly entry: Entry;
  readonly quantity: number;
}

/**
 * All that must still be found or made for the diver to hold the targets: raw materials first, in
 * the book's order, then each of the others after its ingredients.
 */
export function needsFor(catalog: Catalog, targets: readonly Entry[], held: Holdings): Need[] {
  const wanted = catalog.entries.map(() => 0);
  for (const { number } of targets) wanted[number - 1] = 1;
  const needs: Need[] = [];

  // Going backwards, every use of a material is counted before the material itself is reached.
  for (const entry of catalog.buildOrder.toReversed()) {
    const uses = at(wanted, entry.number - 1);
    if (uses === 0) continue;
    const quantity = (entry.type === 'unique' ? Math.min(uses, 1) : uses) - quantityOf(held, entry);
    if (quantity <= 0) continue;
    needs.push({ entry, quantity });
    for (const { number } of entry.ingredients)
      wanted[number - 1] = at(wanted, number - 1) + quantity;
  }
  return needs.reverse();
}

export const isRaw = ({ entry }: Need): boolean => entry.type === 'raw';

export function planMaterial(catalog: Catalog, target: Entry): MaterialPlan {
  const needs = needsFor(catalog, [target], holdingsOf(catalog, []));
  return {
    ...bookMaterial(target),
    merges: needs.filter((need) => !isRaw(need)).map(plannedMerge),
    rawMaterials: needs.filter(isRaw).map(({ entry, quantity }) => stackOf(entry, quantity)),
    usedIn: target.usedIn.map(({ name }) => name),
  };
}

function plannedMerge({ entry, quantity }: Need): PlannedMerge {
  const [first, second] = recipeOf(entry);
  return { first: first.name, second: second.name, material: entry.name, quantity };
}

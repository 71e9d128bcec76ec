import { at } from '../../common/lists';
import { isRefusal, refuse } from '../kit';
import type { Refusal } from '../kit';
import { stackOf } from './catalog';
import type { Catalog, Entry } from './catalog';
import type { SubnauticaOptions } from './options';
import type { MaterialStack } from './types';

/** How many a diver has of each material, in the book's order. */
export type Holdings = readonly number[];

export const quantityOf = (held: Holdings, { number }: Entry): number => at(held, number - 1);

export const adding = (held: Holdings, entry: Entry, quantity: number): Holdings =>
  held.with(entry.number - 1, quantityOf(held, entry) + quantity);

export const depthOf = ({ entries }: Catalog, held: Holdings): number =>
  entries.reduce((depth, entry) => depth + entry.boost * quantityOf(held, entry), 0);

export const inventoryOf = ({ entries }: Catalog, held: Holdings): MaterialStack[] =>
  entries
    .filter((entry) => quantityOf(held, entry) > 0)
    .map((entry) => stackOf(entry, quantityOf(held, entry)));

export function holdingsOf({ entries }: Catalog, inventory: readonly MaterialStack[]): Holdings {
  const held = entries.map(() => 0);
  for (const { number, quantity } of inventory) held[number - 1] = quantity;
  return held;
}

interface StartingStack {
  material: string | number;
  quantity: number;
}

const bad = (detail: string) => refuse('inventory', detail);

/** An item may be as a view shows it. Games and replays keep only this one form. */
export function startingStacks(
  inventory: SubnauticaOptions['inventory'] = [],
): StartingStack[] | Refusal {
  const stacks = [];
  for (const { material, name, quantity } of inventory) {
    const wanted = material ?? name;
    if (wanted === undefined || (material !== undefined && name !== undefined)) {
      return bad('Each item of the inventory needs either material or name, but not both.');
    }
    stacks.push({ material: wanted, quantity });
  }
  return stacks;
}

export function startingHoldings(
  catalog: Catalog,
  inventory: readonly StartingStack[],
): Holdings | Refusal {
  const stacks = new Map<Entry, MaterialStack>();
  for (const { material, quantity } of inventory) {
    const entry = catalog.find(material);
    if (isRefusal(entry)) return bad(entry.detail);
    if (stacks.has(entry)) {
      return bad(`${entry.name} is listed twice; list it once, with the whole quantity.`);
    }
    if (entry.type === 'unique' && quantity > 1) {
      return bad(`${entry.name} is unique, so its quantity must be 1, not ${quantity}.`);
    }
    stacks.set(entry, stackOf(entry, quantity));
  }
  return holdingsOf(catalog, [...stacks.values()]);
}

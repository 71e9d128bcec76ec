import { at } from '../../../common/lists';
import { recipeOf } from '../catalog';
import type { Catalog, Entry } from '../catalog';
import { quantityOf } from '../holdings';
import type { Holdings } from '../holdings';

/** What it takes to get one more of a material, and the depth gained on the way. */
interface Estimate {
  readonly turns: number;
  readonly metres: number;
}

/**
 * The uniques left to build, those with the fewest turns to a metre first. Metres past the goal
 * count for nothing. `searchesFor` gives the turns that it takes to find a raw material.
 */
export function cheapestFirst(
  catalog: Catalog,
  held: Holdings,
  metresLeft: number,
  searchesFor: (raw: Entry) => number,
): Entry[] {
  const estimates = estimateAll(catalog, held, searchesFor);
  const prices = estimates.map(({ turns, metres }) => turns / Math.min(metres, metresLeft));
  return catalog.entries
    .filter((entry) => entry.boost > 0 && !quantityOf(held, entry))
    .sort((a, b) => at(prices, a.number - 1) - at(prices, b.number - 1));
}

/**
 * Estimates in the book's order. Two branches of a recipe may count on the same held material:
 * that is the price of pricing the whole book in one pass, and `needsFor` then counts exactly.
 */
function estimateAll(
  catalog: Catalog,
  held: Holdings,
  searchesFor: (raw: Entry) => number,
): Estimate[] {
  const estimates = catalog.entries.map((entry) => ({ turns: searchesFor(entry), metres: 0 }));
  const toHold = (entry: Entry, count: number): Estimate =>
    quantityOf(held, entry) >= count ? { turns: 0, metres: 0 } : at(estimates, entry.number - 1);

  for (const entry of catalog.buildOrder.slice(catalog.raws.length)) {
    const [first, second] = recipeOf(entry);
    const a = toHold(first, 1);
    const b = toHold(second, first === second ? 2 : 1);
    estimates[entry.number - 1] = {
      turns: a.turns + b.turns + 1,
      // Not the sum, since both branches may pass through one unique.
      metres: Math.max(a.metres, b.metres) + entry.boost,
    };
  }
  return estimates;
}

import type { BookMaterial, Stack } from '../../api/types';

/**
 * What stands between the diver and one of `goal`, counting all that is already held: the raw
 * materials to find, and the merge to do next. That is one that can be done now, if any can.
 */
export function stillNeeded(
  goal: BookMaterial,
  book: Map<string, BookMaterial>,
  inventory: Stack[],
) {
  const held = new Map(inventory.map(({ name, quantity }) => [name, quantity]));
  const wanted = new Map([[goal.name, 1]]);
  const toFind: { name: string; quantity: number }[] = [];
  const toMerge: BookMaterial[] = [];
  for (const material of partsOf(goal, book).toReversed()) {
    const { name, type, ingredients } = material;
    // A unique is never used up, so one serves every recipe.
    const demand = Math.min(wanted.get(name) ?? 0, type === 'unique' ? 1 : Infinity);
    const quantity = demand - (held.get(name) ?? 0);
    if (quantity <= 0) continue;
    if (type === 'raw') toFind.unshift({ name, quantity });
    else toMerge.unshift(material);
    for (const part of ingredients) wanted.set(part, (wanted.get(part) ?? 0) + quantity);
  }

  const isInHand = ({ ingredients: [first = '', second = ''] }: BookMaterial) => {
    const each = first === second && book.get(first)?.type !== 'unique' ? 2 : 1;
    return [first, second].every((name) => (held.get(name) ?? 0) >= each);
  };
  return { toFind, nextMerge: toMerge.find(isInHand) ?? toMerge[0] };
}

/** The goal and all that goes into it, each after its own ingredients. */
function partsOf(goal: BookMaterial, book: Map<string, BookMaterial>): BookMaterial[] {
  const parts = new Set<BookMaterial>();
  const visit = (material: BookMaterial | undefined) => {
    if (!material || parts.has(material)) return;
    for (const name of material.ingredients) visit(book.get(name));
    parts.add(material);
  };
  visit(goal);
  return [...parts];
}

import type { Material, Stack } from '../../api/types';

/** The raw materials still to be found for one of `goal`, counting all that is already held. */
export function stillNeeded(goal: Material, book: Map<string, Material>, inventory: Stack[]) {
  const held = new Map(inventory.map(({ name, quantity }) => [name, quantity]));
  const wanted = new Map([[goal.name, 1]]);
  const missing: { name: string; quantity: number }[] = [];
  for (const { name, type, ingredients } of partsOf(goal, book).toReversed()) {
    // A unique is never used up, so one serves every recipe.
    const demand = Math.min(wanted.get(name) ?? 0, type === 'unique' ? 1 : Infinity);
    const quantity = demand - (held.get(name) ?? 0);
    if (quantity <= 0) continue;
    if (type === 'raw') missing.unshift({ name, quantity });
    for (const part of ingredients) wanted.set(part, (wanted.get(part) ?? 0) + quantity);
  }
  return missing;
}

/** The goal and all that goes into it, each after its own ingredients. */
function partsOf(goal: Material, book: Map<string, Material>): Material[] {
  const parts = new Set<Material>();
  const visit = (material: Material | undefined) => {
    if (!material || parts.has(material)) return;
    for (const name of material.ingredients) visit(book.get(name));
    parts.add(material);
  };
  visit(goal);
  return [...parts];
}

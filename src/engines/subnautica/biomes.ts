import { at } from '../../common/lists';
import type { EngineEvent, Random } from '../kit';
import type { Catalog, Entry } from './catalog';
import type { DealtBiome } from './state';
import type { Biome } from './types';

const SHALLOW = ['Safe Shallows', 'Kelp Forest', 'Grassy Plateaus'];
/** Each opens at so many thousandths of the usual goal. Shallowest first. */
const DEEP = [
  { name: 'Mushroom Forest', share: 100 },
  { name: 'Lost River', share: 300 },
];

/**
 * Deals every raw material to one biome, and leaves out a biome that gets none. What it takes to
 * open a deep biome is never dealt to it or below it, so every unique can still be built.
 */
export function dealBiomes(catalog: Catalog, random: Random): DealtBiome[] {
  const depthNeeded = firstNeededAt(catalog, random);
  const fairShare = Math.floor(catalog.raws.length / (SHALLOW.length + DEEP.length));
  const undealt = new Set(random.shuffle(catalog.raws));

  const deep = DEEP.toReversed().map(({ name, share }) => {
    const opensAt = Math.ceil((catalog.usualGoal * share) / 1000);
    const spare = [...undealt].filter((raw) => (depthNeeded.get(raw) ?? Infinity) >= opensAt);
    const raws = spare.slice(0, fairShare);
    for (const raw of raws) undealt.delete(raw);
    return { name, opensAt, raws };
  });
  // What is left begins with all that was passed over, so it is shuffled again.
  const rest = random.shuffle([...undealt]);
  const shallow = SHALLOW.map((name, biome) => {
    return { name, opensAt: 0, raws: rest.filter((_, raw) => raw % SHALLOW.length === biome) };
  });

  return [...shallow, ...deep.reverse()]
    .filter(({ raws }) => raws.length > 0)
    .map(({ raws, ...biome }) => {
      return { ...biome, raws: raws.map(({ number }) => number).sort((a, b) => a - b) };
    });
}

/** The depth that a diver has on first needing each material, building in some random order. */
function firstNeededAt(catalog: Catalog, random: Random): Map<Entry, number> {
  const neededAt = new Map<Entry, number>();
  let depth = 0;
  for (const unique of random.shuffle(catalog.entries.filter(({ boost }) => boost > 0))) {
    const parts = new Set([unique]);
    let gained = 0;
    for (const part of parts) {
      if (neededAt.has(part)) continue;
      neededAt.set(part, depth);
      gained += part.boost;
      for (const ingredient of part.ingredients) parts.add(ingredient);
    }
    depth += gained;
  }
  return neededAt;
}

export function viewBiomes(
  { entries }: Catalog,
  deal: readonly DealtBiome[],
  found: readonly number[],
  depth: number,
): Biome[] {
  const known = new Set(found);
  return deal.map(({ name, opensAt, raws }, index) => ({
    number: index + 1,
    name,
    opensAt,
    open: depth >= opensAt,
    materialCount: raws.length,
    found: raws.filter((raw) => known.has(raw)).map((raw) => at(entries, raw - 1).name),
  }));
}

export const openingEvents = (
  deal: readonly DealtBiome[],
  depthBefore: number,
  depth: number,
): EngineEvent[] =>
  deal
    .filter(({ opensAt }) => depthBefore < opensAt && opensAt <= depth)
    .map(({ name }) => ({
      type: 'biome-opened',
      message: `Your diver can now search ${name}.`,
      biome: name,
    }));

import { nameIndex } from '../../common/names';
import { capitalise } from '../../common/text';
import { refuse } from '../kit';
import type { MoveDescription, Random, Refusal, Step } from '../kit';
import { Xoroshiro } from '../xoroshiro';
import type { Catalog } from './catalog';
import { adding, depthOf } from './holdings';
import type { BiomeState, DealtBiome, PlainState, State } from './state';
import type { SubnauticaView } from './types';

/** Where to search, as the player wrote it. It is empty for a bare `search`. */
export const parseSearch = (move: string): string | undefined =>
  /^search(?: |$)(.*)/i.exec(move)?.[1];

export const formatSearch = ({ name }: { name: string }): string => `search ${name}`;

export const legalSearches = ({ biomes }: SubnauticaView): string[] =>
  biomes?.filter(({ open }) => open).map(formatSearch) ?? ['search'];

export function describeSearch(move: string): MoveDescription {
  const biome = parseSearch(move);
  return { type: 'search', label: capitalise(move), ...(biome && { biome }) };
}

export function searchAnywhere(catalog: Catalog, state: PlainState): Step<State> {
  const random = new Xoroshiro(state.random);
  const found = random.pick(catalog.raws);
  return {
    move: 'search',
    state: { random: random.state, held: adding(state.held, found, 1) },
    events: [{ type: 'material-found', message: `${found.name} Found!`, material: found.name }],
  };
}

export function searchBiome(
  catalog: Catalog,
  deal: readonly DealtBiome[],
  { found, held }: BiomeState,
  where: string,
  random: Random,
): Step<State> | Refusal {
  const biome = /^\d+$/.test(where) ? deal[Number(where) - 1] : nameIndex(deal)(where);
  const depth = depthOf(catalog, held);
  if (!biome) {
    const choices = deal.filter(({ opensAt }) => opensAt <= depth).map(formatSearch);
    const fault = where ? `There is no biome "${where}"` : 'Say where to search';
    return refuse('unknown-biome', `${fault}; choose from "${choices.join('", "')}".`);
  }
  const { name, opensAt, raws } = biome;
  if (depth < opensAt) {
    return refuse('too-deep', `${name} opens at ${opensAt} m, and your diver reaches ${depth} m.`);
  }

  const raw = catalog.numbered(random.pick(raws));
  const message = `${raw.name} Found in ${name}!`;
  return {
    move: formatSearch(biome),
    state: {
      found: found.includes(raw.number) ? found : [...found, raw.number],
      held: adding(held, raw, 1),
    },
    events: [{ type: 'material-found', message, material: raw.name, biome: name }],
  };
}

import { plural } from '../../common/text';
import { isRefusal, refuse, unknownMove } from '../kit';
import type { EngineEvent, Opening, Outcome, PlayedMove, Refusal, Setup, Step } from '../kit';
import { Xoroshiro } from '../xoroshiro';
import { dealBiomes, openingEvents, viewBiomes } from './biomes';
import { recipeOf } from './catalog';
import type { Catalog, Entry } from './catalog';
import { depthOf, inventoryOf, startingHoldings, startingStacks } from './holdings';
import { afterMaking, checkMerge, formatMerge, parseMerge } from './merge';
import type { SubnauticaOptions } from './options';
import { parseSearch, searchAnywhere, searchBiome } from './search';
import type { Layout, State } from './state';
import type { SubnauticaView } from './types';

export function start(
  catalog: Catalog,
  setup: Setup<SubnauticaOptions>,
): Opening<SubnauticaOptions, State, Layout> | Refusal {
  const { entries, reachableDepth } = catalog;
  const {
    recipeBookId = 'default',
    goalDepth = catalog.usualGoal,
    inventory,
    biomes,
  } = setup.options;
  if (goalDepth > reachableDepth) {
    const detail = `This book reaches ${reachableDepth} m, so the goal must be from 1 to ${reachableDepth}, not ${goalDepth}.`;
    return refuse('goalDepth', detail);
  }
  const stacks = startingStacks(inventory);
  if (isRefusal(stacks)) return stacks;
  const held = startingHoldings(catalog, stacks);
  if (isRefusal(held)) return held;

  const settings = { recipeBookId, goalDepth, ...(biomes !== undefined && { biomes }) };
  const layout = biomes ? { ...settings, deal: dealBiomes(catalog, setup.random) } : settings;
  const state = biomes
    ? { found: [], held }
    : { random: Xoroshiro.seeded(setup.seed, 'searches').state, held };
  const started = { type: 'started', message: `${plural(entries.length, 'material')} loaded.` };
  return {
    options: { ...settings, ...(inventory && { inventory: stacks }) },
    layout,
    headStart: held.some((quantity) => quantity > 0),
    ...winIfDeepEnough({ state, events: [started] }, depthOf(catalog, held), goalDepth),
  };
}

export function play(
  catalog: Catalog,
  { layout, state, move, random }: PlayedMove<unknown, State, Layout>,
): Step<State> | Refusal {
  const where = parseSearch(move);
  if ('random' in state && where === '') return searchAnywhere(catalog, state);
  if ('found' in state && where !== undefined) {
    return searchBiome(catalog, layout.deal ?? [], state, where, random);
  }
  const pair = parseMerge(move);
  const search = layout.deal ? '"search" and a biome' : '"search"';
  if (!pair) return unknownMove(move, `${search}, or "merge A + B" with two names or numbers`);
  const product = checkMerge(catalog, state.held, pair);
  return isRefusal(product) ? product : make(catalog, layout, state, product);
}

export function view(
  catalog: Catalog,
  { recipeBookId, goalDepth, biomes, deal }: Layout,
  state: State,
): SubnauticaView {
  const depth = depthOf(catalog, state.held);
  return {
    options: { recipeBookId, goalDepth, ...(biomes !== undefined && { biomes }) },
    depth,
    inventory: inventoryOf(catalog, state.held),
    ...(deal && 'found' in state && { biomes: viewBiomes(catalog, deal, state.found, depth) }),
  };
}

function make(
  catalog: Catalog,
  { goalDepth, deal = [] }: Layout,
  state: State,
  product: Entry,
): Step<State> {
  const held = afterMaking(state.held, product);
  const depth = depthOf(catalog, held);
  const opened = openingEvents(deal, depth - product.boost, depth);
  const outcome = {
    state: { ...state, held },
    events: [...mergeEvents(product, depth), ...opened],
  };
  return { move: formatMerge(product), ...winIfDeepEnough(outcome, depth, goalDepth) };
}

function mergeEvents(product: Entry, depth: number): EngineEvent[] {
  const [{ name: first }, { name: second }] = recipeOf(product);
  const material = product.name;
  const message = `${first} combined with ${second} to make ${material}!`;
  return [
    { type: 'materials-merged', message, first, second, material },
    { type: 'material-built', message: `Your diver has built ${material}.`, material, depth },
  ];
}

function winIfDeepEnough(outcome: Outcome<State>, depth: number, goal: number): Outcome<State> {
  if (depth < goal) return outcome;
  const won = { type: 'won', message: `Your diver can reach the goal of ${goal} m. You win!` };
  return {
    state: outcome.state,
    events: [...(outcome.events ?? []), won],
    ending: { status: 'won' },
  };
}

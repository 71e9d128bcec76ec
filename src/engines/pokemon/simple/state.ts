import { at } from '../../../common/lists';
import type { Position } from '../../kit';
import type { RandomState } from '../../xoroshiro';
import { STARTER_LEVEL } from '../layout';
import type { Layout } from '../layout';
import type { Pokedex } from '../pokedex';
import type { Fighter } from './combat';

/** Wild Pokémon are indexes into the layout's. */
export interface State {
  readonly trainer: Position;
  /** In the order of capture, which is their order in the party, after the starter. */
  readonly captured: readonly number[];
  readonly ranFrom: readonly number[];
  /** By slot, so the starter's is first. */
  readonly hp: readonly number[];
  readonly battle?: Battle;
  readonly random: RandomState;
  /** Only with `sight: met`. */
  readonly met?: readonly number[];
}

export interface Battle {
  readonly wild: number;
  readonly wildHp: number;
  /** From 1. Absent while the trainer is choosing. */
  readonly slot?: number;
  /** Only with `sight: met`: where the trainer came from, and steps back to by running. */
  readonly from?: Position;
}

/** All that stays the same through a game. */
export interface World {
  readonly pokedex: Pokedex;
  readonly layout: Layout;
}

export const isAtLarge = ({ captured, ranFrom }: State, wild: number): boolean =>
  !captured.includes(wild) && !ranFrom.includes(wild);

export function wildFighter({ pokedex, layout }: World, wild: number): Fighter {
  const { species, level } = at(layout.wild, wild);
  return { species: at(pokedex.species, species), level };
}

export const starterFighter = ({ pokedex, layout }: World): Fighter => ({
  species: at(pokedex.species, layout.starter),
  level: STARTER_LEVEL,
});

export const partyFighter = (world: World, { captured }: State, slot: number): Fighter =>
  slot === 1 ? starterFighter(world) : wildFighter(world, at(captured, slot - 2));

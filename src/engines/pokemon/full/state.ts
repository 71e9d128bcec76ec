import { at } from '../../../common/lists';
import type { Species } from '../../battle/data';
import type { Dex } from '../../battle/dex';
import type { Pokemon } from '../../battle/pokemon';
import type { Position } from '../../kit';
import type { Layout } from '../layout';

/** Wild Pokémon and potions are indexes into the layout's. */
export interface State {
  readonly trainer: Position;
  readonly party: readonly Pokemon[];
  /** By slot: what each has gained since it reached its level. */
  readonly experience: readonly number[];
  /** Where each wild Pokémon now stands in its row. */
  readonly columns: readonly number[];
  readonly met: readonly number[];
  readonly captured: readonly number[];
  readonly potions: number;
  readonly pickedUp: readonly number[];
  readonly battle?: Battle;
}

export interface Battle {
  readonly wild: number;
  readonly foe: Pokemon;
  /** Where the trainer came from, and steps back to by running. */
  readonly from: Position;
  /** From 1. Absent while the trainer is choosing. */
  readonly slot?: number;
}

/** All that stays the same through a game. */
export interface World {
  readonly dex: Dex;
  readonly layout: Layout;
}

export const wildSpecies = ({ dex, layout }: World, wild: number): Species =>
  at(dex.all, at(layout.wild, wild).species);

export const wildPlace = ({ layout }: World, { columns }: State, wild: number): Position => ({
  x: at(columns, wild),
  y: at(layout.wild, wild).y,
});

export const groundPotions = ({ layout }: World, { pickedUp }: State): Position[] =>
  (layout.potions ?? []).filter((_, index) => !pickedUp.includes(index));

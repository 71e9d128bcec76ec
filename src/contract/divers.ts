import type { BookMaterial, MaterialStack, SubnauticaSettings } from '../engines/subnautica/types';
import type { Name, Paged, ShortText, Timestamp, WholeNumber } from './common';
import type { TurnGuard } from './moves';

export type { Score } from '../engines/subnautica/types';

/** Two materials to merge, in either order. */
export interface NewMerge extends TurnGuard {
  /** A material's name, in any letter case, or its number. */
  first: ShortText | WholeNumber;
  /** The other material. It may be the same one. */
  second: ShortText | WholeNumber;
}

/** A material of a game's book, and how much of it the diver has. */
export interface HeldMaterial extends BookMaterial {
  /**
   * How many the diver holds; 0 for most.
   * @isInt
   */
  quantity: number;
}

/** Every material of a game's book. */
export interface MaterialList {
  /** In the book's order. */
  items: HeldMaterial[];
}

/** Whose diver to save. */
export interface DiverSave {
  /** A game of Subnautica, in play or over. */
  gameId: ShortText;
  /** A note of your own. Overwriting a save without one keeps the label that it has. */
  label?: Name;
}

/** A diver as they stood when saved. Start a game from one with `subnautica.diverId`. */
export interface Diver {
  /**
   * The save's id. If the diver was saved without a token, anyone who knows the id can use the
   * save.
   */
  id: string;
  /** The diver's name. */
  name: Name;
  /** The note given with the save. */
  label?: Name;
  /**
   * How deep the diver can go, in metres.
   * @isInt
   */
  depth: number;
  /** What the diver holds. */
  inventory: MaterialStack[];
  /** The diver's book and goal. */
  options: SubnauticaSettings;
  /** When the save was last written. */
  savedAt: Timestamp;
}

/** A page of saved divers. */
export interface DiverList extends Paged {
  /** Newest first, by when each was first saved. */
  items: Diver[];
}

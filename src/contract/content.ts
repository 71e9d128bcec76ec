import type { Species } from '../engines/pokemon/types';
import type { BookMaterial } from '../engines/subnautica/types';
import type { Fault } from './problem';

export type { TypeChart } from '../engines/pokemon/types';
export type { MaterialPlan } from '../engines/subnautica/types';

/** A recipe book that has passed its checks. */
export interface RecipeBookReport {
  /** A hash of the parsed book, so the same book has the same id however it was saved. */
  id: string;
  /** In the file's order. */
  materials: BookMaterial[];
  /**
   * The boosts of all its uniques, added up: the highest `goalDepth` that it allows.
   * @isInt
   */
  reachableDepth: number;
  /**
   * Things that look odd but are allowed. Line numbers refer to the uploaded file or, when the book
   * is fetched later, to its CSV form.
   */
  warnings: Fault[];
}

/** An item bank that has passed its checks. */
export interface ItemBankReport {
  /** A hash of the descriptions. */
  id: string;
  /**
   * How many descriptions it holds.
   * @isInt
   */
  count: number;
  /** What looked odd in the upload but is allowed. Only the response to the upload has warnings. */
  warnings: Fault[];
}

/** The species that new Pokémon games draw from. */
export interface SpeciesList {
  /** All of them, by number. */
  items: Species[];
}

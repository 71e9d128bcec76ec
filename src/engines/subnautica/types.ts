/**
 * `raw` materials are found by searching. `advanced` ones are merged from two others, and so are
 * `unique` ones: the equipment, of which a diver has at most one each and never uses any up.
 */
export type MaterialType = 'raw' | 'advanced' | 'unique';

/** A material as its recipe book gives it. Its other forms are made from this one. */
export interface Material {
  /** Its name, as the book spells it. */
  name: string;
  /** How it is obtained, and whether a merge uses it up. */
  type: MaterialType;
  /** The names of the two materials that merge into it. Empty for a raw material. */
  ingredients: string[];
  /**
   * The metres that it adds to a diver's depth. Only a unique has any.
   * @isInt
   */
  boost: number;
}

/** Materials are numbered from 1 in this order. An ingredient may come after what it makes. */
export interface RecipeBook {
  materials: readonly Material[];
}

/** One material of a recipe book. */
export interface BookMaterial extends Material {
  /**
   * Its place in the book, from 1.
   * @isInt
   */
  number: number;
}

/** Some amount of one material. */
export interface MaterialStack {
  /**
   * The material's place in the book, from 1.
   * @isInt
   */
  number: number;
  /** The material's name. */
  name: string;
  /** How the material is obtained, and whether a merge uses it up. */
  type: MaterialType;
  /**
   * How many.
   * @isInt
   */
  quantity: number;
}

/** One step of a plan. */
export interface PlannedMerge {
  /** The first ingredient's name. */
  first: string;
  /** The second ingredient's name. */
  second: string;
  /** The name of what they make. */
  material: string;
  /**
   * How many times to do this merge.
   * @isInt
   */
  quantity: number;
}

/** A material, and how a diver who holds nothing gets one. */
export interface MaterialPlan extends BookMaterial {
  /** The merges to do, in an order that works. Empty for a raw material. */
  merges: PlannedMerge[];
  /** All that must be found first, in the book's order. For a raw material, one of itself. */
  rawMaterials: MaterialStack[];
  /** The names of the materials that have it as an ingredient, in the book's order. */
  usedIn: string[];
}

/** The options that a game of Subnautica is played under. */
export interface SubnauticaSettings {
  /** The id of the game's recipe book, which is a hash of its contents. */
  recipeBookId: string;
  /**
   * The depth that wins, in metres.
   * @isInt
   */
  goalDepth: number;
  /** Whether raw materials lie in biomes. Absent if it was left out, and in a saved diver. */
  biomes?: boolean;
}

/** A place to search. Each raw material lies in just one. */
export interface Biome {
  /**
   * Its place in the list, from 1.
   * @isInt
   */
  number: number;
  /** Its name, as in `search Kelp Forest`. */
  name: string;
  /**
   * The depth that a diver needs to search it, in metres.
   * @isInt
   */
  opensAt: number;
  /** Whether the diver can go that deep. */
  open: boolean;
  /**
   * How many different raw materials lie here. A search is as likely to find one as another.
   * @isInt
   */
  materialCount: number;
  /** The names of those that the diver has found here so far, in the book's order. */
  found: string[];
}

/** What the player sees of a game of Subnautica. */
export interface SubnauticaView {
  /** The book and the goal. */
  options: SubnauticaSettings;
  /**
   * How deep the diver can go, in metres: the boosts of the uniques held, added up.
   * @isInt
   */
  depth: number;
  /** What the diver holds, in the book's order. */
  inventory: MaterialStack[];
  /** With the option `biomes`: the places to search, shallowest first. */
  biomes?: Biome[];
}

/** How far a diver has come. */
export interface Score {
  /** The diver's name. */
  name: string;
  /**
   * How deep the diver can go now, in metres. The last merge may take it past the goal.
   * @isInt
   */
  currentDepth: number;
  /**
   * The depth that wins, in metres.
   * @isInt
   */
  maximumDepth: number;
}

/** A lasting condition. A Pokémon has at most one, and keeps it when it leaves the battle. */
export type PokemonStatus = 'burn' | 'poison' | 'paralysis' | 'sleep' | 'freeze';

/** `physical` and `special` moves do damage; `status` moves have some other effect. */
export type MoveCategory = 'physical' | 'special' | 'status';

/** How far moves have raised or lowered each stat, from -6 to 6. One at 0 is left out. */
export interface StatStages {
  /**
   * Powers physical moves.
   * @isInt
   */
  attack?: number;
  /**
   * Guards against physical moves.
   * @isInt
   */
  defense?: number;
  /**
   * Powers special moves.
   * @isInt
   */
  specialAttack?: number;
  /**
   * Guards against special moves.
   * @isInt
   */
  specialDefense?: number;
  /**
   * Decides who moves first.
   * @isInt
   */
  speed?: number;
  /**
   * Makes its moves hit more often.
   * @isInt
   */
  accuracy?: number;
  /**
   * Makes moves against it miss more often.
   * @isInt
   */
  evasion?: number;
}

/** A Pokémon's stats at its level, before stat stages and conditions. */
export interface PokemonStats {
  /**
   * Powers physical moves.
   * @isInt
   */
  attack: number;
  /**
   * Guards against physical moves.
   * @isInt
   */
  defense: number;
  /**
   * Powers special moves.
   * @isInt
   */
  specialAttack: number;
  /**
   * Guards against special moves.
   * @isInt
   */
  specialDefense: number;
  /**
   * Of two moves with the same priority, that of the faster Pokémon goes first.
   * @isInt
   */
  speed: number;
}

/** What ails or aids a Pokémon in full battles. */
export interface PokemonCondition {
  /** Its lasting condition, if it has one. */
  status?: PokemonStatus;
  /** Present, and true, while it is confused. */
  isConfused?: boolean;
  /** Present while any of its stats is raised or lowered. */
  stages?: StatStages;
}

/** What anyone can tell of a Pokémon by looking at it. */
export interface SeenPokemon {
  /** The name of its species. */
  species: string;
  /**
   * The number of its species.
   * @isInt
   */
  number: number;
  /** Its one or two types. */
  types: string[];
  /**
   * Its level.
   * @isInt
   */
  level: number;
}

/** A Pokémon whose health is known. */
export interface FightingPokemon extends SeenPokemon, PokemonCondition {
  /**
   * The hit points that it has left. At 0 it has fainted.
   * @isInt
   */
  hp: number;
  /**
   * Its hit points when unhurt.
   * @isInt
   */
  maxHp: number;
}

/** A move that one of your Pokémon knows. */
export interface KnownMove {
  /** What `use` takes. */
  name: string;
  /** Its type. */
  type: string;
  /**
   * The power of one hit: 0 for a status move, or for one whose damage is fixed.
   * @isInt
   */
  power: number;
  /**
   * How many more times it can be used.
   * @isInt
   */
  pp: number;
}

/** A move of the Pokémon that is out, against the opponent that it faces. */
export interface BattleMove extends KnownMove {
  /** Decides which stats its damage depends on. */
  category: MoveCategory;
  /**
   * Its PP before any is spent.
   * @isInt
   */
  maxPp: number;
  /**
   * The percentage of uses that hit, before stat stages. Absent if it cannot miss.
   * @isInt
   */
  accuracy?: number;
  /**
   * The move with the higher priority goes first, whatever the speeds. Most have 0.
   * @isInt
   */
  priority: number;
  /**
   * The type multiplier against the opponent, from 0 to 4. For a status move or fixed damage it
   * is 1, or 0 if the opponent's types keep the move from working.
   */
  effectiveness: number;
  /** What it does besides plain damage, in words. */
  effect?: string;
}

/** The details that the events of a full battle add. */
export interface BattleEventDetails {
  /** `move-used`, `move-learned`: the move. */
  moveName?: string;
  /** `attacked`: present, and true, for a critical hit. */
  isCritical?: boolean;
  /** `hurt`: what did the damage. */
  cause?: 'recoil' | 'burn' | 'poison' | 'confusion';
  /**
   * `healed`: the HP regained.
   * @isInt
   */
  healing?: number;
  /** `condition-started`, `condition-ended`, `could-not-move`: the condition. */
  condition?: 'burn' | 'poison' | 'paralysis' | 'sleep' | 'freeze' | 'confusion' | 'flinch';
  /** `stage-changed`: the stat, as it is named in `stages`. */
  stat?: string;
  /**
   * `stage-changed`: by how many stages it rose, or fell if negative. 0 at the limit.
   * @isInt
   */
  change?: number;
}

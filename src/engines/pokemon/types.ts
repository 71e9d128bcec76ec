import type {
  BattleMove,
  FightingPokemon,
  KnownMove,
  PokemonStats,
  SeenPokemon,
} from '../battle/types';
import type { Position } from '../kit/types';

export type { FightingPokemon, SeenPokemon };

/**
 * `exploring` the world, `choosing` whom to send into a battle, or `battling` with one sent out.
 */
export type PokemonPhase = 'exploring' | 'choosing' | 'battling';

/** A wild Pokémon on the grid. */
export interface WildPokemon extends Position, SeenPokemon {}

/** One of the trainer's Pokémon. */
export interface PartyPokemon extends FightingPokemon {
  /**
   * Its place in the party, from 1: the number that `choose` takes.
   * @isInt
   */
  slot: number;
  /** With full battles: its moves, up to four. */
  moves?: KnownMove[];
  /** With full battles: its stats. */
  stats?: PokemonStats;
  /**
   * With full battles: the experience that its next level needs. Absent at level 100.
   * @isInt
   */
  experienceToGo?: number;
}

/** A battle with one wild Pokémon. */
export interface PokemonBattle {
  /**
   * The slot of the Pokémon that is out. Absent in the phase `choosing`.
   * @isInt
   */
  activeSlot?: number;
  /** The opponent. */
  wild: FightingPokemon;
  /** In a full battle: the chance, from 0 to 1, that a ball thrown now would hold. */
  catchChance?: number;
  /** In a full battle: the moves of the Pokémon that is out. Only Struggle, if none has PP. */
  moves?: BattleMove[];
}

/** The options that a Pokémon game is played under. */
export interface PokemonSettings {
  /** The species that was chosen to start with. Absent where it was drawn at random. */
  starter?: string;
  /** Absent where it was left out, which is `simple`. */
  battles?: 'simple' | 'full';
  /** Absent where it was left out, which is `all`. */
  sight?: 'all' | 'met';
}

/** What the trainer sees. */
export interface PokemonView {
  /** The options in force. */
  options: PokemonSettings;
  /** Decides which moves are allowed. */
  phase: PokemonPhase;
  /**
   * The world, as one string for each row: `@` the trainer, `*` a tree, `P` a wild Pokémon, `!` a
   * potion.
   */
  grid: string[];
  /** Where the trainer stands. */
  trainer: Position;
  /** The trainer's Pokémon in the order that they joined, fainted ones too. */
  party: PartyPokemon[];
  /** The wild Pokémon that are left, from the top row down, the one in battle too. With `sight: met`, only those that have been met. */
  wild: WildPokemon[];
  /** With `sight: met`: where the rest of the wild Pokémon are. */
  unmet?: Position[];
  /**
   * How many wild Pokémon have joined the party.
   * @isInt
   */
  captured: number;
  /**
   * How many wild Pokémon are gone because the trainer ran. Always 0 with full battles or `sight: met`.
   * @isInt
   */
  ranFrom: number;
  /**
   * With full battles: how many potions the trainer carries.
   * @isInt
   */
  potions?: number;
  /** With full battles: where potions lie, to be picked up by walking there. */
  groundPotions?: Position[];
  /** The battle, in the phases `choosing` and `battling`. */
  battle?: PokemonBattle;
}

/** What a species is good at. A Pokémon's own stats grow from these with its level. */
export interface BaseStats {
  /**
   * Sets its hit points.
   * @isInt
   */
  hp: number;
  /**
   * Powers its physical moves, and its simple attack where this is at least `specialAttack`.
   * @isInt
   */
  attack: number;
  /**
   * Guards against `attack`.
   * @isInt
   */
  defense: number;
  /**
   * Powers its special moves, and its simple attack where this is more than `attack`.
   * @isInt
   */
  specialAttack: number;
  /**
   * Guards against `specialAttack`.
   * @isInt
   */
  specialDefense: number;
  /**
   * Decides who moves first in a full battle. In a simple one, the trainer's Pokémon does.
   * @isInt
   */
  speed: number;
}

/** One species of Pokémon. */
export interface Species {
  /**
   * Its number in the National Pokédex.
   * @isInt
   */
  number: number;
  /** Its name. */
  name: string;
  /** Its one or two types. */
  types: string[];
  /** Its base stats. */
  baseStats: BaseStats;
}

/** How well each type of attack works on each type of defender. */
export interface TypeChart {
  /** Every type. */
  types: string[];
  /**
   * The damage multiplier (0, 0.5, 1 or 2) by attacking type, then by defending type, for every
   * pair. Against a defender with two types, multiply the two.
   */
  effectiveness: { [attacking: string]: { [defending: string]: number } };
}

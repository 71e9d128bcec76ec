import type { BattleMove, FightingPokemon, KnownMove, PokemonStats } from '../battle/types';

/**
 * Both sides are `picking` their teams, or `battling`. After a faint, a side is `replacing` its
 * Pokémon while the other waits.
 */
export type DuelPhase = 'picking' | 'battling' | 'replacing';

/** A Pokémon of either side. */
export interface DuelPokemon extends FightingPokemon {
  /**
   * Its place in the team, from 1: the number that `pick` and `choose` take. Yours only.
   * @isInt
   */
  slot?: number;
  /** Present, and true, for the one that is out, until it is replaced. */
  isActive?: boolean;
  /** All of its moves if it is yours, and otherwise those that it has used. */
  moves: KnownMove[];
  /** Its stats. Yours only. */
  stats?: PokemonStats;
}

/** What is known of one side. */
export interface DuelSide {
  /**
   * Whose side it is.
   * @isInt
   */
  seat: number;
  /**
   * How many of its three have not fainted, seen or not.
   * @isInt
   */
  standing: number;
  /**
   * Yours: the six that were dealt while `picking`, and then the three that you picked. Anyone
   * else's: those that have come out, in that order.
   */
  team: DuelPokemon[];
}

/** What one seat sees of a duel. A spectator sees only `phase`, `round` and `sides`. */
export interface DuelView {
  /** Decides which moves are allowed. */
  phase: DuelPhase;
  /**
   * The round being chosen, from 1. It is 0 while `picking`.
   * @isInt
   */
  round: number;
  /** Seat 1's, then seat 2's. */
  sides: DuelSide[];
  /** While `picking`: the slots that you have picked so far. The first will lead. */
  picks?: number[];
  /** While `battling`: the moves of your Pokémon that is out. Only Struggle, if none has PP. */
  moves?: BattleMove[];
  /** The move that you have made, while it waits for the other side's. */
  choice?: string;
}

import type { BattleEventDetails } from '../engines/battle/types';
import type { Position } from '../engines/kit/types';
import type { TurnNumber } from './common';

/** Why a game `ended` without a win or a loss. */
export type EndReason =
  'quit' | 'turn-limit' | 'no-wild-left' | 'draw' | 'timeout' | 'challenge-closed' | 'cancelled';

/** Something that happened in a game. Which details it has depends on its `type`. */
export interface GameEvent extends BattleEventDetails {
  /** The turn in which it happened. */
  turn: TurnNumber;
  /**
   * What happened. Expect new types.
   *
   * - all games: `started`, `ended`
   * - games that go on without a seat: `seat-left`
   * - robotfindskitten: `moved`, `item-examined`, `key-found`, `door-opened`, `teleporter-found`,
   *   `spare-key-dropped`, `teleported`, `kitten-found`
   * - pokemon: `moved`, `battle-started`, `sent-out`, `attacked`, `fainted`, `captured`,
   *   `ran-away`, `won`, `lost`
   * - pokemon, with full battles: `ball-thrown`, `wild-fainted`, `wild-returned`, `potion-found`,
   *   `potion-used`, `experience-gained`, `level-gained`, `move-learned`, `evolved`
   * - duel: `picked`, `chose`, `sent-out`, `attacked`, `fainted`, `decided`
   * - full battles and duels: `move-used`, `missed`, `no-effect`, `hurt`, `healed`,
   *   `condition-started`, `condition-ended`, `could-not-move`, `stage-changed`
   * - subnautica: `material-found`, `materials-merged`, `material-built`, `biome-opened`, `won`
   */
  type: string;
  /** The same in words, ready to show. */
  message: string;
  /** `moved`, `teleported`: where the player stood. */
  from?: Position;
  /** `moved`, `teleported`: where the player stands now. */
  to?: Position;
  /** robotfindskitten: the cell of the item, key, door, teleporter or kitten. pokemon: that of a potion, or of a wild Pokémon that is back. */
  position?: Position;
  /** `ended`, `seat-left`: why. */
  reason?: EndReason;
  /**
   * pokemon, and a duel's `picked`: the place in your party of the Pokémon concerned, from 1.
   * @isInt
   */
  slot?: number;
  /** pokemon, duel: the species concerned; for `attacked`, the attacker's. */
  species?: string;
  /** `attacked`, and the events of a full battle: whose Pokémon `species` is. */
  by?: 'trainer' | 'wild';
  /**
   * duel: whose Pokémon `species` is.
   * @isInt
   */
  seat?: number;
  /** `attacked`: the attack's type. Absent for a struggle, which has none. */
  attackType?: string;
  /**
   * `attacked`, `hurt`: the damage done. In a simple battle it may exceed the HP that was left.
   * @isInt
   */
  damage?: number;
  /** `attacked`: the type multiplier, from 0.25 to 4. */
  effectiveness?: number;
  /**
   * `attacked`: the HP that the defender has left. `hurt`, `healed`: the HP that `species` has.
   * @isInt
   */
  hpAfter?: number;
  /**
   * `ball-thrown`: how many shakes the ball held for. 4 is a catch.
   * @isInt
   */
  shakes?: number;
  /**
   * `experience-gained`: how much.
   * @isInt
   */
  experience?: number;
  /**
   * `level-gained`: the new level.
   * @isInt
   */
  level?: number;
  /** `evolved`: the species that it was. */
  evolvedFrom?: string;
  /**
   * `item-examined`, with `clues`: the columns plus the rows between the item and the kitten.
   * @isInt
   */
  distance?: number;
  /** With `biomes`: the one where a material was found, or that has opened. */
  biome?: string;
  /** subnautica: the material found or made. */
  material?: string;
  /** `materials-merged`: the first ingredient. */
  first?: string;
  /** `materials-merged`: the second ingredient. */
  second?: string;
  /**
   * `material-built`: how deep the diver can now go, in metres.
   * @isInt
   */
  depth?: number;
}

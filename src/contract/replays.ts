import type { Name, ShortText, TurnNumber } from './common';
import type { KindName, MaxTurns } from './games';
import type { MoveText } from './moves';
import type { SeatHolder, SeatNumber } from './seats';

/** A turn at which seats ran out of time, and the rest played on. */
export interface TimeOut {
  /** Which turn. It has no move. */
  turn: TurnNumber;
  /**
   * Whose time ran out.
   * @maxItems 8
   */
  seats: SeatNumber[];
}

/** A whole game in one document, which plays the same on any Parlor server. */
export interface Replay {
  /**
   * The version of this document's layout: 1, or 2 for a game with seats.
   * @isInt
   */
  format: number;
  /** Which game it is. */
  kind: KindName;
  /**
   * The version of the rules that it was played under.
   * @isInt
   */
  rulesVersion: number;
  /** Who played. */
  playerName: Name;
  /** What the world was made from. */
  seed: ShortText;
  /** The game's turn limit. */
  maxTurns: MaxTurns;
  /** The kind's options, as when a game is created. A saved diver appears as an `inventory`. */
  options: { [option: string]: unknown };
  /** The item bank, Pokédex or recipe book that the game used, whole. */
  content: { [part: string]: unknown };
  /**
   * Every move, in order.
   * @maxItems 20000
   */
  moves: MoveText[];
  /** Format 2: the seat whose replay this is, and that whoever imports it gets. */
  seat?: SeatNumber;
  /**
   * Format 2: who played.
   * @maxItems 8
   */
  seats?: SeatHolder[];
  /**
   * Format 2: the seat that made each move.
   * @maxItems 20000
   */
  movedBy?: SeatNumber[];
  /**
   * Format 2: the seats whose time ran out after the last move.
   * @maxItems 8
   */
  timedOut?: SeatNumber[];
  /**
   * Format 2: the time-outs before that, in order.
   * @maxItems 8
   */
  earlierTimeOuts?: TimeOut[];
  /** Format 2: true where the game ended before its seats were filled. */
  isCancelled?: boolean;
  /**
   * In a game that is not built in: lets an import check that the moves still lead to the same
   * game. It is ignored if you edit the setup or the moves.
   * @maxLength 200
   */
  checksum?: string;
}

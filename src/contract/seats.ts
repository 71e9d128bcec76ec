import type { Name, ShortText } from './common';

/**
 * A place in a game with seats, counted from 1.
 * @isInt
 * @minimum 1
 * @maximum 8
 */
export type SeatNumber = number;

/**
 * `bot` is the server's own player. `invite` keeps the seat for whoever is given its code. `open`
 * is for anyone who asks for a game with the same settings.
 */
export type Opponent = 'bot' | 'invite' | 'open';

/** How hard the bots search for a move, from 1 to 3. */
export type BotLevel = 1 | 2 | 3;

/**
 * The seconds that a seat has for each move, from when it gets the move.
 * @isInt
 * @minimum 5
 * @maximum 2592000
 */
export type MoveSeconds = number;

/** Who sits in one seat. */
export interface SeatHolder {
  /** Which seat. */
  seat: SeatNumber;
  /** Absent until the seat is taken, and once its player is deleted. */
  playerName?: Name;
  /** Whether the server plays it. */
  isBot: boolean;
}

/** One seat of a game, as everyone may know it. */
export interface Seat extends SeatHolder {
  /**
   * In a game with teams: which is this seat's, from 1. Teammates win or lose together.
   * @isInt
   */
  team?: number;
  /** Whether it has a move to make now. Several may have. */
  isActive: boolean;
  /** Present on the seat of a bot that is searching for its move, or waiting for its turn to search. */
  isThinking?: boolean;
  /** Present where it quit, ran out of time or was deleted while the game was in play. */
  hasLeft?: boolean;
  /** Once the game is over, where it keeps score. */
  score?: number;
  /**
   * Once the game has a result: from 1. Ties share a place, and those who left come last.
   * @isInt
   */
  place?: number;
  /** Present where it has asked for a rematch. */
  wantsRematch?: boolean;
}

/** A seat that is kept for someone. */
export interface Invite {
  /** Which seat. */
  seat: SeatNumber;
  /** Whoever sends it to `POST /v1/seats` first gets the seat. */
  code: string;
}

/** The seat to take: give `invite` or `table`. */
export interface NewSeat {
  /** The `code` of one of the game's `invites`. */
  invite?: ShortText;
  /** The `watchId` of a waiting table. */
  table?: ShortText;
  /** The default is the name of the player whose token you send, or else the kind's default. */
  playerName?: Name;
}

/**
 * The most seconds to wait.
 * @isInt
 * @minimum 0
 * @maximum 60
 */
export type WaitSeconds = number;

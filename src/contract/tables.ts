import type { Paged, Timestamp } from './common';
import type { KindName, MaxTurns } from './games';
import type { BotLevel, MoveSeconds, SeatHolder } from './seats';

/** A game with a seat that anyone may take. */
export interface Table {
  /** Send it as `table` to `POST /v1/seats`. */
  watchId: string;
  /** Which game it is. */
  kind: KindName;
  /**
   * The version of its rules.
   * @isInt
   */
  rulesVersion: number;
  /** The game ends at this turn. */
  maxTurns: MaxTurns;
  /** The kind's options, with their defaults filled in. */
  options: { [option: string]: unknown };
  /** The time for each move, where there is a clock. */
  moveSeconds?: MoveSeconds;
  /** The level of its bots, if they search. */
  botLevel?: BotLevel;
  /** Present, and false, where hints are turned off. */
  hints?: boolean;
  /** Who is there. The seats are dealt anew when the last is taken. */
  seats: SeatHolder[];
  /**
   * How many seats are open.
   * @isInt
   */
  freeSeats: number;
  /** When it is cancelled, if it has not filled. */
  deadline: Timestamp;
  /** When it was opened. */
  createdAt: Timestamp;
}

/** A page of waiting tables. */
export interface TableList extends Paged {
  /** Newest first. */
  items: Table[];
}

import type { Name, Timestamp } from './common';
import type { KindName } from './games';

/** Who is signing up. */
export interface NewPlayer {
  /** Any name; two players may share one. */
  name: Name;
}

/** A player and a token of theirs. */
export interface Credentials {
  /** Names the player. It is not a secret, and opens nothing. */
  id: string;
  /** The player's name. */
  name: Name;
  /** Send it as `Authorization: Bearer …`. It is shown only this once. */
  token: string;
}

/** A player's record in one kind of game. Forks, imports and cancelled games are not counted. */
export interface Tally {
  /** Which game. */
  kind: KindName;
  /**
   * Games started, and not deleted since.
   * @isInt
   */
  played: number;
  /**
   * How many of those were won.
   * @isInt
   */
  won: number;
}

/** Someone who owns games and divers. */
export interface Player {
  /** Names the player. */
  id: string;
  /** The player's name. */
  name: Name;
  /** Their id on the site that runs this server, where they are signed in with its accounts. */
  accountId?: string;
  /** When they signed up. */
  createdAt: Timestamp;
  /** One record for each kind of game. */
  games: Tally[];
}

import type { Name, Paged, RoundNumber, ShortText, Timestamp, TurnNumber } from './common';
import type { EndReason } from './events';
import type { Difficulty, KindName, MaxTurns, Progress, Status } from './games';

/** `shared`: a round is the same world for all. `separate`: each entrant has worlds of their own. */
export type Worlds = 'shared' | 'separate';

/** `open`: any player with the challenge's id may enter. `roster`: only those on its roster play. */
export type Entry = 'open' | 'roster';

/** The terms of a challenge. Only `title` and `kind` are required. */
export interface NewChallenge {
  /** What entrants see it called. */
  title: ShortText;
  /** Which game to play: any for one player. */
  kind: KindName;
  /** One of the kind's presets. Options and `maxTurns` given beside it win. */
  difficulty?: Difficulty;
  /** A round ends at this turn. The default is the preset's, or 20,000. */
  maxTurns?: MaxTurns;
  /** How many games each entrant plays. The default is 10. */
  rounds?: RoundNumber;
  /** The default is `shared`. */
  worlds?: Worlds;
  /** The default is `open`. */
  entry?: Entry;
  /** Whether entrants may ask for hints. The default is false. */
  hints?: boolean;
  /** When it closes by itself, with a time zone. The default is in 90 days. */
  closesAt?: Timestamp;
}

/** What can be changed in a challenge. What is left out stays. */
export interface ChallengeEdit {
  /** What entrants see it called. */
  title?: ShortText;
  /** When it closes by itself, with a time zone. Only while it is open. */
  closesAt?: Timestamp;
}

/** One test for many players. Its options are under the name of its kind. */
export interface Challenge {
  /** Lets anyone see its terms and leaderboard and, with open entry, enter. */
  id: string;
  /** What the organiser called it. */
  title: ShortText;
  /** Rounds are played only while it is `open`, and seeds are shown only once it is `closed`. */
  status: 'open' | 'closed';
  /** Which game is played. */
  kind: KindName;
  /**
   * The version of the rules that every round is played under.
   * @isInt
   */
  rulesVersion: number;
  /** The preset that its options were laid over. */
  difficulty: Difficulty;
  /** A round ends at this turn. */
  maxTurns: MaxTurns;
  /** How many games each entrant plays. */
  rounds: RoundNumber;
  /** Whether entrants play the same worlds. */
  worlds: Worlds;
  /** Who may play. */
  entry: Entry;
  /** Whether entrants may ask for hints. */
  hints: boolean;
  /** When it was made. */
  createdAt: Timestamp;
  /** When it closes, or closed. */
  closesAt: Timestamp;
  /** Whether the token that you sent is the organiser's. */
  isOrganiser: boolean;
  /** Present where the token that you sent is an entrant's. */
  ownEntry?: Entrant;
}

/** A page of challenges. */
export interface ChallengeList extends Paged {
  /** Newest first. */
  items: Challenge[];
}

/** How to enter. */
export interface NewRound {
  /** Your name on the leaderboard, if this call enters you. The default is your player's name. */
  name?: Name;
}

/** A player's place in one challenge. */
export interface Entrant {
  /** Names the entrant. It is not a secret, and opens nothing. */
  id: string;
  /** Unique in the challenge. Absent where a player who named themselves is deleted. */
  name?: Name;
  /** Whether this challenge's roster made their player. */
  isOnRoster: boolean;
  /**
   * How many rounds they have finished.
   * @isInt
   */
  played: number;
  /** When they entered, or were put on the roster. */
  createdAt: Timestamp;
}

/** A page of entrants. */
export interface EntrantList extends Paged {
  /** In the order that they entered. */
  items: Entrant[];
}

/** An entrant's new name. */
export interface EntrantEdit {
  /** Unique in the challenge, whatever the letter case. */
  name: Name;
}

/** Whom to add to the roster. */
export interface NewRoster {
  /**
   * Each unique in the challenge, whatever the letter case.
   * @minItems 1
   * @maxItems 500
   */
  names: Name[];
}

/** An entrant and the token of their player. */
export interface EntrantCredentials {
  /** The entrant's id. */
  id: string;
  /** The entrant's name. */
  name: Name;
  /** The entrant sends it as `Authorization: Bearer …`. It is shown only this once. */
  token: string;
}

/** Those who were added to the roster. */
export interface Roster {
  /** In the order given. */
  items: EntrantCredentials[];
}

/** One entrant's line of a leaderboard. A round counts once it is finished. */
export interface LeaderboardRow {
  /**
   * From 1. Ties share a rank. Absent for the organiser's own entry, which comes last.
   * @isInt
   */
  rank?: number;
  /** Names the entrant. */
  entrantId: string;
  /** Absent where a player who named themselves is deleted. */
  name?: Name;
  /**
   * Rounds finished.
   * @isInt
   */
  played: number;
  /**
   * Rounds won.
   * @isInt
   */
  won: number;
  /** From 0 to 100, over all of the challenge's rounds. One not finished counts as 0. */
  meanProgress: number;
  /** Of that mean, from the spread of the same rounds. 0 in a challenge of one round. */
  standardError: number;
  /**
   * Over all of the challenge's rounds. One not won counts as `maxTurns`.
   * @isInt
   */
  totalTurns: number;
}

/** A page of a leaderboard. */
export interface Leaderboard extends Paged {
  /** By highest `meanProgress`, then by fewest `totalTurns`. */
  items: LeaderboardRow[];
}

/** How one round of one entrant stands. */
export interface RoundResult {
  /** Names the entrant. */
  entrantId: string;
  /** Absent where a player who named themselves is deleted. */
  name?: Name;
  /** Which round. */
  round: RoundNumber;
  /** Whether its game is in play, or how it came out. */
  status: Status;
  /** Why, where `status` is `ended`. */
  endReason?: EndReason;
  /** How far the entrant has come. */
  progress: Progress;
  /** How many moves they have played. */
  turn: TurnNumber;
  /** When they last moved, or else began it. */
  updatedAt: Timestamp;
  /** Lets anyone watch the game. Absent once the game is deleted. */
  watchId?: string;
}

/** A page of results. */
export interface RoundResultList extends Paged {
  /** By entrant, in the order that they entered, and then by round. */
  items: RoundResult[];
}

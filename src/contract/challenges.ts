import type { Name, Paged, RoundNumber, ShortText, Timestamp, TurnNumber } from './common';
import type { EndReason } from './events';
import type { Difficulty, KindName, MaxTurns, Progress, Status } from './games';
import type { MoveSeconds, SeatNumber } from './seats';

/** `shared`: a round is the same world for all. `separate`: each entrant has worlds of their own. */
export type Worlds = 'shared' | 'separate';

/** `open`: any player with the challenge's id may enter. `roster`: only those on its roster play. */
export type Entry = 'open' | 'roster';

/**
 * `ladder`: play whoever else is waiting, up to `rounds` games each. `round-robin`: everyone on the
 * roster meets everyone, two at a table.
 */
export type PairingSystem = 'ladder' | 'round-robin';

/**
 * How often each pair meets in a round-robin, with the seats swapped from one game to the next.
 * @isInt
 * @minimum 1
 * @maximum 100
 */
export type GamesPerPair = number;

/** The settings of a challenge. Only `title` and `kind` are required. */
export interface NewChallenge {
  /** What entrants see it called. */
  title: ShortText;
  /** Which game to play: any. One with seats makes the challenge a league. */
  kind: KindName;
  /** One of the kind's presets. Any options or `maxTurns` that you also give override it. */
  difficulty?: Difficulty;
  /** A round ends at this turn. The default is the preset's, or 20,000. */
  maxTurns?: MaxTurns;
  /**
   * How many games each entrant plays: up to 100, or 10,000 in a ladder. The default is 10. Leave
   * it out for a round-robin, whose rounds follow from its roster.
   */
  rounds?: RoundNumber;
  /** The default is `shared`. A league's are `separate`. */
  worlds?: Worlds;
  /** The default is `open`. A round-robin's is `roster`. */
  entry?: Entry;
  /** Whether entrants may ask for hints. The default is false. */
  hints?: boolean;
  /** When it closes by itself, with a time zone. The default is in 90 days. */
  closesAt?: Timestamp;
  /** In a league: who plays whom. The default is `ladder`. */
  pairingSystem?: PairingSystem;
  /** In a round-robin: how often each pair meets. The default is 2. */
  gamesPerPair?: GamesPerPair;
  /** In a league: the seats at each table. The default is the game's fewest. */
  seatCount?: SeatNumber;
  /** In a league: the time for each move. Running out loses. The default is 300. */
  moveSeconds?: MoveSeconds;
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
  /**
   * Anyone who has this id can see the settings and the leaderboard, and can enter if entry is
   * open.
   */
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
  /** The preset that it was created with. Its own options override the preset's. */
  difficulty: Difficulty;
  /** A round ends at this turn. */
  maxTurns: MaxTurns;
  /** How many games each entrant plays. In a round-robin it follows the roster. */
  rounds: RoundNumber;
  /** Whether entrants play the same worlds. */
  worlds: Worlds;
  /** Who may play. */
  entry: Entry;
  /** Whether entrants may ask for hints. */
  hints: boolean;
  /** Present in a league, which is a challenge whose game has seats: who plays whom. */
  pairingSystem?: PairingSystem;
  /** In a round-robin: how often each pair meets. */
  gamesPerPair?: GamesPerPair;
  /** In a league: the seats at each table. */
  seatCount?: SeatNumber;
  /** In a league: the time for each move. */
  moveSeconds?: MoveSeconds;
  /** When it was made. */
  createdAt: Timestamp;
  /** When it closes, or closed. */
  closesAt: Timestamp;
  /** Whether the token that you sent is the organiser's. */
  isOrganiser: boolean;
  /** Present where the token that you sent is an entrant's. */
  ownEntry?: Entrant;
  /** Present, and true, where the organiser has removed the entrant whose token you sent. */
  wasRemoved?: boolean;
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
  /** In a league: their estimated strength, which starts at 1500. */
  rating?: number;
  /** In a league: how uncertain `rating` is. It starts at 500. */
  ratingDeviation?: number;
  /** In a league, while they sit at a table that has yet to fill: when it opened. */
  waitingSince?: Timestamp;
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
  /**
   * In a league: games drawn.
   * @isInt
   */
  drawn?: number;
  /**
   * In a league: games lost.
   * @isInt
   */
  lost?: number;
  /** In a league: 1 for each win, and a half for each draw. */
  points?: number;
  /** In a league: their estimated strength, which starts at 1500. */
  rating?: number;
  /** In a league: how uncertain `rating` is. It starts at 500. */
  ratingDeviation?: number;
  /**
   * From 0 to 100, over all of the challenge's rounds. One not finished counts as 0. In a league,
   * over the games played.
   */
  meanProgress: number;
  /** The standard error of `meanProgress`. It is 0 in a challenge of one round. */
  standardError: number;
  /**
   * Over the same rounds. One not won counts as `maxTurns`.
   * @isInt
   */
  totalTurns: number;
}

/** A page of a leaderboard. */
export interface Leaderboard extends Paged {
  /**
   * By highest `meanProgress`, then by fewest `totalTurns`. In a round-robin, by `points`. In a
   * ladder, by `rating` less twice `ratingDeviation`.
   */
  items: LeaderboardRow[];
}

/** Another entrant in a league's game. */
export interface RoundOpponent {
  /** Names the entrant. */
  entrantId: string;
  /** Absent where they are removed, or where a player who named themselves is deleted. */
  name?: Name;
  /** Where they sat. */
  seat: SeatNumber;
  /** Where they came, once the game has a result. */
  place?: SeatNumber;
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
  /** Why the game stopped, if `status` is `ended`. */
  endReason?: EndReason;
  /** How far the entrant has come. In a league, 0 until the game has a result. */
  progress: Progress;
  /** How many moves they have played. */
  turn: TurnNumber;
  /** When its game last moved, or else began. */
  updatedAt: Timestamp;
  /** Lets anyone watch the game. Absent once the game is deleted. */
  watchId?: string;
  /** In a league: where the entrant sat. */
  seat?: SeatNumber;
  /** In a league: who else played, by seat. */
  opponents?: RoundOpponent[];
  /** Once a league's game has a result: where the entrant came, from 1. Ties share a place. An annulled game has none. */
  place?: SeatNumber;
  /** With `place`: 1 for a win, a half for a draw, and 0 for a loss. */
  points?: number;
  /** With `place`: the entrant's rating after this game. */
  rating?: number;
  /** With `place`: what this game added to their rating. */
  ratingChange?: number;
}

/** A page of results. */
export interface RoundResultList extends Paged {
  /** By entrant, in the order that they entered, and then by round. */
  items: RoundResult[];
}

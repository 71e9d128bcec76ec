import type { Standing, StoredGame } from '../games/types';
import type { Page, PageRequest } from '../pages';

export interface LeagueTerms {
  readonly pairingSystem: 'ladder' | 'round-robin';
  /** Only of a round-robin. */
  readonly gamesPerPair?: number;
  readonly seatCount: number;
  readonly moveSeconds: number;
}

export interface StoredChallenge {
  readonly id: string;
  /** Absent once they are deleted. */
  readonly organiserId?: string;
  readonly title: string;
  readonly kind: string;
  readonly rulesVersion: number;
  readonly difficulty: string;
  readonly maxTurns: number;
  readonly options: object;
  readonly contentId?: string;
  readonly rounds: number;
  readonly worlds: 'shared' | 'separate';
  readonly entry: 'open' | 'roster';
  readonly hints: boolean;
  readonly league?: LeagueTerms;
  /** Raised whenever a league seats someone or its roster changes. */
  readonly revision: number;
  /** The key from which its seeds are made. */
  readonly secret: string;
  readonly createdAt: number;
  readonly closesAt: number;
  /** Whether its closing has begun, after which no round begins and `closesAt` stays. */
  readonly isClosing: boolean;
  /** Whether its rounds have been ended, which is done some time after `closesAt`. */
  readonly isClosed: boolean;
}

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
}

export interface LeagueStanding extends Rating {
  /** What the league ranks by. */
  readonly score: number;
}

export interface NewEntrant {
  readonly id: string;
  readonly challengeId: string;
  readonly playerId: string;
  readonly name: string;
  readonly isOnRoster: boolean;
  readonly isRanked: boolean;
  /** Only in a league. */
  readonly standing?: LeagueStanding;
  readonly createdAt: number;
}

/** Sums over finished rounds. */
export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly progressSum: number;
  readonly progressSquares: number;
  /** How far under the turn limit the won rounds were. */
  readonly turnsSaved: number;
}

/**
 * What became of the games of one who left a round-robin: none counts, or the rest are lost. One
 * who left before its first game has `withdrawn`.
 */
export type Dropout = 'withdrawn' | 'annulled' | 'forfeited';

export interface StoredEntrant extends Omit<NewEntrant, 'playerId' | 'name'>, Totals {
  readonly playerId?: string;
  readonly name?: string;
  readonly isRemoved: boolean;
  readonly dropout?: Dropout;
}

export interface StoredOpponent {
  readonly entrantId: string;
  readonly name?: string;
  readonly seat: number;
  readonly place?: number;
}

export interface StoredResult extends Standing {
  readonly entrantId: string;
  readonly name?: string;
  readonly round: number;
  readonly progress: number;
  readonly updatedAt: number;
  /** Absent once the game is deleted. */
  readonly watchId?: string;
  /** The rest is of a league's game. */
  readonly seat?: number;
  readonly opponents?: StoredOpponent[];
  readonly place?: number;
  readonly rating?: number;
  readonly ratingChange?: number;
}

export interface RoundInPlay {
  readonly entrantSeq: number;
  /** Of its game, in a league. */
  readonly sharedId: string | null;
}

/** Lists leave out removed entrants. */
/** With the entries that the player has in these challenges. */
export type ChallengePage = Page<StoredChallenge> & { readonly entries: StoredEntrant[] };

export interface ChallengeQueries {
  findChallenge(id: string): Promise<StoredChallenge | undefined>;
  /** Those that the player organises or has entered, newest first. */
  listChallenges(playerId: string, page: PageRequest): Promise<ChallengePage>;
  /** The ids of those whose time has come, and which are not yet closed: all, or a player's. */
  listDueChallenges(now: number, playerId?: string): Promise<string[]>;
  /** Clears away those that are deleted, or that one, and yields between its small commits. */
  purgeChallenges(id?: string): AsyncIterable<number>;
  isFromRoster(playerId: string): Promise<boolean>;
  /** Whether the player has no game, saved diver or challenge outside this challenge. */
  isOnlyIn(challengeId: string, playerId: string): Promise<boolean>;

  findEntrant(challengeId: string, id: string): Promise<StoredEntrant | undefined>;
  findEntrantByPlayer(challengeId: string, playerId: string): Promise<StoredEntrant | undefined>;
  /** By that name, or one that looks like it. */
  findEntrantByName(challengeId: string, name: string): Promise<StoredEntrant | undefined>;
  /** Oldest first. */
  listEntrants(challengeId: string, page: PageRequest): Promise<Page<StoredEntrant>>;
  /** Best first, and the unranked last. */
  rankEntrants(challenge: StoredChallenge, offset: number, limit: number): Promise<StoredEntrant[]>;
  countEntrantsAhead(entrant: StoredEntrant): Promise<number>;

  /** By entrant, removed ones too. */
  listRoundsInPlay(challengeId: string, limit: number): Promise<RoundInPlay[]>;
  findResult(entrantId: string, round: number): Promise<StoredResult | undefined>;
  /** By entrant and round. */
  listResults(
    challengeId: string,
    entrantId: string | undefined,
    page: PageRequest,
  ): Promise<Page<StoredResult>>;
}

/** A player that a roster makes, for an entrant who has no token yet. */
export interface RosterPlayer {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
  readonly createdAt: number;
}

export type ChallengeChange =
  | { type: 'addChallenge'; challenge: StoredChallenge }
  | { type: 'editChallenge'; challengeId: string; title?: string; closesAt?: number }
  /** Holds only while it is open, and keeps it so until the commit is done. */
  | { type: 'keepOpen'; challengeId: string }
  /** Holds only while it is not closed and its `closesAt` is the same. */
  | { type: 'beginClosing'; challenge: StoredChallenge; at: number }
  /** Ends them as they stand. */
  | { type: 'stopRounds'; challengeId: string; rounds: readonly RoundInPlay[] }
  /** Holds only while no round is in play and no table waits. */
  | { type: 'finishClosing'; challengeId: string }
  /** Hides it, for `purgeChallenges` to clear away. */
  | { type: 'deleteChallenge'; challengeId: string }
  /** Holds only while the player and the name are new to the challenge. */
  | { type: 'addEntrant'; entrant: NewEntrant; rosterPlayer?: RosterPlayer }
  /** Holds only while the name is free. `watchId` is of their round in play, whose readers it wakes. */
  | { type: 'renameEntrant'; entrant: StoredEntrant; name: string; watchId?: string }
  | { type: 'removeEntrant'; entrantId: string }
  /** Holds only while the player has nothing outside the challenge. */
  | { type: 'keepOnlyIn'; challengeId: string; playerId: string }
  /** Holds only while the entrant is not removed and has not begun that round. */
  | { type: 'addRound'; entrantId: string; round: number; game: StoredGame };

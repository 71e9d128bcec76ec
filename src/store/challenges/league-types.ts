import type { Standing } from '../games/types';
import type {
  Dropout,
  LeagueStanding,
  LeagueTerms,
  StoredChallenge,
  StoredEntrant,
  Totals,
} from './types';

/** A challenge whose game has seats. */
export interface League extends StoredChallenge {
  readonly league: LeagueTerms;
}

export const isLeague = (challenge: StoredChallenge): challenge is League =>
  challenge.league !== undefined;

/** An entrant at a table that has yet to fill. */
export interface WaitingEntrant {
  readonly entrantId: string;
  readonly playerId: string;
  readonly rating: number;
  /** Their seat's id, and the table's. */
  readonly gameId: string;
  readonly sharedId: string;
  readonly since: number;
}

export interface Meeting {
  readonly opponentId: string;
  /** Where the entrant sat, and not the opponent. */
  readonly seat: number;
}

export interface SeatedEntrant extends StoredEntrant {
  readonly seat: number;
}

/** What one game did for one entrant. */
export interface SeatResult extends Pick<Standing, 'status' | 'endReason'> {
  readonly seat: number;
  readonly place: number;
  readonly progress: number;
  readonly ratingChange: number;
  readonly entrantId: string;
  /** With this game counted. */
  readonly totals: Totals;
  readonly standing: LeagueStanding;
}

export interface LeagueQueries {
  /** The shared ids of its waiting tables, oldest first. */
  listLeagueTables(challengeId: string, limit: number): Promise<string[]>;
  /** At the oldest table first. */
  listWaiting(challengeId: string): Promise<WaitingEntrant[]>;
  /** `gameId` is their seat, while they are playing in it. */
  findLastRound(entrantId: string): Promise<{ round: number; gameId?: string } | undefined>;
  /** In the rounds after that one, latest first. */
  listMeetings(entrantId: string, afterRound: number): Promise<Meeting[]>;
  /** Whether enough others have a player, and games left that they could play with this one. */
  hasOpponentsLeft(league: League, entrantId: string): Promise<boolean>;
  /** Those who play in a game, removed ones too, oldest first. */
  listSeated(sharedId: string): Promise<SeatedEntrant[]>;
  /** Where they sat in their latest rounds, latest first. */
  listSeats(entrantId: string): Promise<number[]>;
  /** How many were on the roster before them. It does not change once the league has begun. */
  rosterIndexOf(challengeId: string, entrantId: string): Promise<number>;
  /** Those who have not dropped out of a round-robin, and those who have forfeited. */
  countRoster(challengeId: string): Promise<{ present: number; forfeited: number }>;
  hasBegun(challengeId: string): Promise<boolean>;
  /** The ids of the entrants whose players have been deleted, and who have yet to drop out. */
  listPlayerless(challengeId: string): Promise<string[]>;
  /** The id of the challenge whose roster made the player. */
  findRosterOf(playerId: string): Promise<string | undefined>;
}

export type LeagueChange =
  /** Holds only while nobody has been seated, added or removed since the league was read. */
  | { type: 'reviseLeague'; league: League; rounds?: number }
  /** Begins the next round of everyone at a table that has just filled. */
  | { type: 'beginRounds'; challengeId: string; sharedId: string; at: number }
  /** For a seat that has left a game which goes on. */
  | { type: 'loseRound'; sharedId: string; seat: number }
  /** Holds only while none of these entrants has finished another game since they were read. */
  | {
      type: 'recordResults';
      sharedId: string;
      game: Standing;
      at: number;
      results: readonly SeatResult[];
    }
  /** Takes an entrant out of a round-robin, and changes the totals of their opponents. */
  | { type: 'dropOut'; league: League; entrantId: string; dropout: Dropout }
  | { type: 'awardForfeits'; league: League; entrantId: string; games: number }
  /** Ends a game with no result. */
  | { type: 'stopLeagueGame'; sharedId: string; turn: number };

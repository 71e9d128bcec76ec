import type { EngineEvent } from '../../engines/kit';
import type { Snapshot, Standing } from '../../engines/kit/snapshot';
import type { Status } from '../../engines/kit/types';
import type { Page, PageRequest } from '../pages';

export type { Standing };

export interface GameHeader {
  readonly id: string;
  readonly watchId: string;
  readonly ownerId?: string;
  readonly kind: string;
  readonly playerName: string;
  readonly label?: string;
  readonly seed: string;
  readonly maxTurns: number;
  readonly rulesVersion: number;
  readonly origin: 'new' | 'round' | 'fork' | 'import';
  /** Those that the game was made with. */
  readonly aids: ('chosen-seed' | 'head-start' | 'forked' | 'imported')[];
  readonly createdAt: number;
  /** Only where they were turned off. */
  readonly hints?: false;
}

export interface Seating {
  readonly moveSeconds?: number;
  readonly botLevel?: 1 | 2 | 3;
  readonly seats: readonly StoredSeat[];
  /** While it is there, nobody sees more than a spectator. It goes when the last seat is taken. */
  readonly table?: Table;
  /** The watch id of the next game, once someone has asked for one. */
  readonly rematch?: string;
  /** While it is there, a bot's search is due, and no person gets the move. */
  readonly botTurn?: BotTurn;
  /** What the bots have used of their limits, since the turn at which the latest request began. */
  readonly searched?: { readonly fromTurn: number; readonly ms: number };
  /** Hashes that tell who started a game with bots, and from where. Its searches wait in their turn. */
  readonly starter?: { readonly key: string; readonly address: string };
}

export interface BotTurn {
  readonly seat: number;
  /** The other bots that move before any person gets the move. */
  readonly next: readonly number[];
  /** The seats whose requests stay open until the bots have moved. */
  readonly waiting: readonly number[];
  /** Whether a try at it has failed. Nobody waits for the next. */
  readonly hasFailed?: boolean;
}

/** What a game waits for, where strangers or a rematch are to fill its seats. */
export interface Table {
  /** When it is cancelled. */
  readonly deadline?: number;
  /** The same for all tables that one request could take a seat at. */
  readonly key?: string;
  /** As they were asked for, since those that `start` settled may be secret. */
  readonly options?: object;
  /** The watch id of the game before. A rematch's seats are not dealt. */
  readonly rematchOf?: string;
}

/** Not before its invitations are taken, since a code that is never handed out would strand them. */
export const isOpenToStrangers = ({ seats }: Seating): boolean =>
  seats.some(({ isFree }) => isFree) && !seats.some(({ invite }) => invite);

export interface StoredSeat {
  /** Absent in an empty seat, and once the player is deleted. */
  readonly playerName?: string;
  readonly playerId?: string;
  readonly isBot?: boolean;
  /** Whether its holder started the game. Release 1.1 stored none, and seat 1 always had. */
  readonly isHost?: boolean;
  /** The code that takes the seat, until it is taken. */
  readonly invite?: string;
  /** Whether its holder came to a table by invitation, and so plays beside the host. */
  readonly isInvited?: boolean;
  /** Empty, at a table. */
  readonly isFree?: boolean;
  /** Whether its holder has deleted it. */
  readonly hasLeft?: boolean;
  /** The id of its holder's seat in the rematch. */
  readonly rematchId?: string;
  /** The turn of its latest move of its own. */
  readonly lastTurn?: number;
  /** How many moves the clock has played for it since then. */
  readonly defaultMoves?: number;
  /** While it has a move: the first turn at which it had this same choice to make. */
  readonly choiceSince?: number;
  /** Of a person, so that a list of games calls no hook. Release 1.2 stored none. */
  readonly progress?: number;
  readonly deadline?: number;
}

export interface GameSetup {
  readonly contentId?: string;
  readonly options: unknown;
  readonly layout: unknown;
}

/** The one `endReason` that no turn in the log accounts for. */
export const CHALLENGE_CLOSED = 'challenge-closed';

export const CLOSING = [
  { type: 'ended', message: 'The challenge has closed.', reason: CHALLENGE_CLOSED },
];

/** A game's place in a challenge, and how that challenge stands. */
export interface GameRound {
  readonly challengeId: string;
  readonly round: number;
  readonly rounds: number;
  readonly hints: boolean;
  readonly closesAt: number;
  /** Set where its closing is due, and could not be stored. */
  readonly isClosing?: boolean;
  readonly isClosed: boolean;
  /** Only in a league. */
  readonly pairingSystem?: 'ladder' | 'round-robin';
  /** As it is now, which is not the header's if the organiser has changed it. */
  readonly entrantName?: string;
}

export interface ListedGame {
  readonly header: GameHeader;
  /** Absent once the challenge is deleted. */
  readonly round?: GameRound;
  readonly snapshot: Standing;
  /** A whole number from 0 to 100. A game that has not moved since release 1.0.0 has none. */
  readonly progress?: number;
  /** The turn that the game stood at when it was first forked. */
  readonly forkedAtTurn?: number;
  /** The watch id of the fork in which play went on. */
  readonly continuedAs?: string;
  readonly updatedAt: number;
  readonly seating?: Seating;
  readonly seat?: number;
}

export type ListedSeat = ListedGame & { readonly seating: Seating };

export type ListedTable = Pick<ListedSeat, 'header' | 'seating'>;

interface WholeGame extends ListedGame {
  readonly setup: GameSetup;
  readonly snapshot: Snapshot;
  readonly stateVersion: number;
  readonly revision: number;
}

export interface SoloGame extends WholeGame {
  readonly seating?: undefined;
  readonly seat?: undefined;
}

/** A game with seats. Its header is that of one seat or else, with no `seat`, the spectators'. */
export interface SeatedGame extends WholeGame {
  readonly seating: Seating;
  /** The id of the row that has the state and the log. */
  readonly sharedId: string;
  readonly seat?: number;
}

export type StoredGame = SoloGame | SeatedGame;

/** The id under which a game's state and log are kept. */
export const stateIdOf = (game: StoredGame): string =>
  game.seating ? game.sharedId : game.header.id;

export interface Turn {
  readonly turn: number;
  readonly move: string;
  readonly events: readonly EngineEvent[];
  readonly at: number;
  /** With seats: who moved, and whether in secret; or else whose time ran out. */
  readonly seat?: number;
  readonly sealed?: boolean;
  readonly timedOut?: readonly number[];
  /** Whether the move was played for a seat whose time had run out. */
  readonly isDefault?: boolean;
  /** Whether it ends a game whose seats were never filled. */
  readonly isCancelled?: boolean;
}

export interface GameFilter {
  readonly id?: string;
  readonly kind?: string;
  readonly status?: Status;
  readonly label?: string;
  readonly myTurn?: boolean;
}

export interface GameCount {
  readonly kind: string;
  readonly played: number;
  readonly won: number;
}

export interface GameVersion {
  readonly id: string;
  /** Differs after each change to the game. */
  readonly version: string;
  readonly updatedAt: number;
}

export interface GameQueries {
  findGame(id: string): Promise<StoredGame | undefined>;
  /** Quicker, but may be out of date where the game was deleted, or the seat has left its table. */
  findGameHeader(id: string): Promise<GameHeader | undefined>;
  findWatchedGame(watchId: string): Promise<StoredGame | undefined>;
  /** Newest first. */
  listGames(ownerId: string, filter: GameFilter, page: PageRequest): Promise<Page<ListedGame>>;
  /** Of a player's newest games, and of far more of those in play. Oldest first. */
  listGameVersions(ownerId: string): Promise<GameVersion[]>;
  findGameVersion(id: string): Promise<GameVersion | undefined>;
  /** Forks, imports and cancelled games are not counted. */
  countGames(ownerId: string): Promise<GameCount[]>;
  /** Both ends included. Empty where the game is gone. */
  readTurns(gameId: string, from: number, to: number): Promise<Turn[]>;
  /** The oldest table with that key at which the player, if any, has no seat. */
  findTable(key: string, playerId?: string): Promise<string | undefined>;
  /** The tables that anyone may join, newest first. */
  listTables(kind: string | undefined, page: PageRequest): Promise<Page<ListedTable>>;
  /** The shared ids of some games whose seats bear the player's name. */
  listGamesNaming(playerId: string, limit: number): Promise<string[]>;
  /** Spares rounds. Deletes in small batches, and yields the size of each. */
  deleteIdleGames(before: number): AsyncIterable<number>;
}

export type GameChange =
  | { type: 'addGame'; game: StoredGame; turns: readonly Turn[] }
  /** Holds only while the stored revision is the one before `game.revision`. */
  | { type: 'advanceGame'; game: StoredGame; turns: readonly Turn[] }
  /** Holds only while the game is at that revision. */
  | { type: 'addSeat'; game: SeatedGame }
  /** Leaves the game with the other seats. */
  | { type: 'deleteSeat'; game: SeatedGame }
  /** `order` has the new number of each seat. */
  | { type: 'dealSeats'; game: SeatedGame; order: readonly number[] }
  /** For a table that was just added. Holds only while `findTable` finds no other. */
  | { type: 'openTable'; game: SeatedGame; key: string }
  /** For a game whose seats have just lost that player's name. `playerName` is the one to keep. */
  | { type: 'forgetPlayer'; game: SeatedGame; playerId: string; playerName: string }
  /** With all its seats. Holds only while the game is at that revision. */
  | { type: 'deleteSharedGame'; game: SeatedGame }
  | { type: 'markForked'; game: StoredGame; continuedAs?: string }
  /** Given a revision, holds only while the game is at it. */
  | { type: 'deleteGame'; game: ListedGame; revision?: number };

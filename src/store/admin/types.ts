import type { Status } from '../../engines/kit/types';

export interface KindUsage {
  readonly kind: string;
  readonly games: number;
  readonly playing: number;
  readonly ownerless: number;
  readonly turns: number;
}

export interface Usage {
  readonly players: number;
  readonly challenges: number;
  readonly divers: number;
  readonly uploads: number;
  readonly uploadBytes: number;
  readonly kinds: KindUsage[];
}

export interface PlayerUsage {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  readonly games: number;
  readonly turns: number;
  readonly divers: number;
  readonly playedAt: number | null;
}

export interface GameUsage {
  readonly id: string;
  readonly watchId: string;
  readonly ownerId: string | null;
  readonly kind: string;
  readonly status: Status;
  readonly turn: number;
  readonly playerName: string;
  readonly label: string | null;
  readonly updatedAt: number;
}

export interface DiverUsage {
  readonly id: string;
  readonly ownerId: string | null;
  readonly name: string;
  readonly depth: number;
  readonly savedAt: number;
}

export interface UploadUsage {
  readonly id: string;
  readonly bytes: number;
  readonly games: number;
  readonly divers: number;
  readonly challenges: number;
  readonly uploadedAt: number;
}

export const PLAYER_ORDERS = ['newest', 'games', 'turns'] as const;

/** Each field that is given narrows the list. */
export interface Search {
  readonly limit: number;
  readonly id?: string;
}

export interface PlayerSearch extends Search {
  readonly sort?: (typeof PLAYER_ORDERS)[number];
}

export interface DiverSearch extends Search {
  readonly ownerId?: string;
  readonly uploadId?: string;
}

export interface GameSearch extends DiverSearch {
  readonly kind?: string;
  readonly status?: Status;
  readonly label?: string;
  readonly idleSince?: number;
}

/** What a prune deletes, in order: each may leave more of the later ones unused. */
export const PRUNABLE = ['challenges', 'games', 'divers', 'uploads'] as const;
export type Prunable = (typeof PRUNABLE)[number];

export interface Pruning {
  readonly subjects: readonly Prunable[];
  readonly before: number;
  readonly keptUploads: readonly string[];
}

/** An operator's view across all owners. These may read a whole table. */
export interface AdminQueries {
  usage(): Promise<Usage>;
  playerNames(): Promise<{ id: string; name: string }[]>;
  searchPlayers(search: PlayerSearch): Promise<PlayerUsage[]>;
  /** Newest first. */
  searchGames(search: GameSearch): Promise<GameUsage[]>;
  /** Newest first. */
  searchDivers(search: DiverSearch): Promise<DiverUsage[]>;
  /** Largest first. */
  searchUploads(search: Search): Promise<UploadUsage[]>;
  /** How many would go, once the subjects before this one had. */
  countPrunable(subject: Prunable, pruning: Pruning): Promise<number>;
  /** Deletes in small batches, and yields the size of each. */
  prune(subject: Prunable, pruning: Pruning): AsyncIterable<number>;
}

/** A database's room on disk. */
export interface Space {
  bytes(): Promise<number>;
  /** Frees the room that deleted records took. */
  vacuum(): Promise<void>;
}

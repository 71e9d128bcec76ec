import type { CommitResult } from '../commit';

export type Value = string | number | null;

/** SQL that every database understands, with a `?` for each value. */
export interface Query<Row = unknown> {
  readonly sql: string;
  readonly values: readonly Value[];
  /** Never set: it only carries the type of a row. */
  readonly row?: Row;
}

export interface Statement extends Query {
  /** Changing no row makes the whole commit a `conflict`. */
  readonly isGuard?: boolean;
  /** Whose watchers are woken after the commit: watch ids, players' ids, or `EVERY_GAME`. */
  readonly wakes?: readonly string[];
  /** Commits that name the same lock take turns from here on, as all do in SQLite. */
  readonly lock?: string;
}

export interface Database {
  query<Row>(query: Query<Row>): Promise<Row[]>;
  commit(statements: readonly Statement[]): Promise<CommitResult>;
}

/** What a database must do to hold a store. */
export interface Driver extends Database {
  /** Tells other processes that a game changed. */
  announce(watchId: string): void;
  close(): Promise<void>;
}

/** Read by `code`, since a driver's errors are not always `instanceof Error` under jest. */
export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';

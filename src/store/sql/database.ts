import type { CommitResult } from '../store';

export type Value = string | number | null;

/** SQL that every database understands, with a `?` for each value. */
export interface Statement {
  readonly sql: string;
  readonly values: readonly Value[];
  /** Changing no row makes the whole commit a `conflict`. */
  readonly isGuard?: boolean;
}

/** What a database must do to hold a `SqlStore`. Its failures are `StoreUnavailable`. */
export interface Database {
  query<Row>(sql: string, values: readonly Value[]): Promise<Row[]>;
  commit(statements: readonly Statement[]): Promise<CommitResult>;
  /** Tells other processes that a game changed, or with no id that any may have. */
  announce(watchId?: string): void;
  close(): Promise<void>;
}

/** Read by `code`, since a driver's errors are not always `instanceof Error` under jest. */
export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';

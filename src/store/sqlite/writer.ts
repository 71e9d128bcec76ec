import type Sqlite from 'better-sqlite3';
import type { CommitResult } from '../commit';
import { codeOf, type Statement } from '../sql/database';
import { whenUnlocked } from './locks';
import { preparing } from './statements';

export type Write = readonly Statement[];

/** Plain data, since an error loses its `code` on the way from one thread to another. */
export interface Failure {
  readonly message: string;
  /** The write itself is wrong, and would fail again. */
  readonly isFault: boolean;
}

export type WriteResult = CommitResult | Failure;

export interface Writer {
  /** Commits the writes in one transaction, and so with one wait for the disk. */
  commit(writes: readonly Write[]): Promise<WriteResult[]>;
  /** Moves when another connection commits, or is undefined while it cannot be read. */
  dataVersion(): Promise<unknown>;
  close(): Promise<void>;
}

/** What has no code is better-sqlite3's refusal of a value. */
const FAULT = /^(SQLITE_(CONSTRAINT|MISMATCH|TOOBIG|RANGE)|$)/;

class Conflict extends Error {}

export function createWriter(connection: Sqlite.Database): Writer {
  const prepare = preparing(connection);

  // Inside another, such a transaction is a savepoint.
  const applyWhole = connection.transaction((write: Write) => {
    for (const { sql, values, isGuard } of write) {
      if (prepare(sql).run(values).changes === 0 && isGuard) throw new Conflict();
    }
  });

  function apply(write: Write): WriteResult {
    try {
      applyWhole(write);
      return 'committed';
    } catch (error) {
      // Some errors, such as a full disk, make SQLite undo the other writes too.
      if (!connection.inTransaction) throw error;
      if (error instanceof Conflict) return 'conflict';
      if (codeOf(error) === 'SQLITE_CONSTRAINT_FOREIGNKEY') return 'orphaned';
      return { message: (error as Error).message, isFault: FAULT.test(codeOf(error)) };
    }
  }

  const applyEach = connection.transaction((writes: readonly Write[]) => writes.map(apply));

  /** Savepoints cost, so each write gets one only after some write has spoiled the group. */
  function applyAll(writes: readonly Write[]): WriteResult[] {
    try {
      applyWhole.immediate(writes.flat());
      return writes.map(() => 'committed');
    } catch (error) {
      if (!FAULT.test(codeOf(error))) throw error;
      return applyEach.immediate(writes);
    }
  }

  return {
    commit: (writes) =>
      whenUnlocked(() => applyAll(writes)).catch((error: unknown) =>
        writes.map(() => ({ message: (error as Error).message, isFault: false })),
      ),
    dataVersion: () =>
      whenUnlocked(() => prepare('PRAGMA data_version').pluck().get()).catch(() => undefined),
    close: () => Promise.resolve(void connection.close()),
  };
}

import { StoreUnavailable, type CommitResult } from '../commit';
import { Batcher } from '../../common/batcher';
import { codeOf, type Driver, type Query, type Statement } from '../sql/database';
import { partsOf } from '../sql/parts';
import type { Waker } from '../sql/wakeups';
import { BEGIN, inTransaction, migrateWithin } from './connect';
import { Notifier } from './notifier';
import { QUERY_TIMEOUT_MS, Sessions, type Send } from './sessions';

const COMMITS_AT_ONCE = 2;
const READS_AT_ONCE = 2;
/** A group soon gives up on a row that is locked, so that only the write which needs it waits. */
const GROUP_LOCK_TIMEOUT_MS = 100;

/** By SQLSTATE: bad data, a broken constraint, a limit passed, or a trigger's refusal. */
const FAULT = /^(22|23|54|P0)/;
/** A deadlock, or too long a wait. */
const CONTENTION = /^(40001|40P01|55P03|57014)$/;

const FOREIGN_KEY_VIOLATION = '23503';

type Write = readonly Statement[];

export async function openPostgres(url: string, wakeups: Waker): Promise<Driver> {
  await inTransaction(url, migrateWithin);
  return new PostgresDatabase(url, wakeups);
}

/**
 * Writes that arrive together share a transaction, and reads a round trip. Where one of them spoils
 * that, each is run again alone and gets its own result.
 */
class PostgresDatabase implements Driver {
  private readonly sessions;
  private readonly notifier;
  private readonly writes = new Batcher(COMMITS_AT_ONCE, (writes: Write[]) =>
    this.commitTogether(writes),
  );
  /** By their SQL, so that a quick read never waits behind a slow sort of read. */
  private readonly reads = new Map<string, Batcher<Query, unknown[]>>();

  constructor(url: string, wakeups: Waker) {
    this.sessions = new Sessions(url);
    this.notifier = new Notifier(url, wakeups);
  }

  query<Row>(query: Query<Row>) {
    const reads =
      this.reads.get(query.sql) ??
      new Batcher(READS_AT_ONCE, (queries: Query[]) => this.readTogether(queries));
    this.reads.set(query.sql, reads);
    return reads.add(query).catch(explain) as Promise<Row[]>;
  }

  commit(write: Write) {
    return this.writes.add(write).catch(explain);
  }

  announce(watchId: string) {
    this.notifier.announce(watchId);
  }

  async close() {
    await Promise.all([this.sessions.close(), this.notifier.close()]);
  }

  private async readTogether(queries: Query[]) {
    try {
      return await this.read(queries);
    } catch (error) {
      if (queries.length === 1 || !FAULT.test(codeOf(error))) throw error;
      return queries.map(async (query) => (await this.read([query])).flat());
    }
  }

  private read(queries: Query[]) {
    return this.sessions.use(async (send) => {
      const { replies, error } = await send([timeLimits(), ...queries]);
      if (error) throw error;
      return replies.slice(1).map(({ rows }): unknown[] => rows);
    });
  }

  private async commitTogether(writes: Write[]): Promise<(CommitResult | Promise<CommitResult>)[]> {
    try {
      const result = await this.transact(writes.flat(), GROUP_LOCK_TIMEOUT_MS);
      if (result === 'committed' || writes.length === 1) return writes.map(() => result);
    } catch (error) {
      // After any other error the group may have been committed, and must not be run again.
      if (!FAULT.test(codeOf(error)) && !CONTENTION.test(codeOf(error))) throw error;
    }
    return writes.map((write) => this.transact(write));
  }

  private transact(statements: Write, lockTimeoutMs?: number) {
    return this.sessions.use((send) => transact(send, statements, lockTimeoutMs));
  }
}

function explain(error: unknown): never {
  throw FAULT.test(codeOf(error)) ? error : new StoreUnavailable(error);
}

const command = (sql: string): Query => ({ sql, values: [] });

/** For the transaction only, since a pooler refuses them at connecting and shares its sessions. */
const timeLimits = (lockTimeoutMs = QUERY_TIMEOUT_MS): Query => ({
  sql: `SELECT set_config('lock_timeout', ?, true),
    set_config('statement_timeout', '${QUERY_TIMEOUT_MS}', true),
    set_config('idle_in_transaction_session_timeout', '${QUERY_TIMEOUT_MS}', true)`,
  values: [lockTimeoutMs],
});

const withLock = (statement: Statement): Statement | Statement[] =>
  statement.lock === undefined
    ? statement
    : [{ sql: 'SELECT pg_advisory_xact_lock(hashtext(?))', values: [statement.lock] }, statement];

async function transact(
  send: Send,
  statements: readonly Statement[],
  lockTimeoutMs?: number,
): Promise<CommitResult> {
  const opening = [command(BEGIN), timeLimits(lockTimeoutMs)];
  const result = await apply(send, [...opening, ...statements.flatMap(withLock)]);
  const { error } = await send([command(result === 'committed' ? 'COMMIT' : 'ROLLBACK')]);
  if (error) throw error;
  return result;
}

async function apply(send: Send, statements: readonly Statement[]): Promise<CommitResult> {
  for (const part of partsOf(statements)) {
    const { replies, error } = await send(part);
    // What follows a failed guard has run too, and any error that it met is beside the point.
    if (replies.some(({ rowCount }, index) => rowCount === 0 && part[index]?.isGuard)) {
      return 'conflict';
    }
    if (codeOf(error) === FOREIGN_KEY_VIOLATION) return 'orphaned';
    if (error) throw error;
  }
  return 'committed';
}

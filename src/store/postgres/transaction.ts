import type { CommitResult } from '../commit';
import { codeOf, type Query, type Statement } from '../sql/database';
import { partsOf } from '../sql/parts';
import { BEGIN } from './connect';
import { QUERY_TIMEOUT_MS, type Send } from './sessions';

const FOREIGN_KEY_VIOLATION = '23503';

const command = (sql: string): Query => ({ sql, values: [] });

/** For the transaction only, since a pooler refuses them at connecting and shares its sessions. */
export const timeLimits = (lockTimeoutMs = QUERY_TIMEOUT_MS): Query => ({
  sql: `SELECT set_config('lock_timeout', ?, true),
    set_config('statement_timeout', '${QUERY_TIMEOUT_MS}', true),
    set_config('idle_in_transaction_session_timeout', '${QUERY_TIMEOUT_MS}', true)`,
  values: [lockTimeoutMs],
});

const withLock = (statement: Statement): Statement | Statement[] =>
  statement.lock === undefined
    ? statement
    : [{ sql: 'SELECT pg_advisory_xact_lock(hashtext(?))', values: [statement.lock] }, statement];

export async function transact(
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

import { guard, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';

/** Each type of due work is a row with a column that says when a process may next take it up. */
const DUE_AT = {
  deadline: ['games', 'deadline'],
  botTurn: ['games', 'bot_due_at'],
  notice: ['notices', 'due_at'],
} as const;

export type DueType = keyof typeof DUE_AT;

export interface Due {
  /** Of its row. For a game, that is the shared row. */
  readonly id: string;
  readonly dueAt: number;
}

export interface DueQueries {
  /** The longest due first, from the one that follows `after`. */
  listDue(type: DueType, dueBy: number, limit: number, after?: Due): Promise<Due[]>;
}

export type DueChange =
  /** Holds only while the work is due by `dueBy`. */
  | { type: 'postpone'; work: DueType; id: string; dueBy: number; until: number }
  /** Makes due at once all that was claimed or put off. */
  | { type: 'resume'; work: DueType; now: number };

export const dueQueries = (database: Database): DueQueries => ({
  listDue(type, dueBy, limit, after = { id: '', dueAt: 0 }) {
    const [table, dueAt] = DUE_AT[type];
    return database.query<Due>({
      sql: `SELECT id, ${dueAt} AS "dueAt" FROM ${table}
        WHERE ${dueAt} <= ? AND (${dueAt}, id) > (?, ?) ORDER BY ${dueAt}, id LIMIT ?`,
      values: [dueBy, after.dueAt, after.id, limit],
    });
  },
});

export const dueChanges: StatementsOf<DueChange> = {
  postpone({ work, id, dueBy, until }) {
    const [table, dueAt] = DUE_AT[work];
    const sql = `UPDATE ${table} SET ${dueAt} = ? WHERE id = ? AND ${dueAt} <= ?`;
    return [guard({ sql, values: [until, id, dueBy] })];
  },

  resume({ work, now }) {
    const [table, dueAt] = DUE_AT[work];
    return [{ sql: `UPDATE ${table} SET ${dueAt} = ? WHERE ${dueAt} > ?`, values: [now, now] }];
  },
};

import { sql } from 'kysely';
import { compile, db } from '../sql/builder';
import type { Database } from '../sql/database';
import { lockChallenge } from './locks';

const ROWS_PER_COMMIT = 2000;

/** With no parameter, which would make SQLite plan the query anew each time, for a partial index. */
export const IS_NOT_DELETED = sql<boolean>`challenges.is_deleted = 0`;

/** From this commit on nothing finds the challenge, and its games are ordinary ones. */
export const markDeleted = (id: string) =>
  db.updateTable('challenges').set({ is_deleted: 1, is_closing: 1 }).where('id', '=', id);

/** Removes the rows of the challenges that are marked as deleted, or of that one. */
export async function* purgeChallenges(database: Database, only?: string): AsyncIterable<number> {
  const marked = db.selectFrom('challenges').select('id').where('is_deleted', '=', sql.lit(1));
  for (const { id } of await database.query(
    compile(only ? marked.where('id', '=', only) : marked),
  )) {
    for (let last; (last = await lastOfNextPiece(database, id)); yield 0) {
      const piece = db
        .deleteFrom('entrants')
        .where('challenge_id', '=', id)
        .where('seq', '<=', last);
      await database.commit([compile(lockChallenge(id)), compile(piece)]);
    }
    await database.commit([compile(db.deleteFrom('challenges').where('id', '=', id))]);
  }
}

/** An entrant's rounds go with them, so they count towards the size of a piece. */
async function lastOfNextPiece(database: Database, challengeId: string) {
  const oldest = db
    .selectFrom('entrants')
    .select(['seq', 'played'])
    .where('challenge_id', '=', challengeId)
    .orderBy('seq')
    .limit(ROWS_PER_COMMIT / 4);
  let rows = 0;
  const entrants = await database.query(compile(oldest));
  return (entrants.find(({ played }) => (rows += 1 + played) >= ROWS_PER_COMMIT) ?? entrants.at(-1))
    ?.seq;
}

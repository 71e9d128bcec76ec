import { sql } from 'kysely';
import { compile, compileOnce, db } from '../sql/builder';
import type { Database } from '../sql/database';
import type { ChallengeQueries, StoredOpponent, StoredResult } from './types';

/** A cursor into results is an entrant's `seq` times this, plus a round. */
const ROUNDS_PER_SEQ = 100_000;

/** A line for each, since a name holds no line break. */
const OPPONENTS = sql<string | null>`(
  SELECT string_agg(
    other.seat || ' ' || COALESCE(other.place, 0) || ' ' || opponent.id || ' ' || COALESCE(opponent.name, ''),
    ${sql.lit('\n')})
  FROM rounds other JOIN entrants opponent ON opponent.seq = other.entrant_seq
  WHERE other.shared_id = rounds.shared_id AND other.seat <> rounds.seat
)`;

function parseOpponent(line: string): StoredOpponent {
  const [seat, place, entrantId = '', ...words] = line.split(' ');
  const name = words.join(' ') || undefined;
  return { entrantId, name, seat: Number(seat), place: Number(place) || undefined };
}

/** A round in play is read from its game, so that a move need not write both. */
const results = db
  .selectFrom('entrants')
  .innerJoin('rounds', 'rounds.entrant_seq', 'entrants.seq')
  .leftJoin('games', (join) =>
    join.on('games.id', '=', sql`COALESCE(rounds.shared_id, rounds.game_id)`),
  )
  .select(['entrants.seq', 'entrants.id', 'entrants.name', 'games.watch_id'])
  .select(['rounds.round', 'rounds.status', 'rounds.end_reason'])
  .select(['rounds.seat', 'rounds.place', 'rounds.rating', 'rounds.rating_change'])
  .select(({ fn }) => [
    // A shared row's progress is that of whoever moved last.
    sql<number>`COALESCE(CASE WHEN rounds.seat IS NULL THEN games.progress END, rounds.progress)`.as(
      'progress',
    ),
    fn.coalesce('games.turn', 'rounds.turn').as('turn'),
    fn.coalesce('games.updated_at', 'rounds.updated_at').as('updated_at'),
    OPPONENTS.as('opponents'),
  ]);

const selectResult = compileOnce(({ entrantId, round }: { entrantId: string; round: number }) =>
  results.where('entrants.id', '=', entrantId).where('rounds.round', '=', round),
);

const parseResult = (row: NonNullable<ReturnType<typeof selectResult>['row']>): StoredResult => ({
  entrantId: row.id,
  name: row.name ?? undefined,
  round: row.round,
  status: row.status ?? 'playing',
  endReason: row.end_reason ?? undefined,
  progress: row.progress,
  turn: row.turn,
  updatedAt: row.updated_at,
  watchId: row.watch_id ?? undefined,
  seat: row.seat ?? undefined,
  opponents: row.opponents
    ?.split('\n')
    .map(parseOpponent)
    .sort((a, b) => a.seat - b.seat),
  place: row.place ?? undefined,
  rating: row.rating ?? undefined,
  ratingChange: row.rating_change ?? undefined,
});

export const resultQueries = (
  database: Database,
): Pick<ChallengeQueries, 'listRoundsInPlay' | 'findResult' | 'listResults'> => ({
  listRoundsInPlay(challengeId, limit) {
    const select = db
      .selectFrom('rounds')
      .select(['entrant_seq as entrantSeq', 'shared_id as sharedId'])
      .where('challenge_id', '=', challengeId)
      .where('status', 'is', null)
      .orderBy('entrant_seq')
      .limit(limit);
    return database.query(compile(select));
  },

  async findResult(entrantId, round) {
    const [row] = await database.query(selectResult({ entrantId, round }));
    return row && parseResult(row);
  },

  async listResults(challengeId, entrantId, { limit, cursor }) {
    const start = Number(cursor ?? 0);
    const seq = Math.floor(start / ROUNDS_PER_SEQ);
    const select = (entrantId ? results.where('entrants.id', '=', entrantId) : results)
      .where('entrants.challenge_id', '=', challengeId)
      .where('entrants.is_removed', '=', 0)
      .where('entrants.seq', '>=', seq)
      // PostgreSQL does not infer this, and would read every earlier round for each page.
      .where('rounds.entrant_seq', '>=', seq)
      .where((eb) => eb('entrants.seq', '>', seq).or('rounds.round', '>=', start % ROUNDS_PER_SEQ))
      .orderBy('entrants.seq')
      .orderBy('rounds.round')
      .limit(limit + 1);
    const rows = await database.query(compile(select));
    const next = rows[limit];
    return {
      items: rows.slice(0, limit).map(parseResult),
      nextCursor: next && String(next.seq * ROUNDS_PER_SEQ + next.round),
    };
  },
});

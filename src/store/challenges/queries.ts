import { sql } from 'kysely';
import { compile, compileOnce, db } from '../sql/builder';
import type { Database, Query } from '../sql/database';
import { readPage } from '../sql/pages';
import { purgeChallenges } from './deletion';
import { formatName, parseChallenge, parseEntrant } from './rows';
import type { ChallengeQueries, StoredResult } from './types';

/** A cursor into results is an entrant's `seq` times this, plus a round. */
const ROUNDS_PER_SEQ = 100_000;

const challenges = db.selectFrom('challenges').selectAll().where('is_deleted', '=', 0);
const entrants = db.selectFrom('entrants').selectAll();

const present = (challengeId: string) =>
  db.selectFrom('entrants').where('challenge_id', '=', challengeId).where('is_removed', '=', 0);

const selectChallenge = compileOnce(({ id }: { id: string }) => challenges.where('id', '=', id));

const due = (now: number) =>
  db
    .selectFrom('challenges')
    .select('id')
    .where('is_closed', '=', 0)
    .where('is_deleted', '=', 0)
    .where('closes_at', '<=', now);

const selectDueFor = compileOnce(({ now, playerId }: { now: number; playerId: string }) => {
  const entered = db
    .selectFrom('entrants')
    .select('challenge_id')
    .where('player_id', '=', playerId);
  return due(now).where((eb) => eb('organiser_id', '=', playerId).or('id', 'in', entered));
});

const selectEntrantBy = (column: 'id' | 'player_id' | 'name_key') =>
  compileOnce(({ challengeId, value }: { challengeId: string; value: string }) =>
    entrants.where('challenge_id', '=', challengeId).where(column, '=', value),
  );
const selectById = selectEntrantBy('id');
const selectByPlayer = selectEntrantBy('player_id');
const selectByName = selectEntrantBy('name_key');

/** A round in play is read from its game, so that a move need not write both. */
const results = db
  .selectFrom('entrants')
  .innerJoin('rounds', 'rounds.entrant_seq', 'entrants.seq')
  .leftJoin('games', 'games.id', 'rounds.game_id')
  .select(['entrants.seq', 'entrants.id', 'entrants.name', 'games.watch_id'])
  .select(['rounds.round', 'rounds.status', 'rounds.end_reason'])
  .select(({ fn }) => [
    fn.coalesce('games.progress', 'rounds.progress').as('progress'),
    fn.coalesce('games.turn', 'rounds.turn').as('turn'),
    fn.coalesce('games.updated_at', 'rounds.updated_at').as('updated_at'),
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
});

export function challengeQueries(database: Database): ChallengeQueries {
  async function find<Row, Item>(query: Query<Row>, parse: (row: Row) => Item) {
    const [row] = await database.query(query);
    return row && parse(row);
  }

  return {
    findChallenge: (id) => find(selectChallenge({ id }), parseChallenge),

    listChallenges(playerId, page) {
      const ids = db
        .selectFrom('entrants')
        .select('challenge_id as id')
        .where('player_id', '=', playerId)
        .where('is_removed', '=', 0)
        .union(db.selectFrom('challenges').select('id').where('organiser_id', '=', playerId));
      return readPage(database, challenges.where('id', 'in', ids), page, parseChallenge);
    },

    async listDueChallenges(now, playerId) {
      const select = playerId ? selectDueFor({ now, playerId }) : compile(due(now));
      return (await database.query(select)).map(({ id }) => id);
    },

    purgeChallenges: (id) => purgeChallenges(database, id),

    async isFromRoster(playerId) {
      const select = db.selectFrom('players').select('is_from_roster').where('id', '=', playerId);
      const [row] = await database.query(compile(select));
      return row?.is_from_roster === 1;
    },

    findEntrant: (challengeId, value) => find(selectById({ challengeId, value }), parseEntrant),

    findEntrantByPlayer: (challengeId, value) =>
      find(selectByPlayer({ challengeId, value }), parseEntrant),

    findEntrantByName: (challengeId, name) =>
      find(selectByName({ challengeId, value: formatName(name).name_key }), parseEntrant),

    async listEntrants(challengeId, { limit, cursor }) {
      const select = present(challengeId)
        .selectAll()
        .where('seq', '>=', Number(cursor ?? 0))
        .orderBy('seq')
        .limit(limit + 1);
      const rows = await database.query(compile(select));
      const items = rows.slice(0, limit).map(parseEntrant);
      return { items, nextCursor: rows[limit]?.seq.toString() };
    },

    async rankEntrants(challengeId, offset, limit) {
      const select = present(challengeId)
        .selectAll()
        .orderBy('is_ranked', 'desc')
        .orderBy('progress_sum', 'desc')
        .orderBy('turns_saved', 'desc')
        .orderBy('seq')
        .limit(limit)
        .offset(offset);
      return (await database.query(compile(select))).map(parseEntrant);
    },

    async countEntrantsAhead({ challengeId, progressSum, turnsSaved }) {
      const select = present(challengeId)
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('is_ranked', '=', 1)
        .where(sql<boolean>`(progress_sum, turns_saved) > (${progressSum}, ${turnsSaved})`);
      const [row] = await database.query(compile(select));
      return row?.count ?? 0;
    },

    listRoundsInPlay(challengeId, limit) {
      const select = db
        .selectFrom('rounds')
        .select('entrant_seq as entrantSeq')
        .where('challenge_id', '=', challengeId)
        .where('status', 'is', null)
        .orderBy('entrant_seq')
        .limit(limit);
      return database.query(compile(select));
    },

    findResult: (entrantId, round) => find(selectResult({ entrantId, round }), parseResult),

    async listResults(challengeId, entrantId, { limit, cursor }) {
      const start = Number(cursor ?? 0);
      const seq = Math.floor(start / ROUNDS_PER_SEQ);
      const select = (entrantId ? results.where('entrants.id', '=', entrantId) : results)
        .where('entrants.challenge_id', '=', challengeId)
        .where('entrants.is_removed', '=', 0)
        .where('entrants.seq', '>=', seq)
        .where((eb) =>
          eb('entrants.seq', '>', seq).or('rounds.round', '>=', start % ROUNDS_PER_SEQ),
        )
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
  };
}

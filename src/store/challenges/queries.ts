import { sql } from 'kysely';
import { compile, compileOnce, db } from '../sql/builder';
import type { Database, Query } from '../sql/database';
import { fitPage, pageOf, readPage } from '../sql/pages';
import { IS_NOT_DELETED, purgeChallenges } from './deletion';
import { playerOnlyIn } from './outside';
import { resultQueries } from './result-queries';
import { formatName, parseChallenge, parseEntrant } from './rows';
import type { ChallengeQueries } from './types';

const challenges = db.selectFrom('challenges').selectAll().where(IS_NOT_DELETED);
const entrants = db.selectFrom('entrants').selectAll();

const present = (challengeId: string) =>
  db.selectFrom('entrants').where('challenge_id', '=', challengeId).where('is_removed', '=', 0);

const selectChallenge = compileOnce(({ id }: { id: string }) => challenges.where('id', '=', id));

const due = (now: number) =>
  db
    .selectFrom('challenges')
    .select('id')
    .where('is_closed', '=', 0)
    .where(IS_NOT_DELETED)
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

export function challengeQueries(database: Database): ChallengeQueries {
  async function find<Row, Item>(query: Query<Row>, parse: (row: Row) => Item) {
    const [row] = await database.query(query);
    return row && parse(row);
  }

  return {
    ...resultQueries(database),

    findChallenge: (id) => find(selectChallenge({ id }), parseChallenge),

    async listChallenges(playerId, asked) {
      const ids = db
        .selectFrom('entrants')
        .select('challenge_id as id')
        .where('player_id', '=', playerId)
        .where('is_removed', '=', 0)
        .union(db.selectFrom('challenges').select('id').where('organiser_id', '=', playerId));
      const own = challenges.where('id', 'in', ids);
      const page = await fitPage(database, own, asked, 'options');
      const entries = entrants
        .where('player_id', '=', playerId)
        .where('challenge_id', 'in', pageOf(own, page).clearSelect().select('id'));
      return {
        ...(await readPage(database, own, page, parseChallenge)),
        entries: (await database.query(compile(entries))).map(parseEntrant),
      };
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

    async isOnlyIn(challengeId, playerId) {
      return (await database.query(compile(playerOnlyIn(challengeId, playerId)))).length > 0;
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

    async rankEntrants({ id, league }, offset, limit) {
      const all = present(id).selectAll().orderBy('is_ranked', 'desc');
      const ranked = league
        ? all.where('score', 'is not', null).orderBy('score', 'desc')
        : all.orderBy('progress_sum', 'desc').orderBy('turns_saved', 'desc');
      const select = ranked.orderBy('seq').limit(limit).offset(offset);
      return (await database.query(compile(select))).map(parseEntrant);
    },

    async countEntrantsAhead({ challengeId, progressSum, turnsSaved, standing }) {
      const select = present(challengeId)
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('is_ranked', '=', 1)
        .where(
          standing
            ? sql<boolean>`score > ${standing.score}`
            : sql<boolean>`(progress_sum, turns_saved) > (${progressSum}, ${turnsSaved})`,
        );
      const [row] = await database.query(compile(select));
      return row?.count ?? 0;
    },
  };
}

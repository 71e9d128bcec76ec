import { sql } from 'kysely';
import { at } from '../../common/lists';
import { compile, db } from '../sql/builder';
import type { Database } from '../sql/database';
import type { AdminQueries } from './types';

const count = db.fn.countAll<number>();
// PostgreSQL's sum of big integers is a decimal, which arrives as text.
const total = (of: string) => sql<number>`cast(coalesce(sum(${sql.raw(of)}), 0) as bigint)`;
/** A seat's row has its number after the watch id. */
const WATCH_ID_LENGTH = 38;
const BYTES = 'octet_length(body)';

/** A seat's turn and age are those of the row that it shares. */
const current = (column: 'turn' | 'updated_at') =>
  `coalesce((SELECT ${column} FROM games shared WHERE shared.id = games.shared_id), games.${column})`;
const TURN = sql.raw<number>(current('turn'));
const UPDATED_AT = sql.raw<number>(current('updated_at'));

export function searchQueries(database: Database): Omit<AdminQueries, 'countPrunable' | 'prune'> {
  return {
    async usage() {
      const totals = db
        .selectFrom('contents')
        .select([
          sql<number>`${db.selectFrom('players').select(count.as('count'))}`.as('players'),
          sql<number>`${db.selectFrom('challenges').select(count.as('count')).where('is_deleted', '=', 0)}`.as(
            'challenges',
          ),
          sql<number>`${db.selectFrom('divers').select(count.as('count'))}`.as('divers'),
          count.as('uploads'),
          total(BYTES).as('uploadBytes'),
        ]);
      const kinds = db
        .selectFrom('games')
        .select([
          'kind',
          count.as('games'),
          count.filterWhere('status', '=', 'playing').as('playing'),
          count.filterWhere('owner_id', 'is', null).as('ownerless'),
          total(current('turn')).as('turns'),
        ])
        .where('seating', 'is', null)
        .groupBy('kind')
        .orderBy('kind');
      const rows = await database.query(compile(totals));
      return { ...at(rows, 0), kinds: await database.query(compile(kinds)) };
    },

    playerNames: () => database.query(compile(db.selectFrom('players').select(['id', 'name']))),

    searchPlayers({ id, sort = 'newest', limit }) {
      const select = db
        .selectFrom('players')
        .leftJoin('games', 'owner_id', 'players.id')
        .select((eb) => [
          'players.id',
          'name',
          'players.created_at as createdAt',
          eb.fn.count<number>('seq').as('games'),
          total(current('turn')).as('turns'),
          eb
            .selectFrom('divers')
            .select(count.as('count'))
            .whereRef('divers.owner_id', '=', 'players.id')
            .$asScalar()
            .$notNull()
            .as('divers'),
          eb.fn.max<number | null>(UPDATED_AT).as('playedAt'),
        ])
        .where((eb) => eb.and({ 'players.id': id }))
        .groupBy('players.id')
        .orderBy(sort === 'newest' ? 'createdAt' : sort, 'desc')
        .orderBy('players.id');
      return database.query(compile(select.limit(limit)));
    },

    searchGames({ id, ownerId, uploadId, kind, status, label, idleSince, limit }) {
      let select = db
        .selectFrom('games')
        .select([
          'id',
          sql<string>`substr(watch_id, 1, ${sql.lit(WATCH_ID_LENGTH)})`.as('watchId'),
          'owner_id as ownerId',
          'kind',
          'status',
          TURN.as('turn'),
        ])
        .select(['player_name as playerName', 'label', UPDATED_AT.as('updatedAt')])
        .where('seating', 'is', null)
        .where((eb) => eb.and({ id, owner_id: ownerId, kind, status, label }));
      if (idleSince !== undefined) select = select.where(UPDATED_AT, '<', idleSince);
      if (uploadId !== undefined) {
        const users = db.selectFrom('setups').select('game_seq').where('content_id', '=', uploadId);
        select = select.where('seq', 'in', users);
      }
      return database.query(compile(select.orderBy('seq', 'desc').limit(limit)));
    },

    searchDivers({ id, ownerId, uploadId, limit }) {
      const select = db
        .selectFrom('divers')
        .select(['id', 'owner_id as ownerId', 'name', 'depth', 'saved_at as savedAt'])
        .where((eb) => eb.and({ id, owner_id: ownerId, recipe_book_id: uploadId }));
      return database.query(compile(select.orderBy('seq', 'desc').limit(limit)));
    },

    searchUploads({ id, limit }) {
      const select = db
        .selectFrom('contents')
        .select((eb) => [
          'id',
          sql<number>`${sql.raw(BYTES)}`.as('bytes'),
          eb
            .selectFrom('setups')
            .select(count.as('count'))
            .whereRef('content_id', '=', 'contents.id')
            .$asScalar()
            .$notNull()
            .as('games'),
          eb
            .selectFrom('divers')
            .select(count.as('count'))
            .whereRef('recipe_book_id', '=', 'contents.id')
            .$asScalar()
            .$notNull()
            .as('divers'),
          eb
            .selectFrom('challenges')
            .select(count.as('count'))
            .whereRef('content_id', '=', 'contents.id')
            .$asScalar()
            .$notNull()
            .as('challenges'),
          'created_at as uploadedAt',
        ])
        .where((eb) => eb.and({ id }));
      return database.query(compile(select.orderBy('bytes', 'desc').orderBy('id').limit(limit)));
    },
  };
}

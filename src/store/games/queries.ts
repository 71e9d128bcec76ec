import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { CANCELLED } from '../../engines/kit/snapshot';
import { asRound, isRoundOfGame, withRound } from '../challenges/game-rounds';
import { compile, compileOnce, db, guard, waking } from '../sql/builder';
import type { Database } from '../sql/database';
import { pageOf, parsePage } from '../sql/pages';
import { parseEntries } from './log';
import {
  HEADER_COLUMNS,
  parseGame,
  parseHeader,
  parseListedGame,
  parseSetup,
  SNAPSHOT_COLUMNS,
  type FixedPart,
} from './rows';
import { tableQueries } from './tables';
import type { GameQueries, StoredGame } from './types';
import { versionQueries } from './versions';

const FIXED_PARTS_CACHED_BYTES = 8_000_000;
const HEADER_BYTES = 500;
const GAMES_PER_SWEEP_STEP = 200;

const games = db.selectFrom('games');

export const seqOfGame = (id: string) => games.select('seq').where('id', '=', id);

const stateOwnerOf = (id: string) =>
  games.select((eb) => eb.fn.coalesce('shared_id', 'id').as('id')).where('id', '=', id);

const selectFixedPart = compileOnce(({ id }: { id: string }) =>
  games
    .innerJoin('setups', (join) =>
      join.on('game_seq', '=', games.select('seq').where('id', '=', stateOwnerOf(id))),
    )
    .select([...HEADER_COLUMNS, 'shared_id', 'content_id', 'options', 'layout'])
    .where('id', '=', id),
);

/** With the seat's own row, which may have been deleted, dealt another number or moved. */
const seatSnapshot = (id: string) =>
  games
    .innerJoin('games as own', 'own.shared_id', 'games.id')
    .select(SNAPSHOT_COLUMNS.map((column) => `games.${column}` as const))
    .select(['own.seat', 'own.shared_id'])
    .where('own.id', '=', id);

const selectSeatSnapshot = compileOnce(({ id }: { id: string }) => seatSnapshot(id));

const selectLeagueSeat = compileOnce(({ id, sharedId }: { id: string; sharedId: string }) =>
  withRound(seatSnapshot(id), id, sharedId),
);

/** Each game's row with, beside that of a seat, how the row that its seats share stands. */
const listed = games
  .leftJoin(
    games
      .select(['id as shared', 'seating as shared_seating', 'active_seats as shared_active_seats'])
      .select(['turn as shared_turn', 'status as shared_status', 'end_reason as shared_end_reason'])
      .select(['forked_at_turn as shared_forked_at_turn', 'updated_at as shared_updated_at'])
      .as('shared_rows'),
    (join) => join.onRef('shared', '=', 'shared_id'),
  )
  .select(['seq', 'shared_id', 'seat', ...HEADER_COLUMNS, 'progress', 'continued_as'])
  .select(({ fn }) => [
    'shared_seating as seating',
    fn.coalesce('shared_turn', 'turn').as('turn'),
    fn.coalesce('shared_status', 'status').as('status'),
    fn.coalesce('shared_end_reason', 'end_reason').as('end_reason'),
    fn.coalesce('shared_forked_at_turn', 'forked_at_turn').as('forked_at_turn'),
    fn.coalesce('shared_updated_at', 'updated_at').as('updated_at'),
  ]);

const HAS_MOVE = sql<boolean>`status = 'playing'
  AND (shared_id IS NULL OR (shared_active_seats >> (seat - 1)) & 1 = 1)`;

const selectSnapshot = compileOnce(({ id }: { id: string }) =>
  games.select(SNAPSHOT_COLUMNS).where('id', '=', id),
);

const selectRoundSnapshot = compileOnce(({ id }: { id: string }) =>
  withRound(games.select(SNAPSHOT_COLUMNS).where('id', '=', id), id),
);

const selectWatched = compileOnce(({ watchId }: { watchId: string }) =>
  games.select('id').where('watch_id', '=', watchId),
);

const selectTurns = compileOnce(({ id, from, to }: { id: string; from: number; to: number }) => {
  const log = db.selectFrom('turns').where('game_seq', '=', seqOfGame(id));
  const firstNeeded = log
    .select((eb) => eb.fn.max('first_turn').as('first_turn'))
    .where('first_turn', '<=', from);
  return log
    .select(['first_turn', 'entries'])
    .where('first_turn', '>=', firstNeeded)
    .where('first_turn', '<=', to)
    .orderBy('first_turn');
});

export function gameQueries(database: Database): GameQueries {
  // Only a seat that leaves its table changes any of this, and `findGame` notices that.
  const fixedParts = new LRUCache<string, FixedPart>({ maxSize: FIXED_PARTS_CACHED_BYTES });

  async function loadFixedPart(id: string) {
    const [row] = await database.query(selectFixedPart({ id }));
    if (!row) return undefined;
    const fixed = {
      header: parseHeader(row),
      setup: parseSetup(row),
      sharedId: row.shared_id ?? undefined,
    };
    fixedParts.set(id, fixed, { size: HEADER_BYTES + row.options.length + row.layout.length });
    return fixed;
  }

  async function findGame(id: string): Promise<StoredGame | undefined> {
    const fixed = fixedParts.get(id) ?? (await loadFixedPart(id));
    if (!fixed) return undefined;
    const { sharedId, header } = fixed;
    if (sharedId) {
      const select =
        header.origin === 'round' ? selectLeagueSeat({ id, sharedId }) : selectSeatSnapshot({ id });
      const [row] = await database.query(select);
      if (!row || row.shared_id === sharedId) return row && asRound(parseGame(fixed, row), row);
      fixedParts.delete(id);
      return findGame(id);
    }
    if (header.origin === 'round') {
      const [row] = await database.query(selectRoundSnapshot({ id }));
      return row && asRound(parseGame(fixed, row), row);
    }
    const [row] = await database.query(selectSnapshot({ id }));
    return row && parseGame(fixed, row);
  }

  return {
    ...tableQueries(database),
    ...versionQueries(database),
    findGame,

    findGameHeader: async (id) => (fixedParts.get(id) ?? (await loadFixedPart(id)))?.header,

    async findWatchedGame(watchId) {
      const [row] = await database.query(selectWatched({ watchId }));
      return row && findGame(row.id);
    },

    async listGames(ownerId, { myTurn, ...filter }, page) {
      const owned = listed.where((eb) => eb.and({ owner_id: ownerId, ...filter }));
      const rows = pageOf(myTurn ? owned.where(HAS_MOVE) : owned, page);
      const select = withRound(rows, sql`game.id`, sql`COALESCE(game.shared_id, game.id)`);
      return parsePage(
        await database.query(compile(select.orderBy('game.seq', 'desc'))),
        page,
        (row) => asRound(parseListedGame(row), row),
      );
    },

    countGames(ownerId) {
      const select = games
        .select(({ fn }) => [
          'kind',
          fn.countAll<number>().as('played'),
          fn.countAll<number>().filterWhere('status', '=', 'won').as('won'),
        ])
        .where('owner_id', '=', ownerId)
        .where('origin', 'in', ['new', 'round'])
        .where((eb) =>
          eb('shared_id', 'is', null)
            .or('end_reason', 'is', null)
            .or('end_reason', '<>', CANCELLED),
        )
        .groupBy('kind');
      return database.query(compile(select));
    },

    async readTurns(id, from, to) {
      const rows = await database.query(selectTurns({ id, from, to }));
      return rows.flatMap(parseEntries).filter(({ turn }) => turn >= from && turn <= to);
    },

    async listGamesNaming(playerId, limit) {
      const select = db
        .selectFrom('seated_players')
        .select('shared_id')
        .where('player_id', '=', playerId);
      return (await database.query(compile(select.limit(limit)))).map((row) => row.shared_id);
    },

    deleteIdleGames: (before) => deleteIdleGames(database, before),
  };
}

/**
 * Walks all games a few at a time, since an index on `updated_at` would cost every move. A seat is
 * as old as the row that it shares, and goes only with that.
 */
async function* deleteIdleGames(database: Database, before: number) {
  const step = games
    .select(['seq', 'watch_id', 'updated_at', 'shared_id'])
    .select((eb) =>
      eb.exists(eb.selectFrom('rounds').select('round').where(isRoundOfGame)).as('is_round'),
    )
    .orderBy('seq')
    .limit(GAMES_PER_SWEEP_STEP);
  for (let after = 0; ;) {
    const rows = await database.query(compile(step.where('seq', '>', after)));
    for (const { seq, watch_id, updated_at, shared_id, is_round } of rows) {
      after = seq;
      if (updated_at >= before || shared_id || is_round) continue;
      // One at a time, as each may take 20,000 turns with it; and only if it is still idle.
      const deletion = db
        .deleteFrom('games')
        .where('seq', '=', seq)
        .where('updated_at', '<', before);
      const result = await database.commit([waking(watch_id, guard(compile(deletion)))]);
      yield result === 'committed' ? 1 : 0;
    }
    if (rows.length < GAMES_PER_SWEEP_STEP) return;
    yield 0;
  }
}

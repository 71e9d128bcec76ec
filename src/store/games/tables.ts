import { compileOnce, db } from '../sql/builder';
import type { Database } from '../sql/database';
import { fitPage, readPage } from '../sql/pages';
import { HEADER_COLUMNS, parseHeader } from './rows';
import { parseSeating } from './seat-rows';
import type { GameQueries } from './types';

const tables = db.selectFrom('games').select(['seq', 'id']).where('table_key', 'is not', null);

export const tablesOpenTo = (key: string, playerId: string | null) =>
  tables.where('table_key', '=', key).where((eb) => {
    const ownSeat = eb
      .selectFrom('games as seat')
      .select('seat.id')
      .whereRef('seat.shared_id', '=', 'games.id')
      // Wrapped, or SQLite would go through all of the player's games and not the table's few seats.
      .where((seat) => seat(seat.fn.coalesce('seat.owner_id', 'seat.id'), '=', playerId as string));
    return eb.not(eb.exists(ownSeat));
  });

const selectOldest = compileOnce(({ key, playerId }: { key: string; playerId: string | null }) =>
  tablesOpenTo(key, playerId).orderBy('seq').limit(1),
);

export const tableQueries = (
  database: Database,
): Pick<GameQueries, 'findTable' | 'listTables'> => ({
  findTable: async (key, playerId) =>
    (await database.query(selectOldest({ key, playerId: playerId ?? null })))[0]?.id,

  async listTables(kind, asked) {
    const select = tables
      .clearSelect()
      .select(['seq', 'seating', ...HEADER_COLUMNS])
      .where((eb) => eb.and({ kind, origin: 'new' }))
      .$narrowType<{ seating: string }>();
    const page = await fitPage(database, select, asked, 'seating');
    return readPage(database, select, page, (row) => ({
      header: parseHeader(row),
      seating: parseSeating(row.seating).seating,
    }));
  },
});

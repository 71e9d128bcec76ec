import type { Selectable } from 'kysely';
import type { MaterialStack, SubnauticaSettings } from '../engines/subnautica/types';
import type { Page, PageRequest } from './pages';
import { compile, db, guard, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';
import { fitPage, readPage } from './sql/pages';
import type { Tables } from './sql/tables';

export interface StoredDiver {
  readonly id: string;
  readonly ownerId?: string;
  readonly name: string;
  readonly label?: string;
  readonly depth: number;
  readonly inventory: MaterialStack[];
  readonly options: SubnauticaSettings;
  readonly savedAt: number;
}

export interface DiverQueries {
  findDiver(id: string): Promise<StoredDiver | undefined>;
  /** Newest first. */
  listDivers(ownerId: string, page: PageRequest): Promise<Page<StoredDiver>>;
}

export type DiverChange =
  | { type: 'addDiver'; diver: StoredDiver }
  | { type: 'replaceDiver'; diver: StoredDiver }
  | { type: 'deleteDiver'; diverId: string };

export const parseDiver = (row: Selectable<Tables['divers']>): StoredDiver => ({
  id: row.id,
  ownerId: row.owner_id ?? undefined,
  name: row.name,
  label: row.label ?? undefined,
  depth: row.depth,
  inventory: JSON.parse(row.inventory) as StoredDiver['inventory'],
  options: { recipeBookId: row.recipe_book_id, goalDepth: row.goal_depth },
  savedAt: row.saved_at,
});

/** The columns that each save writes. */
export const formatDiver = (diver: StoredDiver) => ({
  name: diver.name,
  label: diver.label ?? null,
  recipe_book_id: diver.options.recipeBookId,
  goal_depth: diver.options.goalDepth,
  depth: diver.depth,
  inventory: JSON.stringify(diver.inventory),
  saved_at: diver.savedAt,
});

const divers = db.selectFrom('divers').selectAll();

export const diverQueries = (database: Database): DiverQueries => ({
  async findDiver(id) {
    const [row] = await database.query(compile(divers.where('id', '=', id)));
    return row && parseDiver(row);
  },

  async listDivers(ownerId, page) {
    const own = divers.where('owner_id', '=', ownerId);
    return readPage(database, own, await fitPage(database, own, page, 'inventory'), parseDiver);
  },
});

export const diverChanges: StatementsOf<DiverChange> = {
  addDiver({ diver }) {
    const row = { id: diver.id, owner_id: diver.ownerId ?? null, ...formatDiver(diver) };
    return [compile(db.insertInto('divers').values(row))];
  },

  replaceDiver: ({ diver }) => [
    guard(compile(db.updateTable('divers').set(formatDiver(diver)).where('id', '=', diver.id))),
  ],

  deleteDiver: ({ diverId }) => [guard(compile(db.deleteFrom('divers').where('id', '=', diverId)))],
};

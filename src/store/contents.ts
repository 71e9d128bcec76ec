import { compile, compileOnce, db, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';

export interface ContentQueries {
  findContent(id: string): Promise<unknown>;
  hasContent(id: string): Promise<boolean>;
}

export type ContentChange =
  /** Adding it again makes it new, as far as pruning goes. */
  | { type: 'addContent'; id: string; content: unknown }
  /** Holds only while nothing refers to it. */
  | { type: 'deleteContent'; id: string };

const selectId = compileOnce(({ id }: { id: string }) =>
  db.selectFrom('contents').select('id').where('id', '=', id),
);

export const contentQueries = (database: Database): ContentQueries => ({
  async findContent(id) {
    const select = db.selectFrom('contents').select('body').where('id', '=', id);
    const [row] = await database.query(compile(select));
    return row && (JSON.parse(row.body) as unknown);
  },

  hasContent: async (id) => (await database.query(selectId({ id }))).length > 0,
});

export const contentChanges: StatementsOf<ContentChange> = {
  addContent: ({ id, content }) => [
    compile(
      db
        .insertInto('contents')
        .values({ id, created_at: Date.now(), body: JSON.stringify(content) })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ created_at: Date.now() })),
    ),
  ],

  deleteContent: ({ id }) => [compile(db.deleteFrom('contents').where('id', '=', id))],
};

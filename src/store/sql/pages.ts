import { sql, type SelectQueryBuilder } from 'kysely';
import type { Page, PageRequest } from '../pages';
import { compile } from './builder';
import type { Database } from './database';
import type { Tables } from './tables';

const MOST_BYTES = 1024 * 1024;

/** The rows of a page, newest first, and the first of the next page. */
export function pageOf<From, Table extends keyof From, Row extends { seq: number }>(
  select: SelectQueryBuilder<From, Table, Row>,
  { limit, cursor }: PageRequest,
) {
  const seq = sql.ref<number>('seq');
  return select
    .where(seq, '<=', Number(cursor ?? Number.MAX_SAFE_INTEGER))
    .orderBy(seq, 'desc')
    .limit(limit + 1);
}

export const parsePage = <Row extends { seq: number }, Item>(
  rows: readonly Row[],
  { limit }: PageRequest,
  parse: (row: Row) => Item,
): Page<Item> => ({
  items: rows.slice(0, limit).map(parse),
  nextCursor: rows[limit]?.seq.toString(),
});

/** The same request, cut short where `column`, whose size users decide, would make its page huge. */
export async function fitPage<Table extends keyof Tables>(
  database: Database,
  select: SelectQueryBuilder<Tables, Table, { seq: number }>,
  page: PageRequest,
  column: string,
): Promise<PageRequest> {
  const size = sql<number>`octet_length(${sql.ref(column)})`.as('size');
  const rows = await database.query(compile(pageOf(select, page).clearSelect().select(size)));
  let bytes = 0;
  const last = rows.findIndex((row) => (bytes += row.size) > MOST_BYTES);
  return last < 0 ? page : { ...page, limit: Math.min(page.limit, last + 1) };
}

/** Pages through rows that have a `seq`, newest first. */
export async function readPage<Table extends keyof Tables, Row extends { seq: number }, Item>(
  database: Database,
  select: SelectQueryBuilder<Tables, Table, Row>,
  page: PageRequest,
  parse: (row: Row) => Item,
): Promise<Page<Item>> {
  return parsePage(await database.query<Row>(compile(pageOf(select, page))), page, parse);
}

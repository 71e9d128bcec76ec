import { setImmediate } from 'node:timers/promises';
import type { Page, StoredChallenge } from '../../store/store';
import { spendExcess, type Caller } from '../caller';
import { BYTES_CHARGED_PER_ROW, type LongWork } from '../long-work';

export const ROWS_PER_PAGE = 500;
/** So that a class's sheet costs no more than any request. */
const FREE_ROWS = 1000;

/** All of a list, for a CSV. */
export interface Sheet<Row> {
  readonly items: Row[];
  /** The pages after `items`, if any. Each is read only when it is asked for. */
  readonly rest?: AsyncIterable<Row[]>;
  readonly isLeague?: boolean;
}

/** Each page is long work of its own, so a reader who stalls between two holds up nobody. */
export async function readSheet<Row>(
  longWork: LongWork,
  caller: Caller,
  { league }: StoredChallenge,
  readPage: (cursor?: string) => Page<Row> | Promise<Page<Row>>,
): Promise<Sheet<Row>> {
  let rows = 0;
  const read = (cursor?: string) =>
    longWork.inQueue('sheets', caller, async () => {
      await setImmediate();
      const page = await readPage(cursor);
      rows += page.items.length;
      spendExcess(caller, Math.min(page.items.length, rows - FREE_ROWS) * BYTES_CHARGED_PER_ROW);
      return page;
    });

  async function* pagesFrom(cursor?: string) {
    while (cursor) {
      const page = await read(cursor);
      cursor = page.nextCursor;
      yield page.items;
    }
  }

  // Refuses a caller in debt before the work is done, and never midway.
  spendExcess(caller, 1);
  const { items, nextCursor } = await read();
  return { items, rest: nextCursor ? pagesFrom(nextCursor) : undefined, isLeague: Boolean(league) };
}

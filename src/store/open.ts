import { SqlStore } from './sql/sql-store';
import { Wakeups } from './sql/wakeups';
import { openSqlite } from './sqlite/open';
import type { Store } from './store';

/** Opens the database that a `DATABASE_URL` names, and brings its schema up to date. */
export async function openStore(url: string): Promise<Store> {
  const wakeups = new Wakeups();
  try {
    if (url === '' || /^[a-z][\w+.-]+:/i.test(url)) {
      throw new Error("it must be a file's path or :memory:");
    }
    return new SqlStore(await openSqlite(url, wakeups), wakeups);
  } catch (cause) {
    const { message } = cause as Error;
    throw new Error(`Cannot open the database ${url}: ${message}`, { cause });
  }
}

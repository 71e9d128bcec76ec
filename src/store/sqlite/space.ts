import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sum } from '../../common/lists';
import type { Space } from '../admin/types';

const LOCK_WAIT_MS = 30_000;

export const sqliteSpace = (path: string): Space => ({
  bytes() {
    const sizes = [path, `${path}-wal`].map(
      (file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0,
    );
    return Promise.resolve(sum(sizes));
  },

  vacuum() {
    const connection = new Sqlite(path, { fileMustExist: true, timeout: LOCK_WAIT_MS });
    try {
      connection.pragma('synchronous = FULL');
      connection.exec('VACUUM');
      // The rewritten database is in the log until this moves it.
      connection.pragma('wal_checkpoint(TRUNCATE)');
      return Promise.resolve();
    } finally {
      connection.close();
    }
  },
});

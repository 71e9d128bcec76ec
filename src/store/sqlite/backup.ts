import { existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Copies one moment of a database, even while a server writes to it. */
export function backUp(path: string, target: string): void {
  if (!existsSync(path)) throw new Error(`there is no database at ${path}`);
  if (existsSync(target)) throw new Error(`${target} already exists; choose a new file`);

  const source = new Sqlite(path, { readonly: true });
  // A copy that is cut short never bears the name of a backup.
  const draft = `${target}.${process.pid}.partial`;
  try {
    source.pragma('synchronous = FULL');
    // SQLite's backup API starts over at every write, so under load it might never end.
    source.prepare('VACUUM INTO ?').run(draft);
    renameSync(draft, target);
  } finally {
    source.close();
    rmSync(draft, { force: true });
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Dialect = 'sqlite' | 'postgres';

/** A connection inside a transaction that keeps other migrating processes out. */
export interface MigrationSession {
  applied(): Promise<string[]>;
  run(script: string): Promise<unknown>;
  record(name: string): Promise<void>;
}

const CREATE_MIGRATIONS = 'CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)';

const folderOf = (dialect: Dialect) => join(__dirname, '../../../migrations', dialect);

const namesOf = (dialect: Dialect) =>
  readdirSync(folderOf(dialect))
    .filter((name) => name.endsWith('.sql'))
    .sort();

export function refuseNewer(dialect: Dialect, applied: readonly string[]): void {
  const known = namesOf(dialect);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    `it was written by a newer release of Parlor (it has migration ${unknown}); ` +
      'upgrade Parlor to open it',
  );
}

export async function migrate(dialect: Dialect, session: MigrationSession): Promise<void> {
  await session.run(CREATE_MIGRATIONS);
  const applied = await session.applied();
  refuseNewer(dialect, applied);
  for (const name of namesOf(dialect).filter((name) => !applied.includes(name))) {
    try {
      await session.run(readFileSync(join(folderOf(dialect), name), 'utf8'));
    } catch (cause) {
      throw new Error(`migration ${name} failed: ${(cause as Error).message}`, { cause });
    }
    await session.record(name);
  }
}

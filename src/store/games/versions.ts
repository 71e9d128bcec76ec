import { sql } from 'kysely';
import { compileOnce, db } from '../sql/builder';
import type { Database } from '../sql/database';
import type { GameQueries, GameVersion } from './types';

const MOST_IN_PLAY = 5000;
const MOST_OF_ANY_STATUS = 200;

/** With the status, since a seat that quits its table moves to a game whose revisions start afresh. */
const versions = db
  .selectFrom('games')
  .leftJoin('games as shared', 'shared.id', 'games.shared_id')
  .select([
    'games.id',
    sql<string>`coalesce(shared.revision, games.revision) || ' ' || games.status`.as('version'),
    sql<number>`coalesce(shared.updated_at, games.updated_at)`.as('updatedAt'),
  ]);

const newestOf = (ownerId: string) =>
  versions.where('games.owner_id', '=', ownerId).orderBy('games.seq', 'desc');

const selectNewest = compileOnce(({ ownerId }: { ownerId: string }) =>
  newestOf(ownerId).limit(MOST_OF_ANY_STATUS),
);

const selectInPlay = compileOnce(({ ownerId }: { ownerId: string }) =>
  newestOf(ownerId).where('games.status', '=', 'playing').limit(MOST_IN_PLAY),
);

const selectOne = compileOnce(({ id }: { id: string }) => versions.where('games.id', '=', id));

export const versionQueries = (
  database: Database,
): Pick<GameQueries, 'listGameVersions' | 'findGameVersion'> => ({
  async listGameVersions(ownerId) {
    const newest = await database.query(selectNewest({ ownerId }));
    const isAll = newest.length < MOST_OF_ANY_STATUS;
    const inPlay = isAll ? [] : await database.query(selectInPlay({ ownerId }));
    const byId = new Map<string, GameVersion>([...newest, ...inPlay].map((one) => [one.id, one]));
    return [...byId.values()].reverse();
  },

  findGameVersion: async (id) => (await database.query(selectOne({ id })))[0],
});

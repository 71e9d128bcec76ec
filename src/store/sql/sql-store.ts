import { TimeSlicer } from '../../common/time-slicer';
import { pruneQueries } from '../admin/prune';
import { searchQueries } from '../admin/search';
import { challengeChanges } from '../challenges/changes';
import { leagueChanges } from '../challenges/league-changes';
import { leagueQueries } from '../challenges/league-queries';
import { challengeQueries } from '../challenges/queries';
import { contentChanges, contentQueries } from '../contents';
import { diverChanges, diverQueries } from '../divers';
import { dueChanges, dueQueries } from '../due';
import { gameChanges } from '../games/changes';
import { gameQueries } from '../games/queries';
import { noticeChanges, noticeQueries } from '../notices';
import { Outages } from '../outages';
import { playerChanges, playerQueries } from '../players';
import { receiptChanges, receiptQueries } from '../receipts';
import type { Change, Store } from '../store';
import { compile, db, type StatementsOf } from './builder';
import type { Driver, Query, Statement } from './database';
import type { Wakeups } from './wakeups';

const CHANGES: StatementsOf<Change> = {
  ...challengeChanges,
  ...contentChanges,
  ...diverChanges,
  ...dueChanges,
  ...gameChanges,
  ...leagueChanges,
  ...noticeChanges,
  ...playerChanges,
  ...receiptChanges,
};

const PING = compile(db.selectFrom('migrations').select('name').limit(1));

/** The store, in SQL that SQLite and PostgreSQL share. */
export function createSqlStore(driver: Driver, wakeups: Wakeups<readonly Change[]>): Store {
  const outages = new Outages(driver);
  const database = observed(driver, wakeups, outages);
  const commits = new Set<Promise<unknown>>();
  return {
    ...challengeQueries(database),
    ...contentQueries(database),
    ...diverQueries(database),
    ...dueQueries(database),
    ...gameQueries(database),
    ...leagueQueries(database),
    ...noticeQueries(database),
    ...playerQueries(database),
    ...receiptQueries(database),
    ...searchQueries(database),
    ...pruneQueries(database),

    commit(changes) {
      const commit = statementsOf(changes).then((statements) =>
        database.commit(statements, changes),
      );
      commits.add(commit);
      return commit.finally(() => commits.delete(commit));
    },

    watch: (watchId, wake) => wakeups.add(watchId, wake),

    lastOutageEnd: () => outages.lastEnd(),
    noteOutage: () => outages.note(),

    async ping() {
      await database.query(PING);
    },

    async close() {
      await Promise.allSettled(commits);
      await outages.close();
      await driver.close();
    },
  };
}

async function statementsOf(changes: readonly Change[]) {
  const slicer = new TimeSlicer();
  const statements: Statement[] = [];
  for (const change of changes) {
    const toStatements = CHANGES[change.type] as (change: Change) => Iterable<Statement>;
    for (const statement of toStatements(change)) {
      statements.push(statement);
      if (slicer.isDue) await slicer.rest();
    }
  }
  return statements;
}

/** Wakes the watchers of what it commits, and notes each failure. */
const observed = (
  driver: Driver,
  wakeups: Wakeups<readonly Change[]>,
  { noteFailure }: Outages,
) => ({
  query: <Row>(query: Query<Row>) => driver.query(query).catch(noteFailure),

  async commit(statements: readonly Statement[], changes?: readonly Change[]) {
    const result = await driver.commit(statements).catch(noteFailure);
    if (result !== 'committed') return result;
    for (const id of new Set(statements.flatMap(({ wakes = [] }) => wakes))) {
      wakeups.wake(id, changes);
      driver.announce(id);
    }
    return result;
  },
});

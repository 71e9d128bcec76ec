import type { ExpressionBuilder } from 'kysely';
import { markDeleted, purgeChallenges } from '../challenges/deletion';
import { isRoundOfGame } from '../challenges/game-rounds';
import { gameQueries } from '../games/queries';
import { compile, db, guard } from '../sql/builder';
import type { Database, Query, Statement } from '../sql/database';
import type { Tables } from '../sql/tables';
import type { AdminQueries, Prunable, Pruning } from './types';

type Row<Table extends keyof Tables> = ExpressionBuilder<Tables, Table>;

const isLongClosed = (eb: Row<'challenges'>, { before }: Pruning) =>
  eb('challenges.closes_at', '<', before);

/** Those that this same pruning leaves. */
const keptChallenges = (pruning: Pruning) =>
  db
    .selectFrom('challenges')
    .$if(pruning.subjects.includes('challenges'), (select) =>
      select.where((eb) => eb.not(isLongClosed(eb, pruning))),
    );

function isIdle(eb: Row<'games'>, pruning: Pruning) {
  const keptRound = eb
    .selectFrom('rounds')
    .select('round')
    .where(isRoundOfGame)
    .where('challenge_id', 'in', keptChallenges(pruning).select('id'));
  return eb('games.updated_at', '<', pruning.before).and(eb.not(eb.exists(keptRound)));
}

const isAbandoned = (eb: Row<'divers'>, { before }: Pruning) =>
  eb('divers.owner_id', 'is', null).and('divers.saved_at', '<', before);

/** Used by nothing, apart from what this same pruning deletes. */
function isUnused(eb: Row<'contents'>, pruning: Pruning) {
  const goes = (subject: Prunable) => pruning.subjects.includes(subject);
  const games = eb
    .selectFrom('setups')
    .innerJoin('games', 'seq', 'game_seq')
    .select('seq')
    .whereRef('content_id', '=', 'contents.id')
    .$if(goes('games'), (select) => select.where((game) => game.not(isIdle(game, pruning))));
  const divers = eb
    .selectFrom('divers')
    .select('seq')
    .whereRef('recipe_book_id', '=', 'contents.id')
    .$if(goes('divers'), (select) =>
      select.where((diver) => diver.not(isAbandoned(diver, pruning))),
    );
  const ofChallenges = keptChallenges(pruning)
    .select('content_id')
    .where('content_id', 'is not', null);
  return eb.and([
    eb('contents.created_at', '<', pruning.before),
    eb('contents.id', 'not in', pruning.keptUploads),
    eb.not(eb.exists(games)),
    eb.not(eb.exists(divers)),
    eb('contents.id', 'not in', ofChallenges),
  ]);
}

interface Pruner {
  count(pruning: Pruning): Query<{ count: number }>;
  prune(pruning: Pruning): AsyncIterable<number>;
}

export function pruneQueries(database: Database): Pick<AdminQueries, 'countPrunable' | 'prune'> {
  const count = db.fn.countAll<number>().as('count');

  /** `deletion` repeats the condition, since a running server may have used the row meanwhile. */
  async function* deleteEach(ids: Query<{ id: string }>, deletion: (id: string) => Statement) {
    for (const { id } of await database.query(ids)) {
      yield (await database.commit([guard(deletion(id))])) === 'committed' ? 1 : 0;
    }
  }

  const pruners: Record<Prunable, Pruner> = {
    challenges: {
      count: (pruning) =>
        compile(
          db
            .selectFrom('challenges')
            .select(count)
            .where((eb) => isLongClosed(eb, pruning)),
        ),
      async *prune(pruning) {
        const isOld = (eb: Row<'challenges'>) => isLongClosed(eb, pruning);
        yield* deleteEach(compile(db.selectFrom('challenges').select('id').where(isOld)), (id) =>
          compile(markDeleted(id).where(isOld)),
        );
        yield* purgeChallenges(database);
      },
    },
    games: {
      count: (pruning) =>
        compile(
          db
            .selectFrom('games')
            .select(count)
            .where('shared_id', 'is', null)
            .where((eb) => isIdle(eb, pruning)),
        ),
      prune: ({ before }) => gameQueries(database).deleteIdleGames(before),
    },
    divers: {
      count: (pruning) =>
        compile(
          db
            .selectFrom('divers')
            .select(count)
            .where((eb) => isAbandoned(eb, pruning)),
        ),
      prune(pruning) {
        const isOld = (eb: Row<'divers'>) => isAbandoned(eb, pruning);
        return deleteEach(compile(db.selectFrom('divers').select('id').where(isOld)), (id) =>
          compile(db.deleteFrom('divers').where('id', '=', id).where(isOld)),
        );
      },
    },
    uploads: {
      count: (pruning) =>
        compile(
          db
            .selectFrom('contents')
            .select(count)
            .where((eb) => isUnused(eb, pruning)),
        ),
      prune(pruning) {
        const isOld = (eb: Row<'contents'>) => isUnused(eb, { ...pruning, subjects: [] });
        return deleteEach(compile(db.selectFrom('contents').select('id').where(isOld)), (id) =>
          compile(db.deleteFrom('contents').where('id', '=', id).where(isOld)),
        );
      },
    },
  };

  return {
    countPrunable: async (subject, pruning) =>
      (await database.query(pruners[subject].count(pruning)))[0]?.count ?? 0,
    prune: (subject, pruning) => pruners[subject].prune(pruning),
  };
}

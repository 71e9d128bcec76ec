import { compile, compileOnce, db, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';

interface NoticeFacts {
  readonly id: string;
  readonly type: 'turn' | 'ended';
  readonly turn: number;
  readonly deadline?: number;
  readonly createdAt: number;
}

/** It goes with the seat that it is for, and so with that seat's game and player. */
export interface StoredNotice extends NoticeFacts {
  readonly gameId: string;
  readonly player: { readonly id: string; readonly name: string; readonly accountId?: string };
}

export interface NoticeQueries {
  findNotice(id: string): Promise<StoredNotice | undefined>;
  countNotices(): Promise<number>;
}

export type NoticeChange =
  /** Replaces the seat's earlier notice of that type. Does nothing where no player owns the seat. */
  | { type: 'addNotice'; notice: NoticeFacts; sharedId: string; seat: number }
  | { type: 'deleteNotice'; id: string }
  | { type: 'deleteOldestNotices'; count: number };

type Values = Omit<NoticeFacts, 'deadline'> & {
  deadline: number | null;
  sharedId: string;
  seat: number;
};

const upsertNotice = compileOnce(
  ({ id, type, turn, deadline, createdAt, sharedId, seat }: Values) =>
    db
      .insertInto('notices')
      .columns(['game_id', 'id', 'type', 'turn', 'deadline', 'created_at', 'due_at'])
      .expression(
        db
          .selectFrom('games')
          .select((eb) => [
            'games.id as game_id',
            eb.val(id).as('id'),
            eb.val(type).as('type'),
            eb.val(turn).as('turn'),
            eb.val(deadline).as('deadline'),
            eb.val(createdAt).as('created_at'),
            eb.val(createdAt).as('due_at'),
          ])
          .where('shared_id', '=', sharedId)
          .where('seat', '=', seat)
          .where('owner_id', 'is not', null),
      )
      .onConflict((conflict) =>
        conflict
          .columns(['game_id', 'type'])
          .doUpdateSet({ id, turn, deadline, created_at: createdAt, due_at: createdAt }),
      ),
);

const selectNotice = compileOnce(({ id }: { id: string }) =>
  db
    .selectFrom('notices')
    .innerJoin('games', 'games.id', 'notices.game_id')
    .innerJoin('players', 'players.id', 'games.owner_id')
    .selectAll('notices')
    .select(['players.id as player_id', 'players.name', 'players.account_id'])
    .where('notices.id', '=', id),
);

const deleteNotice = compileOnce(({ id }: { id: string }) =>
  db.deleteFrom('notices').where('id', '=', id),
);

export const noticeQueries = (database: Database): NoticeQueries => ({
  async findNotice(id) {
    const [row] = await database.query(selectNotice({ id }));
    return (
      row && {
        id,
        type: row.type,
        turn: row.turn,
        deadline: row.deadline ?? undefined,
        createdAt: row.created_at,
        gameId: row.game_id,
        player: {
          id: row.player_id,
          name: row.name,
          ...(row.account_id !== null && { accountId: row.account_id }),
        },
      }
    );
  },

  async countNotices() {
    const select = db.selectFrom('notices').select(({ fn }) => fn.countAll<number>().as('count'));
    return (await database.query(compile(select)))[0]?.count ?? 0;
  },
});

export const noticeChanges: StatementsOf<NoticeChange> = {
  addNotice: ({ notice: { id, type, turn, deadline = null, createdAt }, sharedId, seat }) => [
    upsertNotice({ id, type, turn, deadline, createdAt, sharedId, seat }),
  ],

  deleteNotice: ({ id }) => [deleteNotice({ id })],

  deleteOldestNotices({ count }) {
    const oldest = db.selectFrom('notices').select('id').orderBy('created_at').limit(count);
    return [compile(db.deleteFrom('notices').where('id', 'in', oldest))];
  },
};

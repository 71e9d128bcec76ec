import { leaveChallenges } from './challenges/changes';
import { compile, compileOnce, db, guard, waking, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';
import { EVERY_GAME } from './sql/wakeups';

export interface StoredPlayer {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
  readonly createdAt: number;
  /** Where the host's `authenticate` made them. */
  readonly accountId?: string;
}

export interface PlayerQueries {
  /** By their present token, or by the one that they were offered. */
  findPlayer(tokenHash: string): Promise<StoredPlayer | undefined>;
  findAccount(accountId: string): Promise<StoredPlayer | undefined>;
  findPlayerById(id: string): Promise<StoredPlayer | undefined>;
}

export type PlayerChange =
  /** Holds only while their account, if any, has no player. */
  | { type: 'addPlayer'; player: StoredPlayer }
  /** Holds only while the player's token is the one that they were found with. */
  | { type: 'offerToken'; player: StoredPlayer; tokenHash: string }
  | { type: 'adoptToken'; playerId: string; tokenHash: string }
  /** Withdraws an offered token too. */
  | { type: 'resetToken'; playerId: string; tokenHash: string }
  | { type: 'renamePlayer'; playerId: string; name: string }
  /** Is `orphaned` while a game's seats bear their name. */
  | { type: 'deletePlayer'; playerId: string };

/** What to watch for the replacing of a player's token. */
export const tokenOf = (playerId: string): string => `${playerId}/token`;

const players = db
  .selectFrom('players')
  .select(['id', 'name', 'token_hash as tokenHash', 'created_at as createdAt'])
  .select('account_id as accountId');

const selectByToken = compileOnce(({ tokenHash }: { tokenHash: string }) =>
  players.where((eb) => eb.or({ token_hash: tokenHash, next_token_hash: tokenHash })),
);

const selectByAccount = compileOnce(({ accountId }: { accountId: string }) =>
  players.where('account_id', '=', accountId),
);

export function playerQueries(database: Database): PlayerQueries {
  async function find(query: ReturnType<typeof selectByToken>) {
    const [row] = await database.query(query);
    return row && { ...row, accountId: row.accountId ?? undefined };
  }
  return {
    findPlayer: (tokenHash) => find(selectByToken({ tokenHash })),
    findAccount: (accountId) => find(selectByAccount({ accountId })),
    findPlayerById: (id) => find(compile(players.where('id', '=', id))),
  };
}

export const playerChanges: StatementsOf<PlayerChange> = {
  addPlayer({ player: { id, name, tokenHash, createdAt, accountId = null } }) {
    const row = { id, name, token_hash: tokenHash, created_at: createdAt, account_id: accountId };
    const insert = db.insertInto('players').values(row);
    return [guard(compile(insert.onConflict((conflict) => conflict.doNothing())))];
  },

  offerToken({ player, tokenHash }) {
    const update = db
      .updateTable('players')
      .set({ next_token_hash: tokenHash })
      .where('token_hash', '=', player.tokenHash);
    return [guard(compile(update))];
  },

  adoptToken({ playerId, tokenHash }) {
    const update = db
      .updateTable('players')
      .set({ token_hash: tokenHash, next_token_hash: null })
      .where('next_token_hash', '=', tokenHash);
    return [waking(tokenOf(playerId), guard(compile(update)))];
  },

  resetToken({ playerId, tokenHash }) {
    const update = db
      .updateTable('players')
      .set({ token_hash: tokenHash, next_token_hash: null })
      .where('id', '=', playerId);
    return [waking(tokenOf(playerId), guard(compile(update)))];
  },

  renamePlayer: ({ playerId, name }) => [
    guard(compile(db.updateTable('players').set({ name }).where('id', '=', playerId))),
  ],

  deletePlayer: ({ playerId }) => [
    ...leaveChallenges(playerId),
    waking(EVERY_GAME, compile(db.deleteFrom('players').where('id', '=', playerId))),
  ],
};

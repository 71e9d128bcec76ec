import { compile, compileOnce, db, guard, type StatementsOf } from './sql/builder';
import type { Database } from './sql/database';
import type { Tables } from './sql/tables';

/** The first answer to a request that may be sent again. It goes with whatever it names. */
export interface Receipt {
  readonly keyHash: string;
  readonly requestHash: string;
  readonly ownerId?: string;
  readonly gameId?: string;
  readonly diverId?: string;
  readonly createdAt: number;
  readonly answer: unknown;
}

export interface ReceiptQueries {
  findReceipt(keyHash: string, since: number): Promise<Receipt | undefined>;
  /** Deletes in small batches, and yields the size of each. */
  deleteReceipts(before: number): AsyncIterable<number>;
}

/** Holds only where the key has no receipt made at or after `since`. */
export type ReceiptChange = { type: 'addReceipt'; receipt: Receipt; since: number };

const RECEIPTS_PER_SWEEP_STEP = 200;

type KeySince = { keyHash: string; since: number };

const selectFresh = compileOnce(({ keyHash, since }: KeySince) =>
  db
    .selectFrom('receipts')
    .select(['request_hash', 'created_at', 'answer'])
    .where('key_hash', '=', keyHash)
    .where('created_at', '>=', since),
);

const deleteStale = compileOnce(({ keyHash, since }: KeySince) =>
  db.deleteFrom('receipts').where('key_hash', '=', keyHash).where('created_at', '<', since),
);

const insertReceipt = compileOnce(
  ({
    key_hash,
    request_hash,
    owner_id,
    game_id,
    diver_id,
    created_at,
    answer,
  }: Tables['receipts']) =>
    db
      .insertInto('receipts')
      .values({ key_hash, request_hash, owner_id, game_id, diver_id, created_at, answer })
      .onConflict((conflict) => conflict.doNothing()),
);

export const receiptQueries = (database: Database): ReceiptQueries => ({
  async findReceipt(keyHash, since) {
    const [row] = await database.query(selectFresh({ keyHash, since }));
    if (!row) return undefined;
    const answer = JSON.parse(row.answer) as unknown;
    return { keyHash, requestHash: row.request_hash, createdAt: row.created_at, answer };
  },

  async *deleteReceipts(before) {
    const expired = db
      .selectFrom('receipts')
      .select('key_hash')
      .where('created_at', '<', before)
      .limit(RECEIPTS_PER_SWEEP_STEP);
    const deletion = db
      .deleteFrom('receipts')
      .where('created_at', '<', before)
      .where('key_hash', 'in', expired);
    for (;;) {
      const { length } = await database.query(compile(expired));
      if (length === 0) return;
      await database.commit([compile(deletion)]);
      yield length;
    }
  },
});

export const receiptChanges: StatementsOf<ReceiptChange> = {
  addReceipt: ({ receipt, since }) => [
    deleteStale({ keyHash: receipt.keyHash, since }),
    guard(
      insertReceipt({
        key_hash: receipt.keyHash,
        request_hash: receipt.requestHash,
        owner_id: receipt.ownerId ?? null,
        game_id: receipt.gameId ?? null,
        diver_id: receipt.diverId ?? null,
        created_at: receipt.createdAt,
        answer: JSON.stringify(receipt.answer),
      }),
    ),
  ],
};

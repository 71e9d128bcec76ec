import { setTimeout } from 'node:timers/promises';
import { StoreUnavailable } from './commit';
import { compile, db } from './sql/builder';
import type { Database } from './sql/database';

/** How soon a process finds that the database is back. */
export const OUTAGE_PROBE_MS = 100;

export interface OutageQueries {
  /** When the latest outage of any process ended, or 0. Fails while this process is in one. */
  lastOutageEnd(): Promise<number>;
  /** For one that no failure shows: the time in which no server ran. */
  noteOutage(): void;
}

const SELECT_END = compile(db.selectFrom('last_outage').select('ended_at'));

const saveEnd = (ended_at: number) =>
  compile(
    db
      .insertInto('last_outage')
      .values({ id: 1, ended_at })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ ended_at })
          .where('last_outage.ended_at', '<', ended_at),
      ),
  );

/** Notices when the database fails, and stores when it works again, so that every process knows. */
export class Outages {
  private failures = 0;
  private failuresSaved = 0;
  private saving?: Promise<void>;
  private probing?: Promise<void>;
  private isClosed = false;

  constructor(private readonly database: Database) {}

  /** For the `catch` of any read or write. */
  readonly noteFailure = (error: unknown): never => {
    if (error instanceof StoreUnavailable) this.note();
    throw error;
  };

  note(): void {
    this.failures++;
    this.probing ??= this.probe().finally(() => (this.probing = undefined));
  }

  async lastEnd(): Promise<number> {
    if (this.isUnsaved) await this.save();
    const [row] = await this.database.query(SELECT_END).catch(this.noteFailure);
    return row?.ended_at ?? 0;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.saving?.catch(() => undefined);
  }

  private get isUnsaved() {
    return this.failuresSaved < this.failures && !this.isClosed;
  }

  private async probe() {
    do {
      await setTimeout(OUTAGE_PROBE_MS, undefined, { ref: false });
      if (this.isUnsaved) await this.save().catch(() => undefined);
    } while (this.isUnsaved);
  }

  private save() {
    const write = async () => {
      // The first write may wait for seconds, so the time that counts is that of the second.
      await this.database.commit([saveEnd(Date.now())]);
      const { failures } = this;
      await this.database.commit([saveEnd(Date.now())]);
      this.failuresSaved = failures;
    };
    return (this.saving ??= write().finally(() => (this.saving = undefined)));
  }
}

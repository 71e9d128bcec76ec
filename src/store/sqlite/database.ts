import { resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { StoreUnavailable } from '../commit';
import { Batcher } from '../../common/batcher';
import type { Driver, Query } from '../sql/database';
import { partsOf } from '../sql/parts';
import { EVERY_GAME, type Waker } from '../sql/wakeups';
import { whenUnlocked } from './locks';
import { startWriterThread } from './start-writer-thread';
import { preparing } from './statements';
import { createWriter, type Failure, type Write, type Writer } from './writer';

const POLL_MS = 500;
/** A thread costs about as much to start as this many commits, which a short run never makes. */
export const COMMITS_BEFORE_THREAD = 50;

/**
 * Reads on the main thread. Writes that arrive together share one commit, which a second thread
 * makes while this one serves the next requests. A database in memory has no disk to wait for.
 */
export class SqliteDatabase implements Driver {
  private readonly prepare;
  private readonly path;
  private readonly poller;
  private readonly writes = new Batcher(1, (writes: Write[]) => this.commitTogether(writes));
  private readonly ownWriter: Writer;
  private threadWriter?: Writer;
  private threadStart?: Promise<void>;
  private commits = 0;
  private seenVersion: unknown;

  constructor(
    private readonly connection: Sqlite.Database,
    private readonly wakeups: Waker,
  ) {
    this.prepare = preparing(connection);
    this.path = resolve(connection.name);
    this.ownWriter = createWriter(connection);
    this.poller = setInterval(() => void this.pollForOthers(), POLL_MS).unref();
    void this.pollForOthers();
  }

  query<Row>({ sql, values }: Query<Row>) {
    return whenUnlocked(() => this.prepare(sql).all(values) as Row[]).catch(unavailable);
  }

  commit(write: Write) {
    return this.writes.add(write);
  }

  announce() {
    // Other processes find out by polling.
  }

  async close() {
    clearInterval(this.poller);
    await this.threadStart;
    const { threadWriter } = this;
    this.threadWriter = undefined;
    await threadWriter?.close();
    await this.ownWriter.close();
  }

  private get writer() {
    return this.threadWriter ?? this.ownWriter;
  }

  private async commitTogether(writes: Write[]) {
    if (!this.threadWriter && !this.connection.memory) {
      const isLarge = partsOf(writes.flat()).length > 1;
      if (isLarge || ++this.commits === COMMITS_BEFORE_THREAD)
        this.threadStart ??= this.startThread();
      if (isLarge) await this.threadStart;
    }
    const results = await this.writer.commit(writes).catch(unavailable);
    return results.map((result) =>
      typeof result === 'string' ? result : Promise.reject(errorOf(result)),
    );
  }

  private async startThread() {
    const onLost = (error: unknown) => {
      this.useThread(undefined);
      process.emitWarning(
        `Parlor commits on its main thread, as its other failed: ${String(error)}`,
      );
    };
    await startWriterThread(this.path, onLost).then((writer) => this.useThread(writer), onLost);
  }

  private useThread(writer: Writer | undefined) {
    this.threadWriter = writer;
    // Each connection counts versions in its own way.
    this.seenVersion = undefined;
  }

  /** SQLite has no notifications. The writer is asked, since its own commits are no news to it. */
  private async pollForOthers() {
    const version = await this.writer.dataVersion().catch(() => undefined);
    if (version !== this.seenVersion) this.wakeups.wake(EVERY_GAME);
    this.seenVersion = version;
  }
}

function unavailable(error: unknown): never {
  throw new StoreUnavailable(error);
}

function errorOf({ message, isFault }: Failure) {
  const error = new Error(message);
  return isFault ? error : new StoreUnavailable(error);
}

import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { StoreUnavailable, type Due, type DueType, type Store } from '../store/store';

const POLL_MS = 250;
const ROWS_PER_POLL = 250;
/** After each failure in a row. The last repeats. */
const BACKOFF_SECONDS = [1, 4, 15, 60, 300, 900, 3600];
const FAILURES_REMEMBERED = 100_000;

/** One type of work that the server does of its own accord, once the database says that it is due. */
export interface Job {
  readonly type: DueType;
  /** The most that one process has under way. */
  readonly atOnce: number;
  /** How long a claim keeps other processes away, and so how long a crash delays the work. */
  readonly claimMs: number;
  /** Unless it finds nothing to do, it must leave its row no longer due, or throw. */
  run(work: Work): Promise<void>;
}

export interface Work {
  readonly id: string;
  /** Aborts when the server stops. */
  readonly signal: AbortSignal;
  /** False where it is no longer due, as when another process has claimed it. */
  readonly claim: () => Promise<boolean>;
}

/** Thrown by a job that cannot be done yet, where that is nobody's fault. */
export class NotYet extends Error {}

/**
 * Does a job's work as it falls due. It asks the database, so the work outlives a crash and any
 * process may be the one. What fails is put off, for longer each time.
 */
export class DueWork {
  private readonly stopping = new AbortController();
  private readonly underWay = new Map<string, Promise<void>>();
  /** Those that fell due again while they were under way. */
  private readonly dueAgain = new Set<string>();
  private readonly failures = new LRUCache<string, number>({
    maxSize: FAILURES_REMEMBERED,
    sizeCalculation: () => 1,
  });
  /** Set where the last poll left some unread, so that a backlog hides nothing behind it. */
  private readTo?: Due;
  private onDone?: () => void;
  private polling?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly job: Job,
    private readonly logger?: Logger,
  ) {
    setMaxListeners(0, this.signal);
  }

  /** Aborts when the server stops. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  /** A server that starts may follow a crash or bring a fix, so it need not wait for claims and backoffs. */
  async resume(): Promise<void> {
    const { type: work } = this.job;
    if ((await this.store.listDue(work, Number.MAX_SAFE_INTEGER, 1)).length === 0) return;
    // Should this fail, the work only comes due later.
    await this.store.commit([{ type: 'resume', work, now: Date.now() }]).catch(() => undefined);
  }

  /** Returns once it has taken up what was due already. */
  async start(): Promise<void> {
    const first = this.poll();
    this.polling = first.then(() => this.keepPolling());
    await first;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.polling;
    await this.settled();
  }

  /** Until what is under way now is over. */
  async settled(): Promise<void> {
    await Promise.all(this.underWay.values());
  }

  /** For work that this process has just made due, which need not wait for a poll. */
  takeUp(id: string): void {
    if (!this.polling) return;
    if (this.underWay.has(id)) this.dueAgain.add(id);
    else this.begin(id);
  }

  private async keepPolling() {
    const { signal } = this;
    for (;;) {
      const rest = setTimeout(POLL_MS, undefined, { signal, ref: false }).catch(() => undefined);
      await (this.readTo
        ? Promise.race([rest, new Promise<void>((resolve) => (this.onDone = resolve))])
        : rest);
      if (signal.aborted) return;
      await this.poll();
    }
  }

  private async poll() {
    const { type, atOnce } = this.job;
    const limit = Math.min(ROWS_PER_POLL, atOnce - this.underWay.size);
    if (limit <= 0) return;
    try {
      const due = await this.store.listDue(type, Date.now(), limit, this.readTo);
      this.readTo = due.length === limit ? due.at(-1) : undefined;
      for (const { id } of due) if (!this.underWay.has(id)) this.begin(id);
    } catch (error) {
      this.logger?.debug({ err: error, work: type }, 'could not look for due work; will try again');
    }
  }

  private begin(id: string) {
    if (this.signal.aborted || this.underWay.size >= this.job.atOnce) return;
    const running = this.run(id).finally(() => {
      this.underWay.delete(id);
      if (this.dueAgain.delete(id)) this.begin(id);
      this.onDone?.();
    });
    this.underWay.set(id, running);
  }

  private async run(id: string) {
    const { job, signal } = this;
    let claimedUntil: number | undefined;
    const postpone = async (dueBy: number, until: number) =>
      (await this.store.commit([{ type: 'postpone', work: job.type, id, dueBy, until }])) ===
      'committed';
    const claim = async () => {
      const until = Date.now() + job.claimMs;
      if (await postpone(Date.now(), until)) claimedUntil = until;
      return claimedUntil !== undefined;
    };
    try {
      await job.run({ id, signal, claim });
      this.failures.delete(id);
    } catch (error) {
      if (error instanceof StoreUnavailable) {
        // It is no fault of this work. The next poll starts afresh, and no sooner than usual.
        this.readTo = undefined;
      } else if (!signal.aborted || claimedUntil) {
        const until = Date.now() + (signal.aborted ? 0 : this.backOff(id, error));
        // Should this fail too, the claim runs out by itself.
        await postpone(Math.max(claimedUntil ?? 0, Date.now()), until).catch(() => undefined);
      }
    }
  }

  private backOff(id: string, error: unknown): number {
    const failures = this.failures.get(id) ?? 0;
    this.failures.set(id, failures + 1);
    const retrySeconds = BACKOFF_SECONDS[Math.min(failures, BACKOFF_SECONDS.length - 1)] ?? 0;
    const facts = { err: error, work: this.job.type, retrySeconds };
    this.logger?.[error instanceof NotYet ? 'debug' : 'error'](
      facts,
      'due work failed; will try again',
    );
    return retrySeconds * 1000;
  }
}

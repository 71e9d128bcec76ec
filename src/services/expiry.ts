import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../store/store';
import { RECEIPT_LIFE_MS } from './commands/runner';

const INTERVAL_MS = 10 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Clears away old receipts, what a crash left of a deleted challenge and, where they have a time to live, idle games. */
export class ExpirySweeper {
  private readonly timer = setInterval(() => this.startRound(), INTERVAL_MS).unref();
  private round?: Promise<void>;
  private isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly logger: Logger,
    private readonly gameTtlDays?: number,
  ) {
    // A server that never runs for a whole interval must still clear up.
    this.startRound();
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    await this.round;
  }

  private startRound() {
    this.round ??= this.sweep().finally(() => (this.round = undefined));
  }

  private async sweep() {
    const now = Date.now();
    try {
      const receipts = await this.count(this.store.deleteReceipts(now - RECEIPT_LIFE_MS));
      await this.count(this.store.purgeChallenges());
      const games = this.gameTtlDays
        ? await this.count(this.store.deleteIdleGames(Math.floor(now - this.gameTtlDays * DAY_MS)))
        : 0;
      if (receipts + games > 0) this.logger.info({ receipts, games }, 'deleted what had expired');
    } catch (error) {
      this.logger.warn({ err: error }, 'could not delete what had expired; will try again');
    }
  }

  private async count(batches: AsyncIterable<number>) {
    let total = 0;
    for await (const deleted of batches) {
      total += deleted;
      if (this.isStopping) break;
      await setImmediate();
    }
    return total;
  }
}

import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Notice } from '../../contract/notices';
import { resultFor } from '../../engines/kit/snapshot';
import type { Store, StoredGame, StoredNotice } from '../../store/store';
import { Tally } from '../activity';
import type { CommandRunner } from '../commands/runner';
import { DueWork, type Job, type Work } from '../due-work';
import { isDue } from '../play/closing';
import { timestamp } from '../play/responses';
import { ownSeat } from '../play/seating';

const PATIENCE_MS = 15_000;
const LIFE_MS = 24 * 60 * 60 * 1000;
export const MOST_NOTICES = 100_000;
/** The backlog is measured each time that this process has added so many. */
export const NOTICES_PER_CHECK = 1000;

/** It has failed if it throws. `signal` aborts when Parlor stops waiting for it. */
export type Receiver = (notice: Notice, signal: AbortSignal) => unknown;

/** Hands each stored notice to the receivers, and deletes it only once they all have it. */
export class NoticeDelivery implements Job {
  readonly type = 'notice';
  readonly atOnce = 32;
  readonly claimMs = PATIENCE_MS + 5000;
  /** `delivered`, `failed` for each try that did, `outdated` or `abandoned`. */
  readonly outcomes = new Tally();
  private readonly due: DueWork;
  private added = 0;

  constructor(
    private readonly store: Store,
    commands: CommandRunner,
    private readonly receivers: readonly Receiver[],
    private readonly logger?: Logger,
  ) {
    this.due = new DueWork(store, this, logger);
    commands.onCommit((change) => {
      if (change.type !== 'addNotice') return;
      this.due.takeUp(change.notice.id);
      if (++this.added % NOTICES_PER_CHECK === 0) void this.trim();
    });
  }

  async start(): Promise<void> {
    await this.trim();
    await this.due.resume();
    await this.due.start();
  }

  stop(): Promise<void> {
    return this.due.stop();
  }

  /** In all processes. */
  countWaiting(): Promise<number> {
    return this.store.countNotices();
  }

  async run({ id, claim, signal }: Work): Promise<void> {
    const stored = (await claim()) ? await this.store.findNotice(id) : undefined;
    const game = stored && (await this.store.findGame(stored.gameId));
    if (!stored || !game) return;
    const outcome = await this.deliver(stored, game, signal).catch((error: unknown) => {
      this.outcomes.add(game.header.kind, 'failed');
      throw error;
    });
    await this.store.commit([{ type: 'deleteNotice', id }]);
    this.outcomes.add(game.header.kind, outcome);
  }

  private async deliver(stored: StoredNotice, game: StoredGame, stopping: AbortSignal) {
    if (stored.type === 'turn' && !hasSameTurn(game, stored)) return 'outdated';
    if (Date.now() - stored.createdAt > LIFE_MS) return 'abandoned';
    const over = new AbortController();
    const { signal } = over;
    stopping.addEventListener('abort', () => over.abort(), { signal });
    const tooLate = setTimeout(PATIENCE_MS, undefined, { signal }).then(() => {
      throw new Error(`The receiver of a notice took more than ${PATIENCE_MS / 1000} s`);
    });
    const sending = this.receivers.map(async (receive) => {
      await receive(presentNotice(stored, game), signal);
    });
    // Each is given its time, even where another has failed.
    const sent = Promise.allSettled(sending).then(() => Promise.all(sending));
    if (stopping.aborted) over.abort();
    await Promise.race([sent, tooLate]).finally(() => over.abort());
    return 'delivered';
  }

  private async trim() {
    try {
      const count = (await this.store.countNotices()) - MOST_NOTICES;
      if (count <= 0) return;
      await this.store.commit([{ type: 'deleteOldestNotices', count }]);
      this.logger?.warn({ count }, 'too many notices were waiting, so the oldest were dropped');
    } catch (error) {
      this.logger?.debug({ err: error }, 'could not count the notices; will try again');
    }
  }
}

function hasSameTurn(game: StoredGame, { turn }: StoredNotice): boolean {
  const { choiceSince, lastTurn = 0 } = ownSeat(game) ?? {};
  return choiceSince !== undefined && lastTurn <= turn && !(game.round && isDue(game.round));
}

function presentNotice(stored: StoredNotice, { header, snapshot, seat = 1 }: StoredGame): Notice {
  const { id, type, turn, deadline, gameId, player } = stored;
  const { status } = resultFor(snapshot, seat);
  return {
    id,
    type,
    kind: header.kind,
    watchId: header.watchId,
    turn,
    seat,
    ...(deadline !== undefined && { deadline: timestamp(deadline) }),
    ...(status !== 'playing' && { status }),
    gameId,
    player: { ...player },
  };
}

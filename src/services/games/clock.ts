import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { OUTAGE_PROBE_MS, type Change, type SeatedGame, type Store } from '../../store/store';
import type { Command, CommandRunner } from '../commands/runner';
import { DueWork, type Job, type Work } from '../due-work';
import { starterOf } from '../play/bots';
import { afterOutage, firstDeadline, lateSeats, MOST_GRACE_MS } from '../play/deadlines';
import { reseating } from '../play/seating';
import type { LeavingService } from './leaving';

/** Acts on the deadlines that have passed. */
export class MoveClock implements Job {
  readonly type = 'deadline';
  readonly atOnce = 2000;
  readonly claimMs = 2000;
  private readonly due: DueWork;

  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly leaving: LeavingService,
    logger?: Logger,
  ) {
    this.due = new DueWork(store, this, logger);
  }

  /** The time in which no server ran counts as an outage. */
  async start(): Promise<void> {
    const near = await this.store.listDue(this.type, Date.now() + MOST_GRACE_MS, 1);
    if (near.length > 0) this.store.noteOutage();
    await this.due.start();
    await this.due.settled();
  }

  stop(): Promise<void> {
    return this.due.stop();
  }

  async run({ id, claim }: Work): Promise<void> {
    if (!(await claim())) return;
    // The claim shows that the database works. Another process may yet say that it has just failed.
    await setTimeout(2 * OUTAGE_PROBE_MS);
    const load = () => this.store.findGame(id);
    const found = await load();
    if (!found?.seating) return;
    await this.commands.update(
      starterOf(found),
      found.header.watchId,
      load,
      async (game, command) => ({
        answer: undefined,
        changes: game?.seating ? await this.changesFor(game, command) : [],
      }),
    );
  }

  private async changesFor(game: SeatedGame, command: Command): Promise<Change[]> {
    if (firstDeadline(game.seating) > Date.now()) return [];
    const seating = afterOutage(game.seating, await this.store.lastOutageEnd());
    const excused = { ...game, seating };
    if (firstDeadline(seating) > Date.now()) return [reseating(excused)];
    return this.leaving.giveUp(excused, command, { move: '', timedOut: lateSeats(seating) });
  }
}

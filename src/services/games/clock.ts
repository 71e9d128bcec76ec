import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Change, SeatedGame, Store } from '../../store/store';
import { SERVER } from '../caller';
import type { Command, CommandRunner } from '../commands/runner';
import { afterRestart, firstDeadline, lateSeats } from '../play/deadlines';
import { reseating } from '../play/seating';
import type { LeavingService } from './leaving';

const POLL_MS = 500;
const GAMES_AT_ONCE = 250;

/** Acts on the deadlines that have passed. It asks the database, so any process may be the one. */
export class MoveClock {
  private readonly stopping = new AbortController();
  /** By shared id. One whose bots have much to do must not hold up the rest. */
  private readonly underWay = new Map<string, Promise<void>>();
  private startedAt = 0;
  private running?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly leaving: LeavingService,
    private readonly logger?: Logger,
  ) {}

  /** Returns once the deadlines that passed while no server ran have been moved. */
  async start(): Promise<void> {
    this.startedAt = Date.now();
    await this.sweep();
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
    await Promise.allSettled(this.underWay.values());
  }

  private async run() {
    const { signal } = this.stopping;
    const rest = () => setTimeout(POLL_MS, true, { signal, ref: false }).catch(() => false);
    while (await rest()) await this.sweep();
  }

  private async sweep() {
    try {
      for (let isMore = true; isMore && !this.stopping.signal.aborted;) {
        const limit = GAMES_AT_ONCE + this.underWay.size;
        const overdue = await this.store.listOverdueGames(Date.now(), limit);
        const fresh = overdue.filter(({ id }) => !this.underWay.has(id));
        const done = Promise.all(fresh.map((game) => this.attend(game)));
        await Promise.race([done, setTimeout(POLL_MS, undefined, { ref: false })]);
        isMore = overdue.length === limit;
      }
    } catch (error) {
      this.logger?.debug({ err: error }, 'could not end overdue games; will try again');
    }
  }

  private attend({ id, watchId }: { id: string; watchId: string }) {
    const load = () => this.store.findGame(id);
    const attending = this.commands
      .update(SERVER, watchId, load, async (game, command) => ({
        answer: undefined,
        changes: game?.seating ? await this.changesFor(game, command) : [],
      }))
      .finally(() => this.underWay.delete(id));
    this.underWay.set(id, attending);
    return attending;
  }

  private async changesFor(game: SeatedGame, command: Command): Promise<Change[]> {
    const deadline = firstDeadline(game.seating);
    if (deadline > Date.now()) return [];
    if (deadline <= this.startedAt) {
      return [reseating({ ...game, seating: afterRestart(game.seating, this.startedAt) })];
    }
    return this.leaving.giveUp(game, command, { move: '', timedOut: lateSeats(game.seating) });
  }
}

import type { Game } from '../../contract/games';
import type { StoredGame } from '../../store/store';
import { partOf, type Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import type { GameLoader } from '../play/loader';
import type { GameLog } from './history';
import type { WaitService } from './wait';

export const hasThinkingBot = ({ seats }: Game): boolean =>
  seats?.some(({ isThinking }) => isThinking) ?? false;

/** Whether the bots still have to reply to what was stored at that turn. */
const isReplying = ({ seating }: StoredGame, turn: number) =>
  seating?.botTurn !== undefined && (seating.searched?.fromTurn ?? 0) <= turn;

/** Keeps a request open, after its own commit, until the bots that search have replied. */
export class BotReplies {
  constructor(
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly waits: WaitService,
    private readonly stopping: AbortSignal,
  ) {}

  /** `stored` is the game as the request left it. That is on disk, so no failure here is an error. */
  async after(caller: Caller, stored: Game): Promise<Game> {
    const isOver = stored.status !== 'playing';
    if (isOver || !hasThinkingBot(stored) || caller.botWaitSeconds === 0) return stored;
    try {
      await this.wait(caller, stored);
      const loaded = await this.loader.open(caller, stored.id);
      const answer = await this.log.present(loaded);
      if (isReplying(loaded.game, stored.turn)) return answer;
      // Kept like any response, so that a repeat gets the same however the game has gone on.
      const decision = { answer, changes: [], about: { gameId: stored.id } };
      return await this.commands.create(partOf(caller, `replies/${stored.turn}`), () => decision);
    } catch {
      return stored;
    }
  }

  private async wait(caller: Caller, { id, watchId, turn }: Game) {
    const ending = new AbortController();
    const { signal } = ending;
    for (const cause of [caller.signal, this.stopping]) {
      if (cause.aborted) return;
      cause.addEventListener('abort', () => ending.abort(), { signal });
    }
    const isDone = async () => {
      const game = await this.loader.find(caller, id);
      return !isReplying(game, turn) || game.seating?.botTurn?.hasFailed === true;
    };
    await this.waits
      .until({ ...caller, signal }, watchId, caller.botWaitSeconds ?? Infinity, isDone)
      .finally(() => ending.abort());
  }
}

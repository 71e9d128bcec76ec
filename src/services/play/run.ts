import { TimeSlicer } from '../../common/time-slicer';
import { isRefusal, type Refusal } from '../../engines/kit';
import { cancel } from '../../engines/kit/forfeits';
import { GAME_OVER, type GameRules } from '../../engines/kit/rules';
import { hasLeft, type Snapshot } from '../../engines/kit/snapshot';
import type { Turn } from '../../store/store';
import { SERVER } from '../caller';
import { stopIfGone } from '../long-work';

/** A move and the bots' answers to it stay in step with the other requests, whose time is not theirs. */
const MOVES_BEFORE_REST = 4;

/** What makes a turn: a move, a clock that runs out, or the end of a game that never began. */
export type Action = Pick<Turn, 'move' | 'seat' | 'isDefault' | 'timedOut' | 'isCancelled'>;

/** Turns played one after another, without holding up the server. Given a caller, it stops when they go. */
export class Run {
  readonly at = Date.now();
  readonly turns: Turn[] = [];
  snapshot: Snapshot;
  private readonly slicer = new TimeSlicer();

  constructor(
    readonly rules: GameRules,
    readonly before: Snapshot,
    private readonly caller = SERVER,
  ) {
    this.snapshot = before;
  }

  /** Gives the reason where the move is not played. */
  async play(text: string, seat?: number, isDefault?: boolean): Promise<Refusal | undefined> {
    if (this.turns.length >= MOVES_BEFORE_REST && this.slicer.isDue) {
      await this.slicer.rest();
      stopIfGone(this.caller);
    }
    const played = this.rules.play(this.snapshot, text, seat);
    if (isRefusal(played)) return played;
    const { move, sealed, snapshot } = played;
    this.snapshot = snapshot;
    this.turns.push({
      turn: snapshot.turn,
      move,
      events: snapshot.events,
      at: this.at,
      seat,
      sealed,
      isDefault,
    });
    return undefined;
  }

  take(action: Action): Promise<Refusal | undefined> | Refusal | undefined {
    const { move, seat, timedOut, isCancelled } = action;
    if (!timedOut && !isCancelled) return this.play(move, seat, action.isDefault);
    const { snapshot: before, at } = this;
    if (before.status !== 'playing' || timedOut?.some((late) => hasLeft(before, late)))
      return GAME_OVER;
    this.snapshot = timedOut ? this.rules.leave(before, timedOut, 'timeout') : cancel(before);
    const { turn, events } = this.snapshot;
    this.turns.push({ turn, move, events, at, seat, timedOut, isCancelled });
    return undefined;
  }

  /** Plays what was played before, up to the first that is refused. */
  async repeat(actions: Iterable<Action>): Promise<Refusal | undefined> {
    for (const action of actions) {
      const refusal = await this.take(action);
      if (refusal) return refusal;
    }
    return undefined;
  }
}

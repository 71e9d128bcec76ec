import { TimeSlicer } from '../../common/time-slicer';
import { isRefusal, type Refusal } from '../../engines/kit';
import { cancel } from '../../engines/kit/forfeits';
import { GAME_OVER, type GameRules } from '../../engines/kit/rules';
import { hasLeft, type Snapshot } from '../../engines/kit/snapshot';
import type { Turn } from '../../store/store';
import { SERVER } from '../caller';
import { underGatheredTimer } from '../kinds/hook-timeout';
import { stopIfGone } from '../long-work';

/** A move and the bots' answers to it stay in step with the other requests, whose time is not theirs. */
const MOVES_BEFORE_REST = 4;

/** What makes a turn: a move, a clock that runs out, or the end of a game that never began. */
export type Action = Pick<Turn, 'move' | 'seat' | 'isDefault' | 'timedOut' | 'isCancelled'>;

/** It may run twice, under the hooks' timer, so it must change nothing. */
type NextAction = (snapshot: Snapshot, taken: number) => Action | undefined;

interface Step {
  readonly turn: Turn;
  readonly snapshot: Snapshot;
}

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

  play(move: string, seat?: number, isDefault?: boolean): Promise<Refusal | undefined> {
    return this.take({ move, seat, isDefault });
  }

  take(action: Action): Promise<Refusal | undefined> {
    return this.takeAll([action]);
  }

  /** Stops at the first that is refused, and gives the reason. */
  async takeAll(actions: readonly Action[]): Promise<Refusal | undefined> {
    const first = this.turns.length;
    while (this.turns.length - first < actions.length) {
      const from = this.turns.length - first;
      const refusal = await this.takeSlice((_, taken) => actions[from + taken]);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** Takes the first action that `next` gives, and as many more as there is time for. */
  async takeSlice(next: NextAction): Promise<Refusal | undefined> {
    if (this.turns.length >= MOVES_BEFORE_REST && this.slicer.isDue) {
      await this.slicer.rest();
      stopIfGone(this.caller);
    }
    for (const step of await underGatheredTimer(this.rules.definition, () => this.slice(next))) {
      if (isRefusal(step)) return step;
      this.snapshot = step.snapshot;
      this.turns.push(step.turn);
    }
    return undefined;
  }

  /** Works out the turns, but keeps none. */
  private slice(next: NextAction): (Step | Refusal)[] {
    const steps = [];
    for (let { snapshot } = this, action; (action = next(snapshot, steps.length));) {
      const step = this.stepAfter(snapshot, action);
      steps.push(step);
      if (isRefusal(step) || this.slicer.isDue) break;
      ({ snapshot } = step);
    }
    return steps;
  }

  private stepAfter(before: Snapshot, action: Action): Step | Refusal {
    const { rules, at } = this;
    const { seat, isDefault, timedOut, isCancelled } = action;
    if (!timedOut && !isCancelled) {
      const played = rules.play(before, action.move, seat);
      if (isRefusal(played)) return played;
      const { move, sealed, snapshot } = played;
      const { turn, events } = snapshot;
      return { snapshot, turn: { turn, move, events, at, seat, sealed, isDefault } };
    }
    if (before.status !== 'playing' || timedOut?.some((late) => hasLeft(before, late)))
      return GAME_OVER;
    const snapshot = timedOut ? rules.leave(before, timedOut, 'timeout') : cancel(before);
    const { turn, events } = snapshot;
    return { snapshot, turn: { turn, move: action.move, events, at, seat, timedOut, isCancelled } };
  }
}

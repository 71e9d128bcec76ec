import { TimeSlicer } from '../../common/time-slicer';
import { isRefusal, type Refusal } from '../../engines/kit';
import { GAME_OVER, type GameRules } from '../../engines/kit/rules';
import type { Snapshot } from '../../engines/kit/snapshot';
import type { Turn } from '../../store/store';
import { SERVER } from '../caller';
import { stopIfGone } from '../long-work';

/** A move and the bots' answers to it stay in step with the other requests, whose time is not theirs. */
const MOVES_BEFORE_REST = 4;

/** Moves played one after another, without holding up the server. Given a caller, it stops when they go. */
export class Run {
  readonly at = Date.now();
  /** One for each move that was played. */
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
  async play(text: string, seat?: number): Promise<Refusal | undefined> {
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
    });
    return undefined;
  }

  /** Plays what was played before, up to the first that is refused. */
  async repeat(
    turns: Iterable<Pick<Turn, 'move' | 'seat' | 'timedOut'>>,
  ): Promise<Refusal | undefined> {
    for (const { move, seat, timedOut } of turns) {
      const refusal = timedOut ? this.timeOut(timedOut) : await this.play(move, seat);
      if (refusal) return refusal;
    }
    return undefined;
  }

  private timeOut(timedOut: readonly number[]): Refusal | undefined {
    if (this.snapshot.status !== 'playing') return GAME_OVER;
    this.snapshot = this.rules.leave(this.snapshot, timedOut, 'timeout');
    const { turn, events } = this.snapshot;
    this.turns.push({ turn, move: '', events, at: this.at, timedOut });
    return undefined;
  }
}

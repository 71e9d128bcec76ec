import { at } from '../../common/lists';
import type { Position, Simulator } from './simulator';

/** Work that pauses after each move that it plays. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** With secrets or chance, what happens in this many worlds out of as many counts as certain. */
const WORLDS = 24;

/** Looks one move and one reply ahead, which a small search might leave to luck. */
export class Tactics {
  private readonly losing = new Map<string, boolean>();
  /** A reply that beats one move is likely to beat the next. */
  private threat?: string;

  constructor(private readonly game: Simulator) {}

  wins(move: string): Steps<boolean> {
    const { game } = this;
    return this.always(move, function* (after) {
      yield;
      return game.statusOf(after, game.seat) === 'won';
    });
  }

  /** The first that does not lose at once or, where all do, the first. */
  *firstSafe(moves: readonly string[]): Steps<string> {
    for (const move of moves) {
      const loses =
        this.losing.get(move) ?? (yield* this.always(move, (after) => this.isLost(after)));
      this.losing.set(move, loses);
      if (!loses) return move;
    }
    return at(moves, 0);
  }

  private *always(move: string, holds: (after: Position) => Steps<boolean>): Steps<boolean> {
    const { game } = this;
    for (let world = 0; world < WORLDS; world++) {
      const { draws } = game;
      if (!(yield* holds(game.play(game.sample(world), game.seat, move)))) return false;
      if (game.draws === draws) break;
    }
    return true;
  }

  private *isLost(position: Position): Steps<boolean> {
    const { game, threat } = this;
    yield;
    // Nobody can choose their reply to suit a move that is sealed.
    if (position.end || position.isSealed) return game.statusOf(position, game.seat) === 'lost';
    for (const seat of game.activeSeats(position).filter((other) => other !== game.seat)) {
      const replies = game.moves(game.look(position, seat));
      for (const reply of threat && replies.includes(threat) ? [threat, ...replies] : replies) {
        const after = game.play(position, seat, reply);
        yield;
        if (game.statusOf(after, seat) !== 'won' || game.statusOf(after, game.seat) !== 'lost')
          continue;
        this.threat = reply;
        return true;
      }
    }
    return false;
  }
}

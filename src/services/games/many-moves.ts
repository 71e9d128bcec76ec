import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Game } from '../../contract/games';
import type { GameMove } from '../../contract/moves';
import type { Store } from '../../store/store';
import { charge } from '../allowance';
import { mayUse, partOf, type Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { isId } from '../ids';
import { invalidField, Problem } from '../problem';
import type { MoveService } from './moves';

/** Between so many moves, other players' requests are let in. */
const MOVES_AT_ONCE = 32;

export type MoveOutcome =
  { readonly game: Game } | { readonly game?: undefined; readonly error: unknown };

/** One move in each of many games. Each is a command of its own, and they share their commits. */
export class ManyMovesService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly moves: MoveService,
    private readonly logger?: Logger,
  ) {}

  async play(caller: Caller, moves: readonly (GameMove | Problem)[]): Promise<MoveOutcome[]> {
    charge(caller.allowances.requests, moves.length - 1);
    await this.checkDistinct(caller, moves);
    // The request's own receipt holds nothing, but refuses the key if it comes with another body.
    if (caller.retry) await this.commands.create(caller, () => ({ answer: null, changes: [] }));

    const outcomes = [];
    for (const [index, move] of moves.entries()) {
      if (index > 0 && index % MOVES_AT_ONCE === 0) await setImmediate();
      outcomes.push(this.playOne(partOf(caller, index), move));
    }
    return Promise.all(outcomes);
  }

  private async playOne(caller: Caller, given: GameMove | Problem): Promise<MoveOutcome> {
    if (given instanceof Problem) return { error: given };
    const { gameId, ...move } = given;
    try {
      return { game: await this.moves.play(caller, gameId, move) };
    } catch (error) {
      if (!(error instanceof Problem))
        this.logger?.error({ err: error }, 'one of many moves failed');
      return { error };
    }
  }

  /** Which of two moves in one game came first would be left to chance. */
  private async checkDistinct(caller: Caller, moves: readonly (GameMove | Problem)[]) {
    const headers = await Promise.all(
      moves.map(async (move) =>
        'gameId' in move && isId(move.gameId) ? this.store.findGameHeader(move.gameId) : undefined,
      ),
    );
    const places = new Map<string, number>();
    for (const [index, header] of headers.entries()) {
      if (!header || !mayUse(caller, header)) continue;
      const first = places.get(header.watchId);
      if (first !== undefined) {
        const detail = `moves[${first}] and moves[${index}] are in one game; send each game, or one of its seats, once.`;
        throw invalidField(`moves[${index}].gameId`, detail);
      }
      places.set(header.watchId, index);
    }
  }
}

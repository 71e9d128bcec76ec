import type { BatchResult, NewBatch } from '../../contract/moves';
import { partOf, type Caller } from '../caller';
import type { GameLoader, LoadedGame } from '../play/loader';
import { eventsIn } from '../play/responses';
import { Problem } from '../problem';
import { hasThinkingBot, type BotReplies } from './bot-replies';
import type { GameLog } from './history';
import { checkLength, type MoveService, type MovesPlayed } from './moves';

/** Many moves in one game: one commit or, against bots that search, one before each of their replies. */
export class BatchService {
  constructor(
    private readonly moves: MoveService,
    private readonly replies: BotReplies,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
  ) {}

  async play(caller: Caller, id: string, { moves, expectedTurn }: NewBatch): Promise<BatchResult> {
    const choose = (loaded: LoadedGame) => {
      moves.forEach((move, index) => checkLength(loaded, move, `moves[${index}]`));
      return moves;
    };
    const first = await this.moves.commit(caller, id, { expectedTurn, choose }, resultOf);
    if (!hasThinkingBot(first.game)) return first;

    let result = first;
    while (canGoOn(result) && hasThinkingBot(result.game) && result.applied < moves.length) {
      const game = await this.replies.after({ ...caller, botWaitSeconds: undefined }, result.game);
      result = { ...result, game };
      if (canGoOn(result)) result = await this.resume(caller, result, moves);
    }
    const game = await this.replies.after(caller, result.game);
    const loaded = await this.loader.open(caller, id);
    const later = await this.log.turns(loaded.game, first.game.turn + 1, game.turn);
    return { ...result, events: [...first.events, ...eventsIn(loaded, later)], game };
  }

  /** Earlier moves are stored by now, so what would refuse a whole request only ends the batch. */
  private async resume(caller: Caller, soFar: BatchResult, moves: readonly string[]) {
    const { game, applied } = soFar;
    const choice = { expectedTurn: game.turn, isResumed: true, choose: () => moves.slice(applied) };
    try {
      const next = await this.moves.commit(
        partOf(caller, `moves/${applied}`),
        game.id,
        choice,
        resultOf,
      );
      const index = applied + next.applied;
      return { ...next, applied: index, refusal: next.refusal && { ...next.refusal, index } };
    } catch (error) {
      if (!(error instanceof Problem) || error.code === 'unavailable') throw error;
      return { ...soFar, refusal: { index: applied, code: error.code, detail: error.message } };
    }
  }
}

const canGoOn = ({ game, refusal }: BatchResult) => game.status === 'playing' && !refusal;

const resultOf = ({ game, applied, refusal, events }: MovesPlayed): BatchResult => ({
  applied,
  events: events(),
  refusal:
    refusal && game.status === 'playing'
      ? { index: applied, code: refusal.code, detail: refusal.detail }
      : undefined,
  game,
});

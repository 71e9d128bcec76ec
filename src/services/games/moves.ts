import { moveText } from '../../common/text';
import type { Game, GameEvent } from '../../contract/games';
import type { BatchResult, NewBatch, NewMove, TurnGuard } from '../../contract/moves';
import { isRefusal, type Refusal } from '../../engines/kit';
import { isMove, longestMoveIn } from '../../engines/kit/faults';
import { GAME_OVER, isQuit, NOT_YOUR_TURN, QUIT } from '../../engines/kit/rules';
import { resultFor } from '../../engines/kit/snapshot';
import type { Seating } from '../../store/store';
import type { Activity } from '../activity';
import { partOf, type Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { advance, changesOf } from '../play/advance';
import { checkNotClosing } from '../play/closing';
import { afterOutage, lateSeats } from '../play/deadlines';
import type { GameLoader, LoadedGame } from '../play/loader';
import { eventsIn, presentGathered } from '../play/responses';
import { isUndealt, ownSeat } from '../play/seating';
import { invalidField, Problem, refused } from '../problem';
import { hasThinkingBot, type BotReplies } from './bot-replies';
import type { GameLog } from './history';
import { quitTable } from './leave-table';

const NO_MOVES = { legalMoves: [] };

interface Choice extends TurnGuard {
  readonly choose: (loaded: LoadedGame) => readonly string[] | Refusal;
  /** Whether it goes on with a batch, and so with that batch's limits on searching. */
  readonly isResumed?: boolean;
}

interface MovesPlayed {
  readonly game: Game;
  /** How many of the caller's moves were played, and why the next was not. */
  readonly applied: number;
  readonly refusal?: Refusal;
  readonly events: () => GameEvent[];
}

export class MoveService {
  constructor(
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly activity: Activity,
    private readonly replies: BotReplies,
  ) {}

  play(caller: Caller, id: string, { move, args, expectedTurn }: NewMove): Promise<Game> {
    const choose = (loaded: LoadedGame) => {
      checkLength(loaded, move, 'move');
      return [moveText({ move, args })];
    };
    return this.playChosen(caller, id, { expectedTurn, choose });
  }

  /** The life of a move. `choose` is for a route that must see the game to spell it. */
  async playChosen(caller: Caller, id: string, choice: Choice): Promise<Game> {
    const stored = await this.update(caller, id, choice, ({ game, refusal }) => {
      if (refusal) throw refused(refusal, game);
      return game;
    });
    return this.replies.after(caller, stored);
  }

  /** One commit or, against bots that search, one for each move, with their replies in between. */
  async playBatch(
    caller: Caller,
    id: string,
    { moves, expectedTurn }: NewBatch,
  ): Promise<BatchResult> {
    const choose = (loaded: LoadedGame) => {
      moves.forEach((move, index) => checkLength(loaded, move, `moves[${index}]`));
      return moves;
    };
    const first = await this.update(caller, id, { expectedTurn, choose }, batchResult);
    if (!hasThinkingBot(first.game)) return first;

    let { game, applied, refusal } = first;
    while (hasThinkingBot(game) && applied < moves.length && game.status === 'playing') {
      game = await this.replies.after({ ...caller, botWaitSeconds: undefined }, game);
      if (game.status !== 'playing') break;
      const choice = {
        expectedTurn: game.turn,
        isResumed: true,
        choose: () => moves.slice(applied),
      };
      const asker = partOf(caller, `moves/${applied}`);
      const next = await this.update(asker, id, choice, batchResult).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.code === 'unavailable') throw error;
        return { game, applied: 0, refusal: { index: 0, code: error.code, detail: error.message } };
      });
      ({ game, refusal } = next);
      applied += next.applied;
      if (refusal) break;
    }
    game = await this.replies.after(caller, game);
    const stored = await this.loader.open(caller, id);
    const later = await this.log.turns(stored.game, first.game.turn + 1, game.turn);
    const events = [...first.events, ...eventsIn(stored, later)];
    return { applied, events, refusal: refusal && { ...refusal, index: applied }, game };
  }

  private async update<Answer>(
    caller: Caller,
    id: string,
    choice: Choice,
    answerTo: (played: MovesPlayed) => Answer,
  ): Promise<Answer> {
    const load = () => this.loader.open(caller, id);
    return this.commands.update(
      caller,
      await this.loader.queueOf(id),
      load,
      async (loaded, command) => {
        const { answer, changes } = await this.decide(loaded, command, choice);
        return { answer: answerTo(answer), changes, about: { gameId: id } };
      },
    );
  }

  private async decide(
    loaded: LoadedGame,
    command: Command,
    { choose, expectedTurn, isResumed }: Choice,
  ): Promise<Decision<MovesPlayed>> {
    const moves = choose(loaded);
    const { game: before, rules } = loaded;
    const { header, seat } = before;
    checkTurn(loaded, expectedTurn);
    if (before.seating && lateSeats(before.seating).length > 0)
      checkInTime(loaded, afterOutage(before.seating, await command.store.lastOutageEnd()));
    if (isRefusal(moves)) {
      this.activity.moves.add(header.kind, 'refused');
      throw refused(moves, rules.observe(before.snapshot));
    }
    const quits = isQuit(moves[0] ?? '');
    if (before.seating && ownSeat(before)?.choiceSince === undefined) {
      if (!quits) throw refused(NOT_YOUR_TURN, NO_MOVES);
      if (isUndealt(before)) {
        const { answer: game, changes } = quitTable({ ...loaded, game: before });
        return { answer: { game, applied: 1, events: () => game.events }, changes };
      }
    }

    const actions = (quits ? [QUIT.move] : moves).map((move) => ({ move, seat }));
    const advanced = await advance(loaded, command, actions, isResumed ? 0 : undefined);
    const { applied, refusal, turns } = advanced;
    if (refusal && refusal !== GAME_OVER) this.activity.moves.add(header.kind, 'refused');
    const game = await (applied > 0 ? presentGathered(advanced, turns) : this.log.present(loaded));
    return {
      answer: { game, applied, refusal, events: () => eventsIn(loaded, turns) },
      changes: applied > 0 ? changesOf(advanced, game.progress) : [],
    };
  }
}

const batchResult = ({ game, applied, refusal, events }: MovesPlayed): BatchResult => ({
  applied,
  events: events(),
  refusal:
    refusal && game.status === 'playing'
      ? { index: applied, code: refusal.code, detail: refusal.detail }
      : undefined,
  game,
});

function checkTurn({ game, rules }: LoadedGame, expectedTurn: number | undefined) {
  const { turn } = game.snapshot;
  const earliest = ownSeat(game)?.choiceSince ?? turn;
  if (expectedTurn !== undefined && (expectedTurn < earliest || expectedTurn > turn)) {
    const detail = `The game is at turn ${turn}, not ${expectedTurn}; fetch it and choose again.`;
    throw new Problem('turn-conflict', detail, { turn });
  }
  if (resultFor(game.snapshot, game.seat).status !== 'playing') throw refused(GAME_OVER, NO_MOVES);
  if (game.round) checkNotClosing(game.round);
}

function checkLength({ rules }: LoadedGame, move: string, field: string) {
  const longest = longestMoveIn(rules.definition);
  if (!isMove(move, longest))
    throw invalidField(field, `${field} must be a text of at most ${longest} characters.`);
}

/** The clock will act in a moment. Lateness is the end, but for a default move or a `leave` hook. */
function checkInTime({ game, rules }: LoadedGame, seating: Seating) {
  const late = lateSeats(seating);
  const leaving = late.filter((seat) => rules.defaultMove(game.snapshot, seat) === undefined);
  if (leaving.some((seat) => seat === game.seat || !rules.definition.leave)) {
    throw new Problem(GAME_OVER.code, 'Time has run out, so this game is over.', NO_MOVES);
  }
  if (late.some((seat) => seat === game.seat)) {
    const detail = "Your time has run out, so the game's default move is played for you.";
    throw new Problem(NOT_YOUR_TURN.code, detail, NO_MOVES);
  }
}

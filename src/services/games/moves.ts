import { moveText } from '../../common/text';
import type { Game, GameEvent } from '../../contract/games';
import type { NewMove, TurnGuard } from '../../contract/moves';
import { isRefusal, type Refusal } from '../../engines/kit';
import { isMove, longestMoveIn } from '../../engines/kit/faults';
import { GAME_OVER, isQuit, NOT_YOUR_TURN, QUIT } from '../../engines/kit/rules';
import { resultFor } from '../../engines/kit/snapshot';
import type { Seating } from '../../store/store';
import type { Activity } from '../activity';
import type { Caller } from '../caller';
import type { Command, CommandRunner } from '../commands/runner';
import { advance, changesOf } from '../play/advance';
import { checkNotClosing } from '../play/closing';
import { afterOutage, lateSeats } from '../play/deadlines';
import type { GameLoader, LoadedGame } from '../play/loader';
import { eventsIn, presentGathered } from '../play/responses';
import { isUndealt, ownSeat } from '../play/seating';
import { invalidField, Problem, refused } from '../problem';
import type { BotReplies } from './bot-replies';
import type { GameLog } from './history';
import { quitTable } from './leave-table';

const NO_MOVES = { legalMoves: [] };

export interface Choice extends TurnGuard {
  readonly choose: (loaded: LoadedGame) => readonly string[] | Refusal;
  /** Whether it goes on with a batch, and so with that batch's limits on searching. */
  readonly isResumed?: boolean;
}

export interface MovesPlayed {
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

  /** For a route that has its own way to say a move, and must see the game to spell it. */
  async playChosen(caller: Caller, id: string, choice: Choice): Promise<Game> {
    const stored = await this.commit(caller, id, choice, ({ game, refusal }) => {
      if (refusal) throw refused(refusal, game);
      return game;
    });
    return this.replies.after(caller, stored);
  }

  /** The life of a move, or of several in a row: queue, load, check, play, respond and commit. */
  async commit<Answer>(
    caller: Caller,
    id: string,
    choice: Choice,
    answerTo: (played: MovesPlayed) => Answer,
  ): Promise<Answer> {
    const queue = await this.loader.queueOf(id);
    const load = () => this.loader.open(caller, id);
    const about = { gameId: id };
    return this.commands.update(caller, queue, load, async (loaded, command) => {
      const { game: before } = loaded;
      const moves = await this.checkedMoves(loaded, command, choice);
      if (before.seating && isUndealt(before)) {
        const { answer: game, changes } = quitTable({ ...loaded, game: before });
        return {
          answer: answerTo({ game, applied: 1, events: () => game.events }),
          changes,
          about,
        };
      }

      const actions = moves.map((move) => ({ move, seat: before.seat }));
      const advanced = await advance(loaded, command, actions, choice.isResumed ? 0 : undefined);
      const { applied, refusal, turns } = advanced;
      if (refusal && refusal !== GAME_OVER) this.activity.moves.add(before.header.kind, 'refused');
      const game = await (applied > 0
        ? presentGathered(advanced, turns)
        : this.log.present(loaded));
      return {
        answer: answerTo({ game, applied, refusal, events: () => eventsIn(loaded, turns) }),
        changes: applied > 0 ? changesOf(advanced, game.progress) : [],
        about,
      };
    });
  }

  /** Refuses what needs no rules to refuse. A seat that has no move, as at a table, may only quit. */
  private async checkedMoves(loaded: LoadedGame, { store }: Command, choice: Choice) {
    const moves = choice.choose(loaded);
    const { game, rules } = loaded;
    checkTurn(loaded, choice.expectedTurn);
    if (game.seating && lateSeats(game.seating).length > 0)
      checkInTime(loaded, afterOutage(game.seating, await store.lastOutageEnd()));
    if (isRefusal(moves)) {
      this.activity.moves.add(game.header.kind, 'refused');
      throw refused(moves, rules.observe(game.snapshot));
    }
    if (isQuit(moves[0] ?? '')) return [QUIT.move];
    if (game.seating && ownSeat(game)?.choiceSince === undefined)
      throw refused(NOT_YOUR_TURN, NO_MOVES);
    return moves;
  }
}

function checkTurn({ game }: LoadedGame, expectedTurn: number | undefined) {
  const { turn } = game.snapshot;
  const earliest = ownSeat(game)?.choiceSince ?? turn;
  if (expectedTurn !== undefined && (expectedTurn < earliest || expectedTurn > turn)) {
    const detail = `The game is at turn ${turn}, not ${expectedTurn}; fetch it and choose again.`;
    throw new Problem('turn-conflict', detail, { turn });
  }
  if (resultFor(game.snapshot, game.seat).status !== 'playing') throw refused(GAME_OVER, NO_MOVES);
  if (game.round) checkNotClosing(game.round);
}

export function checkLength({ rules }: LoadedGame, move: string, field: string) {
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

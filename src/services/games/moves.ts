import type { Game, GameEvent } from '../../contract/games';
import type { BatchResult, NewBatch, NewMove, TurnGuard } from '../../contract/moves';
import { isRefusal, type Refusal } from '../../engines/kit';
import { GAME_OVER, isQuit, NOT_YOUR_TURN } from '../../engines/kit/rules';
import type { Change, StoredGame } from '../../store/store';
import type { Activity } from '../activity';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { Problem, refused } from '../problem';
import { playBots } from '../seats/bots';
import { lateSeats } from '../seats/forfeits';
import { ownSeat, seatingAfter } from '../seats/seating';
import type { GameLog } from './history';
import type { GameLoader, LoadedGame } from './loader';
import { Run } from './play-moves';
import { eventsIn, presentGame } from './responses';

interface Choice extends TurnGuard {
  readonly choose: (loaded: LoadedGame) => readonly string[] | Refusal;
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
  ) {}

  play(caller: Caller, id: string, { move, expectedTurn }: NewMove): Promise<Game> {
    return this.playChosen(caller, id, { expectedTurn, choose: () => [move] });
  }

  /** For a route that has its own way to say a move, and must see the game to spell it. */
  playChosen(caller: Caller, id: string, choice: Choice): Promise<Game> {
    return this.advance(caller, id, choice, ({ game, refusal }) => {
      if (refusal) throw refused(refusal, game.legalMoves);
      return game;
    });
  }

  playBatch(caller: Caller, id: string, { moves, expectedTurn }: NewBatch): Promise<BatchResult> {
    const choice = { expectedTurn, choose: () => moves };
    return this.advance(caller, id, choice, ({ game, applied, refusal, events }) => ({
      applied,
      events: events(),
      refusal:
        refusal && game.status === 'playing'
          ? { index: applied, code: refusal.code, detail: refusal.detail }
          : undefined,
      game,
    }));
  }

  private advance<Answer>(
    caller: Caller,
    id: string,
    { choose, expectedTurn }: Choice,
    answer: (outcome: MovesPlayed) => Answer,
  ): Promise<Answer> {
    const load = () => this.loader.open(caller, id);
    return this.commands.update(caller, id, load, async (loaded) => {
      const moves = choose(loaded);
      const { game: before, rules } = loaded;
      checkTurn(before, expectedTurn);
      if (isRefusal(moves)) {
        this.activity.moves.add(before.header.kind, 'refused');
        throw refused(moves, rules.observe(before.snapshot).legalMoves);
      }

      if (!isQuit(moves[0] ?? '') && before.seating && ownSeat(before)?.choiceSince === undefined) {
        throw refused(NOT_YOUR_TURN, []);
      }

      const run = new Run(rules, before.snapshot);
      const { applied, refusal } = await playOwnMoves(run, before, moves);
      if (refusal && refusal !== GAME_OVER) this.activity.moves.add(before.header.kind, 'refused');
      const { turns } = run;
      const events = () => eventsIn(before, turns);
      const about = { gameId: id };
      if (applied === 0) {
        const game = presentGame(loaded, before.seating && (await this.log.sinceOwnMove(before)));
        return { answer: answer({ game, applied, refusal, events }), changes: [], about };
      }

      const after = advanced(before, run);
      const ownLast = turns.findLastIndex(({ seat }) => seat === before.header.seat);
      const game = presentGame({ ...loaded, game: after }, turns.slice(ownLast));
      const change: Change = {
        type: 'advanceGame',
        game: { ...after, progress: game.progress },
        turns,
      };
      return { answer: answer({ game, applied, refusal, events }), changes: [change], about };
    });
  }
}

async function playOwnMoves(run: Run, { header, seating }: StoredGame, moves: readonly string[]) {
  for (const [applied, move] of moves.entries()) {
    const choosing = seating && run.rules.activeSeats(run.snapshot);
    const refusal = await run.play(move, header.seat);
    if (refusal) return { applied, refusal };
    if (seating) await playBots(run, seating, choosing);
  }
  return { applied: moves.length };
}

const advanced = (game: StoredGame, run: Run): StoredGame => ({
  ...game,
  snapshot: run.snapshot,
  seating: game.seating && seatingAfter(game.seating, run.rules, run),
  revision: game.revision + 1,
  // A move on a game that was left for its fork brings its spectators back.
  continuedAs: undefined,
  updatedAt: run.at,
});

function checkTurn(game: StoredGame, expectedTurn: number | undefined) {
  const { turn, status } = game.snapshot;
  const earliest = ownSeat(game)?.choiceSince ?? turn;
  if (expectedTurn !== undefined && (expectedTurn < earliest || expectedTurn > turn)) {
    const detail = `The game is at turn ${turn}, not ${expectedTurn}; fetch it and choose again.`;
    throw new Problem('turn-conflict', detail, { turn });
  }
  if (status !== 'playing') throw refused(GAME_OVER, []);
  // The clock ends such a game in a moment.
  if (game.seating && lateSeats(game.seating, Date.now()).length > 0) {
    throw new Problem(GAME_OVER.code, 'Time has run out, so this game is over.', {
      legalMoves: [],
    });
  }
}

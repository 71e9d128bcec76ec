import { GAME_OVER } from '../engines/core/match';
import type { Change } from '../store/store';
import type { Game } from '../wire/games';
import type { BatchResult, NewBatch, NewMove } from '../wire/moves';
import type { Caller } from './caller';
import type { Ledger } from './ledger';
import { playMoves, type Run } from './playing';
import { eventsOf, presentGame } from './present';
import { Problem, refused } from './problem';
import type { Table, Tables } from './tables';

export class MoveService {
  constructor(
    private readonly ledger: Ledger,
    private readonly tables: Tables,
  ) {}

  play(caller: Caller, id: string, { move, expectedTurn }: NewMove): Promise<Game> {
    return this.advance(caller, id, { moves: [move], expectedTurn }, (game, { refusal }) => {
      if (refusal) throw refused(refusal, game.legalMoves);
      return game;
    });
  }

  playBatch(caller: Caller, id: string, batch: NewBatch): Promise<BatchResult> {
    return this.advance(caller, id, batch, (game, { turns, refusal }) => ({
      applied: turns.length,
      events: turns.flatMap(eventsOf),
      refusal:
        refusal && game.status === 'playing' ? { index: turns.length, ...refusal } : undefined,
      game,
    }));
  }

  private advance<Answer>(
    caller: Caller,
    id: string,
    { moves, expectedTurn }: NewBatch,
    answer: (game: Game, run: Run) => Answer,
  ): Promise<Answer> {
    const load = () => this.tables.open(caller, id);
    return this.ledger.update(caller, id, load, async (table) => {
      checkTurn(table, expectedTurn);
      const now = Date.now();
      const run = await playMoves(table.match, table.game.progress, moves, now);
      const changes: Change[] = [];
      let { game } = table;
      if (run.turns.length > 0) {
        game = { ...game, progress: run.progress, revision: game.revision + 1, updatedAt: now };
        changes.push({ type: 'advanceGame', game, turns: run.turns });
      }
      return {
        answer: answer(presentGame({ ...table, game }), run),
        changes,
        about: { gameId: id },
      };
    });
  }
}

function checkTurn({ game }: Table, expectedTurn: number | undefined) {
  const { turn, status } = game.progress;
  if (expectedTurn !== undefined && expectedTurn !== turn) {
    const detail = `The game is at turn ${turn}, not ${expectedTurn}; fetch it and choose again.`;
    throw new Problem('turn-conflict', detail, { turn });
  }
  if (status !== 'playing') throw refused(GAME_OVER, []);
}

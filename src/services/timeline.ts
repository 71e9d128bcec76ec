import { isBadOption } from '../engines/core/engine';
import { Match, type Progress } from '../engines/core/match';
import { kinds } from '../engines/registry';
import type { GameHeader, StoredGame, Turn } from '../store/store';
import type { Game } from '../wire/games';
import type { History, NewFork } from '../wire/moves';
import type { Caller } from './caller';
import { addition, newIdentity } from './dealing';
import type { Ledger } from './ledger';
import type { GameLog, HistoryRequest } from './log';
import { playMoves } from './playing';
import { presentGame, withAid } from './present';
import { invalidField, Problem } from './problem';
import { Queues } from './queues';
import type { Table, Tables } from './tables';

/** Past this many turns, going back or forking is work of the size of an import. */
const LONG_GAME = 1000;

/** A game at any of its turns, and the forks that branch from them. */
export class TimelineService {
  private readonly queues = new Queues();

  constructor(
    private readonly ledger: Ledger,
    private readonly tables: Tables,
    private readonly log: GameLog,
  ) {}

  async gameAt(caller: Caller, id: string, turn?: number): Promise<Game> {
    const table = await this.tables.open(caller, id);
    const { game } = table;
    if (turn === undefined || turn === game.progress.turn) return presentGame(table);

    const { turns, progress } = await this.rewind(table, turn);
    const wasForked = game.forkedAtTurn !== undefined && game.forkedAtTurn < turn;
    const then: StoredGame = {
      ...game,
      progress,
      forkedAtTurn: wasForked ? game.forkedAtTurn : undefined,
      // A fork inherits turns that are older than itself.
      updatedAt: Math.max(game.header.createdAt, turns.at(-1)?.at ?? 0),
    };
    return presentGame({ ...table, game: then });
  }

  async history(caller: Caller, id: string, request: HistoryRequest): Promise<History> {
    const { game } = await this.tables.open(caller, id);
    return this.log.history(game, request);
  }

  fork(caller: Caller, id: string, { turn }: NewFork): Promise<Game> {
    const load = () => this.tables.open(caller, id);
    return this.ledger.update(caller, id, load, async (table) => {
      const parent = table.game;
      const lastTurn = turn ?? parent.progress.turn;
      if (lastTurn > LONG_GAME) await caller.spendOnCostlyWork();
      const { turns, progress } = await this.rewind(table, lastTurn);
      const header: GameHeader = {
        ...parent.header,
        ...newIdentity(caller),
        origin: 'fork',
        aids: withAid(parent.header.aids, 'forked'),
      };
      const { setup, stateVersion } = parent;
      const game = {
        header,
        setup,
        progress,
        stateVersion,
        revision: 0,
        updatedAt: header.createdAt,
      };
      return addition({ ...table, game }, turns, { type: 'markForked', game: parent });
    });
  }

  private async rewind(table: Table, turn: number): Promise<{ turns: Turn[]; progress: Progress }> {
    const { progress } = table.game;
    if (turn > progress.turn) {
      throw invalidField('turn', `This game has turns 0 to ${progress.turn}, and no turn ${turn}.`);
    }
    const work = async () => {
      const turns = await this.log.turns(table.game, 1, turn);
      return { turns, progress: turn === progress.turn ? progress : await replay(table, turns) };
    };
    // Each holds a whole log in memory, so long ones take turns.
    return turn > LONG_GAME ? this.queues.run('long', work) : work();
  }
}

export function checkRules({ kind, rulesVersion }: Pick<GameHeader, 'kind' | 'rulesVersion'>) {
  const present = kinds[kind].rulesVersion;
  if (rulesVersion === present) return;
  throw new Problem(
    'rules-changed',
    `This game was played under version ${rulesVersion} of its rules, and this server has ` +
      `version ${present}, so its moves cannot be played again here.`,
  );
}

async function replay({ game, engine }: Table, turns: Turn[]): Promise<Progress> {
  checkRules(game.header);
  const { playerName, seed, maxTurns } = game.header;
  const begun = Match.begin(engine, { playerName, seed, options: game.setup.options }, maxTurns);
  if (isBadOption(begun)) throw new Error(`A stored game's option was refused: ${begun.option}`);
  const moves = turns.map(({ move }) => move);
  const { progress, refusal } = await playMoves(begun.match, begun.progress, moves, 0);
  if (refusal) throw new Error(`A stored game's move was refused: ${refusal.code}`);
  return progress;
}

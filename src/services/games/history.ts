import { TimeSlicer } from '../../common/time-slicer';
import type { Game } from '../../contract/games';
import type { History, Order } from '../../contract/moves';
import {
  stateIdOf,
  type PageRequest,
  type Store,
  type StoredGame,
  type Turn,
} from '../../store/store';
import { SERVER, type Caller } from '../caller';
import { underOneTimer } from '../kinds/hook-timeout';
import { stopIfGone } from '../long-work';
import type { GameLoader, LoadedGame } from '../play/loader';
import { presentGathered, presentTurn } from '../play/responses';
import { firstUnseenTurn } from '../play/seating';
import { notFound } from '../problem';

const TURNS_PER_READ = 250;

export interface HistoryRequest extends PageRequest {
  readonly order: Order;
}

/** Reads what was played in a game, without holding up the server. */
export class GameLog {
  constructor(private readonly store: Store) {}

  /** Both ends included. */
  async turns(game: StoredGame, from: number, to: number, caller = SERVER): Promise<Turn[]> {
    const turns: Turn[] = [];
    for await (const page of this.pages(game, from, to, caller)) turns.push(...page);
    return turns;
  }

  /** The same a few at a time, since a whole log may come to 50 MB. Stops if the caller hangs up. */
  async *pages(game: StoredGame, from: number, to: number, caller: Caller) {
    const slicer = new TimeSlicer();
    for (let first = from; first <= to; first += TURNS_PER_READ) {
      if (first > from) stopIfGone(caller);
      const last = Math.min(to, first + TURNS_PER_READ - 1);
      const page = await this.store.readTurns(stateIdOf(game), first, last);
      if (page.length === 0) throw notFound('game');
      yield page;
      if (slicer.isDue) await slicer.rest();
    }
  }

  /** A game as it stands. A seat's events go back to its own last move, and so come from the log. */
  async present(loaded: LoadedGame): Promise<Game> {
    const { game } = loaded;
    return presentGathered(
      loaded,
      game.seating && (await this.turns(game, firstUnseenTurn(game), game.snapshot.turn)),
    );
  }

  /** A cursor is the turn that its page starts at. */
  async history(
    loaded: LoadedGame,
    { limit, cursor, order }: HistoryRequest,
    caller = SERVER,
  ): Promise<History> {
    const { game } = loaded;
    const latest = game.snapshot.turn;
    const isAscending = order === 'asc';
    const start = isAscending
      ? Math.max(1, Number(cursor ?? 1))
      : Math.min(latest, Number(cursor ?? latest));
    const next = isAscending ? start + limit : start - limit;
    const [from, to] = isAscending
      ? [start, Math.min(latest, next - 1)]
      : [Math.max(1, next + 1), start];
    const turns = await this.turns(game, from, to, caller);
    if (!isAscending) turns.reverse();
    return {
      items: underOneTimer(loaded.rules.definition, () =>
        turns.map((played) => presentTurn(loaded, played)),
      ),
      nextCursor: next >= 1 && next <= latest ? String(next) : undefined,
    };
  }
}

export class HistoryService {
  constructor(
    private readonly loader: GameLoader,
    private readonly log: GameLog,
  ) {}

  async list(caller: Caller, id: string, request: HistoryRequest): Promise<History> {
    return this.log.history(await this.loader.open(caller, id), request, caller);
  }
}

import type { WatchedGame } from '../../contract/games';
import type { History } from '../../contract/moves';
import { CHALLENGE_CLOSED, StoreUnavailable, type Store } from '../../store/store';
import { SERVER, type Caller } from '../caller';
import type { LongWork } from '../long-work';
import type { GameLoader, LoadedGame } from '../play/loader';
import { presentWatched } from '../play/responses';
import { Problem } from '../problem';
import type { GameLog, HistoryRequest } from './history';
import type { Rewinder } from './rewind';

const MISSED_TURNS_KEPT = 1000;

type News = WatchedGame | 'unchanged' | 'gone';

/** What a spectator was last sent. */
interface Place {
  readonly seen?: number;
  readonly continuedAs?: string;
  readonly seated?: string;
  /** How far behind they may be and still get every event. */
  readonly mostTurns: number;
}

/** One spectator's place in a game. */
export interface Feed {
  /** How long the spectator stays, if not to the end. */
  readonly seconds?: number;
  /** The game, with every event since the last one that this gave. Other feeds share it. */
  next(): Promise<News>;
  /** Calls `wake` when `next` may have news. Gives the way to stop. */
  onChange(wake: () => void): () => void;
}

/** A challenge's closing is no turn, so it takes the next number: else it would pass for seen. */
export const eventIdOf = ({ turn, endReason }: { turn: number; endReason?: string }): number =>
  endReason === CHALLENGE_CLOSED ? turn + 1 : turn;

export class WatchService {
  /** The reads under way that began after a game last changed, by `watchId` and then by place. */
  private readonly reads = new Map<string, Map<string, Promise<News>>>();

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    private readonly longWork: LongWork,
  ) {}

  /** With `after`, its events are all those since that turn. */
  async game(caller: Caller, watchId: string, turn?: number, after?: number): Promise<WatchedGame> {
    const loaded = await this.rewinder.gameAt(caller, await this.loader.openWatched(watchId), turn);
    return this.withEventsSince(loaded, after, MISSED_TURNS_KEPT);
  }

  async history(watchId: string, request: HistoryRequest): Promise<History> {
    const { game } = await this.loader.openWatched(watchId);
    return this.log.history(game, request);
  }

  /** Gives no feed to a spectator who has already seen the end. */
  async follow(watchId: string, lastSeen?: number, seconds?: number): Promise<Feed | undefined> {
    const loaded = await this.loader.openWatched(watchId).catch((error: unknown) => {
      if (lastSeen === undefined || !(error instanceof StoreUnavailable)) throw error;
    });
    const snapshot = loaded?.game.snapshot;
    if (snapshot && snapshot.status !== 'playing' && eventIdOf(snapshot) === lastSeen)
      return undefined;

    let place: Place = { seen: lastSeen, mostTurns: MISSED_TURNS_KEPT };
    return {
      seconds,
      onChange: (wake) =>
        this.store.watch(watchId, () => {
          this.reads.delete(watchId);
          wake();
        }),
      next: async () => {
        const news = await this.sharedRead(watchId, place);
        if (typeof news === 'string') return news;
        place = {
          seen: news.turn,
          continuedAs: news.continuedAs,
          seated: namesIn(news),
          mostTurns: Infinity,
        };
        return news;
      },
    };
  }

  /** A move wakes all of a game's spectators together, and most are at the same place. */
  private sharedRead(watchId: string, place: Place): Promise<News> {
    const reads = this.reads.get(watchId) ?? new Map<string, Promise<News>>();
    const key = JSON.stringify(place);
    const forget = () => {
      reads.delete(key);
      if (this.reads.get(watchId)?.size === 0) this.reads.delete(watchId);
    };
    const read = reads.get(key) ?? this.since(watchId, place).catch(asSilence).finally(forget);
    this.reads.set(watchId, reads.set(key, read));
    return read;
  }

  private async since(
    watchId: string,
    { seen, continuedAs, seated, mostTurns }: Place,
  ): Promise<News> {
    const loaded = await this.loader.openWatched(watchId);
    const { game } = loaded;
    const { turn, status, endReason } = game.snapshot;
    if (seen === turn && continuedAs === game.continuedAs && seated === namesIn(game.seating)) {
      if (endReason === CHALLENGE_CLOSED) return presentWatched(loaded);
      return status === 'playing' ? 'unchanged' : 'gone';
    }
    return this.withEventsSince(loaded, seen, mostTurns);
  }

  private async withEventsSince(loaded: LoadedGame, seen: number | undefined, mostTurns: number) {
    const { game } = loaded;
    const { turn, endReason } = game.snapshot;
    if (seen === undefined || seen > turn) return presentWatched(loaded);
    const missed = Math.min(turn - seen, mostTurns);
    const read = () => this.log.turns(game, turn - missed + 1, turn);
    const turns = await this.longWork.onTurns(SERVER, missed, read);
    return presentWatched(
      loaded,
      endReason === CHALLENGE_CLOSED ? [...turns, game.snapshot] : turns,
    );
  }
}

/** Taking or freeing a seat is news, though it is no turn. */
const namesIn = (game?: { seats?: readonly { playerName?: string }[] }) =>
  JSON.stringify(game?.seats?.map(({ playerName }) => playerName));

/** A feed outlasts an outage: an `EventSource` that was answered 503 would never come back. */
function asSilence(error: unknown): 'unchanged' | 'gone' {
  if (error instanceof StoreUnavailable) return 'unchanged';
  if (error instanceof Problem) return 'gone';
  throw error;
}

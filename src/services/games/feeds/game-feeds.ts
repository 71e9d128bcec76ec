import type { Game, WatchedGame } from '../../../contract/games';
import {
  CHALLENGE_CLOSED,
  StoreUnavailable,
  type Change,
  type Store,
  type StoredGame,
} from '../../../store/store';
import { SERVER, type Caller } from '../../caller';
import { underGatheredTimer } from '../../kinds/hook-timeout';
import type { LongWork } from '../../long-work';
import type { GameLoader, LoadedGame } from '../../play/loader';
import { presentTold, presentWatched, type Told } from '../../play/responses';
import { firstUnseenTurn, isWaiting, ownSeat } from '../../play/seating';
import type { GameLog } from '../history';
import { asSilence, whileSignedIn, type Feed, type Message } from './feed';

export const MISSED_TURNS_KEPT = 1000;
/** The turn before the opening. */
const NOTHING_SEEN = -1;

/** A player, a seat or the spectators. */
interface Viewer<Data> {
  readonly id: string;
  readonly watchId: string;
  load(): Promise<LoadedGame>;
  present(loaded: LoadedGame, turns: readonly Told[]): Data;
}

/** What a reader was last sent. */
interface Place {
  /** As it was last read from the store. Keeping each later position would burden the collector. */
  readonly loaded?: LoadedGame;
  readonly revision?: number;
  readonly seen?: number;
}

interface Read<Data> {
  readonly place: Place;
  readonly news: readonly Message<Data>[] | 'gone';
}

type Advance = Extract<Change, { type: 'advanceGame' }>;

/** Follows one game for its player, for a seat or for a spectator. */
export class GameFeeds {
  /** The reads under way that began after a game last changed, by `watchId` and then by place. */
  private readonly reads = new Map<string, Map<string, Promise<Read<unknown>>>>();

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly longWork: LongWork,
  ) {}

  /** Gives no feed to a player who has already seen the end. */
  async forPlayer(
    caller: Caller,
    id: string,
    lastSeen?: number,
    seconds?: number,
  ): Promise<Feed<Game> | undefined> {
    const load = () => this.loader.open(caller, id);
    const { game } = await load();
    if (hasSeenLast(game, lastSeen)) return undefined;
    const viewer = { id, watchId: game.header.watchId, load, present: presentTold };
    return whileSignedIn(this.store, caller, this.follow(viewer, lastSeen, seconds));
  }

  /** Gives no feed to a spectator who has already seen the end. */
  async forSpectator(
    watchId: string,
    lastSeen?: number,
    seconds?: number,
  ): Promise<Feed<WatchedGame> | undefined> {
    const load = () => this.loader.openWatched(watchId);
    const loaded = await load().catch((error: unknown) => {
      if (lastSeen === undefined || !(error instanceof StoreUnavailable)) throw error;
    });
    if (loaded && hasSeenLast(loaded.game, lastSeen)) return undefined;
    return this.follow({ id: watchId, watchId, load, present: presentWatched }, lastSeen, seconds);
  }

  /** The turns after `seen`, `most` at most. With no `seen`, those that a GET tells of. */
  async turnsSince(game: StoredGame, seen?: number, most = Infinity): Promise<readonly Told[]> {
    const { snapshot } = game;
    const { turn } = snapshot;
    const isKnown = seen !== undefined && seen <= eventIdOf(game);
    if (!isKnown && !game.seat) return [snapshot];
    const from = isKnown ? Math.max(seen, turn - most) + 1 : firstUnseenTurn(game);
    const read = () => this.log.turns(game, from, turn);
    const turns = await this.longWork.onTurns(SERVER, turn - from + 1, read);
    const isClosingNews = snapshot.endReason === CHALLENGE_CLOSED && isKnown && seen <= turn;
    return isClosingNews ? [...turns, snapshot] : turns;
  }

  private follow<Data>(viewer: Viewer<Data>, lastSeen?: number, seconds?: number): Feed<Data> {
    let place: Place = { seen: lastSeen };
    let wakeUps = 0;
    let committed: readonly Change[] | undefined;
    return {
      seconds,

      onChange: (wake) =>
        this.store.watch(viewer.watchId, (changes) => {
          this.reads.delete(viewer.watchId);
          committed = ++wakeUps === 1 ? changes : undefined;
          wake();
        }),

      next: async () => {
        const moves = movesIn(committed, place);
        [wakeUps, committed] = [0, undefined];
        const read = await this.sharedRead(viewer, place, moves);
        ({ place } = read);
        return read.news;
      },
    };
  }

  /** A move wakes all of a game's readers together, and most are at the same place. */
  private sharedRead<Data>(viewer: Viewer<Data>, place: Place, moves?: Advance) {
    const { id, watchId } = viewer;
    const reads = this.reads.get(watchId) ?? new Map<string, Promise<Read<unknown>>>();
    const key = `${id} ${String(place.seen)} ${String(place.revision)}`;
    const forget = () => {
      reads.delete(key);
      if (this.reads.get(watchId)?.size === 0) this.reads.delete(watchId);
    };
    const read =
      reads.get(key) ??
      this.read(viewer, place, moves)
        .catch((error: unknown) => ({ place, news: asSilence(error) }))
        .finally(forget);
    this.reads.set(watchId, reads.set(key, read));
    return read as Promise<Read<Data>>;
  }

  private async read<Data>(viewer: Viewer<Data>, place: Place, moves?: Advance) {
    const { loaded: before, seen } = place;
    if (before && moves) return sending(viewer, before, asSeenBy(before, moves.game), moves.turns);

    const loaded = await viewer.load();
    const { game } = loaded;
    if (isSame(place, game)) return { place, news: [] };
    // A seat at a table is yet to be dealt, and part of the opening may be for that seat alone.
    if (game.seat && game.seating.table && isWaiting(game)) {
      return {
        place: { loaded, revision: game.revision, seen: NOTHING_SEEN },
        news: [{ data: viewer.present(loaded, []) }],
      };
    }
    const most = before ? Infinity : MISSED_TURNS_KEPT;
    return sending(viewer, loaded, game, await this.turnsSince(game, seen, most));
  }
}

async function sending<Data>(
  viewer: Viewer<Data>,
  loaded: LoadedGame,
  game: StoredGame,
  turns: readonly Told[],
) {
  const { rules, content } = loaded;
  const id = eventIdOf(game);
  const present = () => viewer.present({ game, rules, content }, turns);
  const data = await underGatheredTimer(rules.definition, present);
  const message = { id, data, isLast: hasNoMoreNews(game) };
  return { place: { loaded, revision: game.revision, seen: id }, news: [message] };
}

/** A challenge's closing is no turn, so it takes the next number: else it would pass for seen. */
const eventIdOf = ({ snapshot: { turn, endReason } }: StoredGame) =>
  endReason === CHALLENGE_CLOSED ? turn + 1 : turn;

/** After the end, a seat may still be offered a rematch. */
const hasNoMoreNews = ({ snapshot, seat }: StoredGame) => snapshot.status !== 'playing' && !seat;

const hasSeenLast = (game: StoredGame, lastSeen?: number) =>
  hasNoMoreNews(game) && eventIdOf(game) === lastSeen;

/**
 * A seat that quits its table moves to another game, whose revisions start afresh. An entrant's
 * new name changes no revision.
 */
const isSame = ({ loaded, revision }: Place, game: StoredGame) =>
  revision === game.revision &&
  loaded?.game.header.watchId === game.header.watchId &&
  JSON.stringify(loaded.game.round) === JSON.stringify(game.round);

/** The turns that this process has just committed, if they are all that the reader lacks. */
function movesIn(changes: readonly Change[] = [], { loaded, revision = NaN }: Place) {
  if (!loaded || isWaiting(loaded.game)) return undefined;
  const [advance, another] = changes.filter(
    (change): change is Advance =>
      change.type === 'advanceGame' && change.game.header.watchId === loaded.game.header.watchId,
  );
  const isNext = advance?.game.revision === revision + 1 && advance.turns.length > 0 && !another;
  // A seat that has been deleted resigns in the same commit.
  return isNext && !ownSeat(advance.game)?.hasLeft ? advance : undefined;
}

/** The game that was committed is the mover's, and this is the same one as another sees it. */
function asSeenBy({ game: { header, seat, round } }: LoadedGame, committed: StoredGame) {
  return Object.assign({}, committed, { header, seat, round }) as StoredGame;
}

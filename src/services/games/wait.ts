import { resultFor } from '../../engines/kit/snapshot';
import type { GameFilter, Store, StoredGame } from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { LongWork } from '../long-work';
import { lateSeats } from '../play/deadlines';
import type { GameLoader } from '../play/loader';
import { isWaiting, ownSeat } from '../play/seating';

/** In case a wake-up from another process was lost. */
const RECHECK_MS = 10_000;

/** A seat whose time has run out has no move, though the clock has yet to act. */
const hasMoveOrResult = (game: StoredGame) =>
  !game.seating ||
  resultFor(game.snapshot, game.seat).status !== 'playing' ||
  (ownSeat(game)?.choiceSince !== undefined && lateSeats(game.seating).length === 0);

/** Filling the last seat is no turn, but it is what someone at a waiting game is waiting for. */
const hasGoneOn = (game: StoredGame, from: StoredGame, turn: number) =>
  game.snapshot.turn > turn ||
  game.snapshot.status !== 'playing' ||
  (isWaiting(from) && !isWaiting(game));

/** Each of these also returns when its seconds are up, or the caller has gone. */
export class WaitService {
  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly longWork: LongWork,
  ) {}

  /** Until the game is past turn `after` or, without that, until the seat has a move. */
  async forGame(caller: Caller, id: string, seconds: number, after?: number): Promise<void> {
    const first = await this.loader.find(caller, id);
    const isReady = (game: StoredGame) =>
      after === undefined ? hasMoveOrResult(game) : hasGoneOn(game, first, after);
    if (isReady(first)) return;
    await this.until(caller, first.header.watchId, seconds, async () =>
      isReady(await this.loader.find(caller, id)),
    );
  }

  /** Until the game is past turn `after`, or else past the turn that it is at. */
  async forWatchedGame(
    caller: Caller,
    watchId: string,
    seconds: number,
    after?: number,
  ): Promise<void> {
    const find = async () => (await this.loader.openWatched(watchId)).game;
    const first = await find();
    const isReady = (game: StoredGame) => hasGoneOn(game, first, after ?? first.snapshot.turn);
    if (isReady(first)) return;
    await this.until(caller, watchId, seconds, async () => isReady(await find()));
  }

  /** Until the caller has a game that the filter lets through. */
  async forList(caller: Caller, filter: GameFilter, seconds: number): Promise<void> {
    const { id } = playerOf(caller);
    const hasAny = async () => (await this.loader.list(id, filter, { limit: 1 })).items.length > 0;
    await this.until(caller, id, seconds, hasAny);
  }

  /** `subject` is what the store wakes by: a watch id, or a player's id. */
  async until(caller: Caller, subject: string, seconds: number, isReady: () => Promise<boolean>) {
    const { signal } = caller;
    const end = performance.now() + seconds * 1000;
    let wake: (() => void) | undefined;
    const onNews = () => wake?.();
    const isOver = async () => signal.aborted || performance.now() >= end || isReady();
    const stopWatching = this.store.watch(subject, onNews);
    signal.addEventListener('abort', onNews);
    let timer: NodeJS.Timeout | undefined;
    try {
      for (;;) {
        // Made before the read, so that news which arrives meanwhile is not missed.
        const news = new Promise<void>((resolve) => (wake = resolve));
        // A wait that has run out takes its turn too, since its response is yet to be built.
        if (await this.longWork.onRead(caller, isOver)) return;
        timer = setTimeout(onNews, Math.min(Math.max(0, end - performance.now()), RECHECK_MS));
        await news;
        clearTimeout(timer);
      }
    } finally {
      stopWatching();
      signal.removeEventListener('abort', onNews);
    }
  }
}

import { signal } from '@preact/signals';
import { api, WITH_BOARD } from '../api/client';
import { hasStatus, inWords, parlor, unlessMissing } from '../api/http';
import type { WatchedGame } from '../api/types';
import { EventLog } from './event-log';
import { notify } from './notices';
import { Past } from './past';
import { isHidden, subscribeWhileShown } from './screen';

const CHECK_MS = { least: 2000, most: 30_000 };
/** The pause between checks grows to this share of the time since anything changed. */
const PAUSE_SHARE = 0.1;
const MOST_LEFT = 5;

/** One game being watched, and then whichever game its player undoes into or returns to. */
export class Spectator {
  readonly shown = signal<{ game: WatchedGame; log: EventLog }>();
  readonly isLive = signal(false);
  readonly error = signal<string>();
  readonly past = new Past<WatchedGame>(
    ({ watchId }, turn) => api.watched(watchId, turn),
    (error) => notify(inWords(error)),
  );
  /** The games that the player has left, as they left them. The first is the link's own. */
  private left: WatchedGame[] = [];
  private stopFollowing?: () => void;
  private timer?: number;
  private opened = 0;
  private changedAt = Date.now();
  private isClosed = false;

  constructor(watchId: string) {
    void this.open(watchId);
    void this.checkLeft();
  }

  readonly close = () => {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.stopFollowing?.();
  };

  readonly lookAt = (turn: number) => {
    if (this.shown.value) this.past.lookAt(this.shown.value.game, turn);
  };

  readonly step = (turns: number) =>
    this.lookAt((this.past.turn.value ?? this.shown.value?.game.turn ?? 0) + turns);

  private async open(watchId: string) {
    const own = ++this.opened;
    this.stopFollowing?.();
    this.past.leave();
    const log = new EventLog((page) => api.watchedMoves(watchId, page));
    const onGame = (game: WatchedGame) => {
      if (game.continuedAs) {
        this.leave(game);
        return void this.open(game.continuedAs);
      }
      log.catchUp(game);
      this.changedAt = Date.now();
      this.shown.value = { game, log };
    };
    const onError = (error: unknown) => {
      if (own !== this.opened) return;
      this.close();
      this.shown.value = undefined;
      this.error.value = hasStatus(error, 404)
        ? 'There is no game at this link. It may have been deleted.'
        : inWords(error);
    };

    const live = await parlor.watch(watchId, WITH_BOARD).catch(onError);
    if (!live || this.isClosed || own !== this.opened) return;
    const onChange = () => {
      this.isLive.value = live.isConnected;
      if (live.error) onError(live.error);
      else if (own === this.opened) onGame(live.state);
    };
    onChange();
    if (own === this.opened) this.stopFollowing = subscribeWhileShown(live, onChange);
  }

  private leave(game: WatchedGame) {
    const place = this.left.findIndex(({ watchId }) => watchId === game.watchId);
    // Nobody returns to a step in a run of undos, in which no move was made.
    const isStep = game.updatedAt === game.createdAt && this.left.length > 0;
    if (place >= 0) this.left[place] = game;
    else if (!isStep) this.left.push(game);
    if (this.left.length > MOST_LEFT) this.left.splice(1, 1);
  }

  /** By asking now and then, since a finished game has no stream to tell of an undo. */
  private async checkLeft() {
    const last = this.shown.value?.game;
    const mayBeUndone = last && last.status !== 'playing' && !last.seats;
    const others = this.left.filter(({ watchId }) => watchId !== last?.watchId);
    for (const before of isHidden.value ? [] : mayBeUndone ? [last, ...others] : others) {
      if (await this.hasChanged(before)) {
        if (last && last !== before) this.leave(last);
        await this.open(before.watchId);
        break;
      }
    }
    const pause = Math.min((Date.now() - this.changedAt) * PAUSE_SHARE, CHECK_MS.most);
    if (this.isClosed) return;
    this.timer = setTimeout(() => void this.checkLeft(), Math.max(pause, CHECK_MS.least));
  }

  /** A game that is gone is asked about no more. */
  private async hasChanged(before: WatchedGame): Promise<boolean> {
    const game = await api
      .watched(before.watchId)
      .catch(unlessMissing)
      .catch(() => before);
    if (!game) {
      this.left = this.left.filter(({ watchId }) => watchId !== before.watchId);
      return before.watchId === this.shown.value?.game.watchId;
    }
    const isSame = game.turn === before.turn && game.continuedAs === before.continuedAs;
    if (!isSame) this.leave(game);
    return !isSame;
  }
}

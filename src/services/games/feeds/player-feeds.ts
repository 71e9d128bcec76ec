import { setTimeout as sleep } from 'node:timers/promises';
import { TimeSlicer } from '../../../common/time-slicer';
import type { GameSummary } from '../../../contract/games';
import {
  StoreUnavailable,
  type GameVersion,
  type Store,
  type StoredPlayer,
} from '../../../store/store';
import { playerOf, SERVER, type Caller } from '../../caller';
import type { GameService } from '../games';
import { RECHECK_MS, whileSignedIn, type Feed, type Message } from './feed';

/** A player's games are read no more often than this, however fast they move. */
const PAUSE_MS = 100;

type Reader = (message: Message<GameSummary>) => void;

/** Tells a player of each of their games that begins, changes or ends. */
export class PlayerFeeds {
  private readonly watchers = new Map<string, Watcher>();

  constructor(
    private readonly store: Store,
    private readonly games: GameService,
  ) {}

  follow(caller: Caller, seconds?: number): Feed<GameSummary> {
    const player = playerOf(caller);
    /** A reader that falls behind gets only the latest of each game. */
    const unsent = new Map<string, Message<GameSummary>>();
    return whileSignedIn(this.store, caller, {
      seconds,

      onChange: (wake) =>
        this.subscribe(player, (message) => {
          unsent.set(message.data.id, message);
          wake();
        }),

      next: async () => {
        await this.watchers.get(player.id)?.started;
        const messages = [...unsent.values()];
        unsent.clear();
        return messages;
      },
    });
  }

  private subscribe(player: StoredPlayer, reader: Reader) {
    const watcher = this.watchers.get(player.id) ?? new Watcher(this.store, player, this.games);
    this.watchers.set(player.id, watcher);
    watcher.readers.add(reader);
    return () => {
      watcher.readers.delete(reader);
      if (watcher.readers.size > 0) return;
      this.watchers.delete(player.id);
      watcher.stop();
    };
  }
}

/**
 * Finds what has changed among one player's games, once for all of their streams. It compares
 * versions, since a wake-up from another process does not say which game it is about.
 */
class Watcher {
  readonly readers = new Set<Reader>();
  /** Every change after this is told. */
  readonly started: Promise<unknown>;
  readonly stop: () => void;
  private readonly startedAt = Date.now();
  private known = new Map<string, string>();
  private checks: Promise<unknown>;
  private isCheckDue = false;

  constructor(
    private readonly store: Store,
    private readonly player: StoredPlayer,
    private readonly games: GameService,
  ) {
    const stopWatching = store.watch(player.id, () => this.wake());
    const timer = setInterval(() => this.wake(), RECHECK_MS);
    this.stop = () => {
      stopWatching();
      clearInterval(timer);
    };
    this.started = store.listGameVersions(player.id).then((games) => this.remember(games));
    this.checks = this.started.catch(() => undefined);
  }

  private wake() {
    if (this.isCheckDue) return;
    this.isCheckDue = true;
    this.checks = this.checks.then(async () => {
      this.isCheckDue = false;
      if (this.readers.size === 0) return;
      await this.check().catch((error: unknown) => {
        if (!(error instanceof StoreUnavailable)) process.emitWarning(error as Error);
      });
      await sleep(PAUSE_MS, undefined, { ref: false });
    });
  }

  private async check() {
    const games = await this.store.listGameVersions(this.player.id);
    const caller = { ...SERVER, player: this.player };
    const slicer = new TimeSlicer();
    for (const id of await this.changedAmong(games)) {
      const [data] = (await this.games.list(caller, { id }, { limit: 1 })).items;
      const message = data && { data };
      if (message) this.readers.forEach((reader) => reader(message));
      if (slicer.isDue) await slicer.rest();
    }
    this.remember(games);
  }

  /** Games that are over come and go at the old end of the list, with no change of their own. */
  private async changedAmong(games: readonly GameVersion[]) {
    const listed = new Set(games.map(({ id }) => id));
    const missing = [...this.known.keys()].filter((id) => !listed.has(id));
    const unlisted = await Promise.all(missing.map((id) => this.store.findGameVersion(id)));
    return [...unlisted.filter((game) => game !== undefined), ...games]
      .filter(({ id, version, updatedAt }) =>
        this.known.has(id)
          ? this.known.get(id) !== version
          : updatedAt >= this.startedAt - RECHECK_MS,
      )
      .map(({ id }) => id);
  }

  private remember(games: readonly GameVersion[]) {
    this.known = new Map(games.map(({ id, version }) => [id, version]));
  }
}

import type { WatchedGame } from '../../contract/games';
import type { History } from '../../contract/moves';
import type { Store } from '../../store/store';
import type { Caller } from '../caller';
import type { LongWork } from '../long-work';
import type { GameLoader } from '../play/loader';
import { presentWatched } from '../play/responses';
import { MISSED_TURNS_KEPT, GameFeeds } from './feeds/game-feeds';
import { PlayerFeeds } from './feeds/player-feeds';
import type { GameService } from './games';
import type { GameLog, HistoryRequest } from './history';
import type { Rewinder } from './rewind';

export class WatchService {
  readonly feeds: GameFeeds;
  private playerFeeds?: PlayerFeeds;

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    longWork: LongWork,
  ) {
    this.feeds = new GameFeeds(store, loader, log, longWork);
  }

  feedsOf(games: GameService): PlayerFeeds {
    return (this.playerFeeds ??= new PlayerFeeds(this.store, games));
  }

  /** With `after`, its events are all those since that turn. */
  async game(caller: Caller, watchId: string, turn?: number, after?: number): Promise<WatchedGame> {
    const loaded = await this.rewinder.gameAt(caller, await this.loader.openWatched(watchId), turn);
    const turns = await this.feeds.turnsSince(loaded.game, after, MISSED_TURNS_KEPT);
    return presentWatched(loaded, turns);
  }

  async history(watchId: string, request: HistoryRequest): Promise<History> {
    return this.log.history(await this.loader.openWatched(watchId), request);
  }
}

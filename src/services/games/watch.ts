import type { WatchedGame } from '../../contract/games';
import type { History } from '../../contract/moves';
import type { Caller } from '../caller';
import type { GameLoader } from '../play/loader';
import { presentWatched } from '../play/responses';
import { MISSED_TURNS_KEPT, type GameFeeds } from './feeds/game-feeds';
import type { GameLog, HistoryRequest } from './history';
import type { Rewinder } from './rewind';

export class WatchService {
  constructor(
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    private readonly feeds: GameFeeds,
  ) {}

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

import { Get, Header, Path, Query, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Cursor, PageSize, StreamSeconds, TurnNumber } from '../contract/common';
import type { WatchedGame } from '../contract/games';
import type { History, Order } from '../contract/moves';
import type { ProblemDocument } from '../contract/problem';
import type { WaitSeconds } from '../contract/seats';
import { ParlorController } from './controller';
import { inFeed, inGame } from './formats/include';
import { watchedGameText } from './formats/text';
import { Includes, Text, Waits } from './policy';

@Route('v1/watch')
@Tags('Watching')
export class WatchController extends ParlorController {
  /**
   * The game as it stands, for anyone who has its `watchId`. It never shows the game's id or seed.
   *
   * @summary Watch a game
   * @param watchId The game's `watchId`.
   * @param turn Show what a spectator could see at this turn.
   * @param after The last turn seen: `events` are then all those since, 1,000 turns at most.
   * @param wait Waits up to this many seconds until the game fills its last seat, is over or is past the turn `after`, which is the present turn by default.
   */
  @Waits('wait')
  @Get('{watchId}')
  @Text(watchedGameText)
  @Includes(inGame)
  @SuccessResponse(200, 'The game, read-only.')
  @Response<ProblemDocument>(
    409,
    '`rules-changed`: with `turn`, its moves no longer lead to the game that was played.',
  )
  async getWatchedGame(
    @Path() watchId: string,
    @Query() turn?: TurnNumber,
    @Query() after?: TurnNumber,
    @Query() wait?: WaitSeconds,
  ): Promise<WatchedGame> {
    if (wait) await this.services.waits.forWatchedGame(this.caller, watchId, wait, after);
    return this.services.watch.game(this.caller, watchId, turn, after);
  }

  /**
   * The moves played so far, for anyone who has the game's `watchId`.
   *
   * @summary List a watched game's moves
   * @param watchId The game's `watchId`.
   * @param order Oldest first (`asc`) or newest first (`desc`).
   * @param limit The most moves in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('{watchId}/moves')
  @SuccessResponse(200, 'A page of moves.')
  listWatchedMoves(
    @Path() watchId: string,
    @Query() order: Order = 'asc',
    @Query() limit: PageSize = 50,
    @Query() cursor?: Cursor,
  ): Promise<History> {
    return this.page(limit, () => this.services.watch.history(watchId, { order, limit, cursor }));
  }

  /**
   * Server-sent events, for `EventSource` or `curl -N`. Each has the turn as its `id` and a
   * `WatchedGame` as its data, whose `events` are all those since the last one sent. The first is
   * the present state. The stream closes when the game ends or is deleted, or after `seconds`.
   * The closing of a challenge adds no turn, and has the `id` after the round's last.
   * Swagger UI shows it only once it has closed; to see moves as they come, use a shell:
   *
   * ```sh
   * curl -N localhost:3000/v1/watch/$WATCH_ID/stream
   * ```
   *
   * @summary Follow a game live
   * @param watchId The game's `watchId`.
   * @param lastEventId The last turn seen: start with what came after it, 1,000 turns at most.
   * @param seconds Close the stream after this long. Leave it out to follow the game to its end.
   */
  @Get('{watchId}/stream')
  @Includes(inFeed)
  @SuccessResponse(200, 'The stream.', 'text/event-stream')
  @Response(204, 'The game is over and its last turn was seen, so `EventSource` stops.')
  streamWatchedGame(
    @Path() watchId: string,
    @Header('Last-Event-ID') lastEventId?: TurnNumber,
    @Query() seconds?: StreamSeconds,
  ): Promise<unknown> {
    return this.services.gameFeeds.forSpectator(watchId, lastEventId, seconds);
  }
}

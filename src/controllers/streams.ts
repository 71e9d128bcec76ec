import {
  Get,
  Header,
  Path,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { StreamSeconds, TurnNumber } from '../contract/common';
import { ParlorController } from './controller';
import { inFeed } from './formats/include';
import { Includes } from './policy';

@Route('v1')
export class StreamsController extends ParlorController {
  /**
   * Sends your game each time it changes, as server-sent events. The data of each message is the
   * `Game` as you see it, whose `events` are all those since the message before, and its `id` is the
   * turn. The first message is the present state. Swagger UI shows a stream only once it has closed,
   * so use a shell to see moves as they come:
   *
   * ```sh
   * curl -N localhost:3000/v1/games/$ID/stream
   * ```
   *
   * The stream of a one-player game closes when the game ends. The stream of a seat stays open, to
   * tell you of a rematch. Both close when the game is deleted or your token is replaced. While you
   * wait at a table, messages have no `id` and no events; the opening comes when the game begins.
   *
   * @summary Follow your game live
   * @param id The game's id.
   * @param lastEventId The `id` of the last message that you got. The first message then has the events since, 1,000 turns at most.
   * @param seconds Close the stream after this long.
   */
  @Get('games/{id}/stream')
  @Tags('Games')
  @Includes(inFeed)
  @SuccessResponse(200, 'The stream.', 'text/event-stream')
  @Response(204, 'The one-player game is over, and you have seen its last turn.')
  streamGame(
    @Path() id: string,
    @Header('Last-Event-ID') lastEventId?: TurnNumber,
    @Query() seconds?: StreamSeconds,
  ): Promise<unknown> {
    return this.services.gameFeeds.forPlayer(this.caller, id, lastEventId, seconds);
  }

  /**
   * Sends a game's summary whenever one of your games begins, changes or ends, as server-sent
   * events. The data of each message is a `GameSummary`, as `GET /v1/games` lists it. Nothing is
   * sent at first, so open the stream and then list your games; do the same after a lost connection.
   *
   * Changes to one game that come close together may share a message. The stream follows your 200
   * newest games and your 5,000 newest in play. It closes when your token is replaced or your player
   * is deleted.
   *
   * @summary Follow all of your games live
   * @param seconds Close the stream after this long.
   */
  @Get('players/me/stream')
  @Tags('Players')
  @Security('token')
  @SuccessResponse(200, 'The stream.', 'text/event-stream')
  streamPlayerGames(@Query() seconds?: StreamSeconds): unknown {
    return this.services.playerFeeds.follow(this.caller, seconds);
  }
}

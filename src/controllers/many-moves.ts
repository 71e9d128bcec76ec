import { Body, Post, Query, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { ManyMoves, ManyMovesResult } from '../contract/moves';
import type { WaitSeconds } from '../contract/seats';
import { ParlorController } from './controller';
import { inManyGames } from './formats/include';
import { Includes, SeparateItems } from './policy';
import { asProblem, documentOf } from './problems';

@Route('v1/moves')
@Tags('Games')
export class ManyMovesController extends ParlorController {
  /**
   * Plays one move in each of up to 256 different games, as a training loop does. Each move
   * succeeds or fails by itself, and counts as one request for the rate limit. All are on disk
   * before you get the response. With an `Idempotency-Key`, a repeat plays only the moves that were
   * not played. Once `include` has added 16 MB, the later games come without its fields.
   *
   * @summary Move in many games
   * @param body The moves. Put your own games' ids in the example.
   * @param wait The most seconds to wait for bots that search. With 0, you get the response as soon as your own moves are stored. The default is to wait until they have moved.
   * @example body.two-games { "moves": [{ "gameId": "game_…", "move": "search" }, { "gameId": "game_…", "move": "north", "expectedTurn": 0 }] }
   */
  @Post()
  @SeparateItems('moves')
  @Includes(inManyGames)
  @SuccessResponse(200, 'For each move, its game or why it was refused.')
  async playInManyGames(
    @Body() body: ManyMoves,
    @Query() wait?: WaitSeconds,
  ): Promise<ManyMovesResult> {
    const outcomes = await this.services.manyMoves.play(this.callerWaiting(wait), body.moves);
    const items = outcomes.map((one) =>
      one.game ? one : { problem: documentOf(asProblem(one.error)) },
    );
    return { items };
  }
}

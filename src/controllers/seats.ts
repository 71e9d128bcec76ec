import { Body, Post, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Game } from '../contract/games';
import type { ProblemDocument } from '../contract/problem';
import type { NewSeat } from '../contract/seats';
import { ParlorController } from './controller';
import { inGame } from './formats/include';
import { gameText } from './formats/text';
import { Includes, Text } from './policy';

@Route('v1/seats')
@Tags('Games')
export class SeatsController extends ParlorController {
  /**
   * Takes a seat in someone else's game, which they started with `"opponents": ["invite"]`. The
   * answer is the game as your seat sees it, with an `id` of your own for every other route. A code
   * works once, so send an `Idempotency-Key` if you may need to ask again.
   *
   * @summary Join a game
   * @param body The invitation. Put a code from the game's `invites` in the example.
   * @example body.join { "invite": "invite_…", "playerName": "Misty" }
   */
  @Post()
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The game, from your seat.')
  @Response<ProblemDocument>(404, '`not-found`: the code is wrong or used, or the game is over.')
  @Response<ProblemDocument>(409, "`game-not-loaded`: the server has not loaded this game's rules.")
  joinGame(@Body() body: NewSeat): Promise<Game> {
    return this.createdIn('games', this.services.seats.join(this.caller, body));
  }
}

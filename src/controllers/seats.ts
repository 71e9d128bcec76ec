import {
  Body,
  Get,
  Path,
  Post,
  Query,
  Response,
  Route,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Cursor, PageSize } from '../contract/common';
import type { Game, KindName } from '../contract/games';
import type { ProblemDocument } from '../contract/problem';
import type { NewSeat } from '../contract/seats';
import type { TableList } from '../contract/tables';
import { ParlorController } from './controller';
import { inGame } from './formats/include';
import { gameText } from './formats/text';
import { Includes, Text } from './policy';

@Route('v1')
@Tags('Games')
export class SeatsController extends ParlorController {
  /**
   * Takes a seat in someone else's game, by their invitation or at a waiting table. The response is
   * the game as your seat sees it, with an `id` of your own for every other route. A code works
   * once, so send an `Idempotency-Key` if you may need to ask again.
   *
   * @summary Join a game
   * @param body Which seat. Put a code from the game's `invites`, or a table's `watchId`, in the example.
   * @example body.join { "invite": "invite_…", "playerName": "Misty" }
   * @example body.table { "table": "watch_…", "playerName": "Misty" }
   */
  @Post('seats')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The game, from your seat.')
  @Response<ProblemDocument>(
    404,
    '`not-found`: the code is wrong or used, the table is full, or the game is over.',
  )
  @Response<ProblemDocument>(
    409,
    "`already-seated`: your token has a seat at that table. `game-not-loaded`: the server has not loaded this game's rules.",
  )
  joinGame(@Body() body: NewSeat): Promise<Game> {
    return this.createdGame(this.services.seats.join(this.caller, body));
  }

  /**
   * The games that wait for anyone to take a seat. To open one, start a game with `"opponents": ["open"]`.
   *
   * @summary List the waiting tables
   * @param kind Only tables of this kind.
   * @param limit The most tables in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('tables')
  @SuccessResponse(200, 'A page of tables.')
  listTables(
    @Query() kind?: KindName,
    @Query() limit: PageSize = 50,
    @Query() cursor?: Cursor,
  ): Promise<TableList> {
    return this.page(limit, () => this.services.tables.list(kind, { limit, cursor }));
  }

  /**
   * Returns your seat in a new game against the same players. The new game has the same settings
   * and a new secret seed, and everyone moves along by one seat. It starts when every player has
   * asked, and it waits for them as long as a table would. To take the offer back, quit the new
   * game.
   *
   * @summary Ask for a rematch
   * @param id Your id in a finished game with seats.
   */
  @Post('games/{id}/rematch')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The next game, from your seat.')
  @Response<Game>(200, 'The same seat, where you have asked before.')
  @Response<ProblemDocument>(
    409,
    '`game-not-over`. `no-rematch`: it was cancelled, or a player has deleted it. `challenge-rules`: it is a game of a league.',
  )
  @Response<ProblemDocument>(422, '`wrong-kind`: it is a game for one player.')
  async askForRematch(@Path() id: string): Promise<Game> {
    const { game, isNew } = await this.services.rematches.ask(this.caller, id);
    if (isNew) return this.createdGame(game);
    this.setStatus(200);
    return game;
  }
}

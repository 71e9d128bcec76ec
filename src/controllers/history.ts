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
import type { Game } from '../contract/games';
import type { History, NewFork, Order } from '../contract/moves';
import type { ProblemDocument } from '../contract/problem';
import type { Replay } from '../contract/replays';
import { ParlorController } from './controller';
import { inGame } from './formats/include';
import { gameText } from './formats/text';
import { BodyLimit, Costly, Includes, MB, Text } from './policy';

@Route('v1')
@Tags('History')
export class HistoryController extends ParlorController {
  /**
   * Every move that was played, with the events that it caused.
   *
   * @summary List a game's moves
   * @param id The game's id.
   * @param order Oldest first (`asc`) or newest first (`desc`).
   * @param limit The most moves in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('games/{id}/moves')
  @SuccessResponse(200, 'A page of moves.')
  listMoves(
    @Path() id: string,
    @Query() order: Order = 'asc',
    @Query() limit: PageSize = 50,
    @Query() cursor?: Cursor,
  ): Promise<History> {
    return this.page(limit, () =>
      this.services.history.list(this.caller, id, { order, limit, cursor }),
    );
  }

  /**
   * Makes a new game with the same setup, and the same history up to a turn. This is how to undo.
   * Both games get `forked` in their `aids`, and their seed is no longer secret.
   *
   * @summary Fork a game
   * @param id The id of the game to fork.
   * @param body Where to fork it.
   * @example body.from-here {}
   * @example body.from-the-start { "turn": 0 }
   * @example body.undo { "turn": 0, "takeSpectators": true }
   */
  @Post('games/{id}/forks')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The fork.')
  @Response<ProblemDocument>(
    409,
    '`opponent-present`: another person is still playing it. `challenge-rules`: it is a round of an open challenge. `rules-changed`: its moves no longer lead to the game that was played.',
  )
  forkGame(@Path() id: string, @Body() body?: NewFork): Promise<Game> {
    return this.createdGame(this.services.forks.fork(this.caller, id, body ?? {}));
  }

  /**
   * The whole game as one document, with all the content that it used, to keep or to import on
   * any Parlor server.
   *
   * @summary Export a replay
   * @param id The game's id.
   */
  @Get('games/{id}/replay')
  @SuccessResponse(200, 'The replay.')
  @Response<ProblemDocument>(
    409,
    '`seed-secret`: the server chose the seed, and the game is not over or forked. `opponent-present`: another person is still playing it. `challenge-rules`: it is a round of an open challenge. `rules-changed`: its moves no longer lead to the game that was played.',
  )
  exportReplay(@Path() id: string): Promise<Replay> {
    return this.services.replays.export(this.caller, id);
  }

  /**
   * Plays a replay of up to 32 MB into a new game, which has `imported` in its `aids`. If any of it
   * is refused, nothing is stored.
   *
   * @summary Import a replay
   * @param body A document that a server exported.
   * @example body.subnautica { "format": 1, "kind": "subnautica", "rulesVersion": 1, "playerName": "JD", "seed": "beach", "maxTurns": 100, "options": { "goalDepth": 10 }, "content": { "materials": [{ "name": "Sand", "type": "raw", "ingredients": [], "boost": 0 }, { "name": "Mask", "type": "unique", "ingredients": ["Sand", "Sand"], "boost": 10 }] }, "moves": ["search", "search", "merge Sand + Sand"] }
   * @example body.robotfindskitten { "format": 1, "kind": "robotfindskitten", "rulesVersion": 1, "playerName": "R.O.B.", "seed": "attic", "maxTurns": 100, "options": { "mode": "classic" }, "content": { "descriptions": ["A sock, between engagements."] }, "moves": [] }
   */
  @Post('replays')
  @Costly()
  @BodyLimit(32 * MB)
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The new game, after the last move.')
  @Response<ProblemDocument>(
    409,
    '`rules-changed`: the replay was played under another version of the rules, or its moves no longer lead to the game that its `checksum` describes.',
  )
  @Response<ProblemDocument>(
    422,
    '`invalid-replay` for its format, an option or a move; or `invalid-content`.',
  )
  importReplay(@Body() body: Replay): Promise<Game> {
    return this.createdIn('games', this.services.replays.import(this.caller, body));
  }
}

import {
  Body,
  Delete,
  Get,
  Path,
  Post,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Cursor, Name, PageSize, TurnNumber } from '../contract/common';
import type { Game, GameList, Hint, KindName, NewGame, Status } from '../contract/games';
import type { KindList } from '../contract/kinds';
import type { BatchResult, LegalMoveList, NewBatch, NewMove } from '../contract/moves';
import type { ProblemDocument } from '../contract/problem';
import type { WaitSeconds } from '../contract/seats';
import { ParlorController } from './controller';
import { inBatch, inGame } from './formats/include';
import { batchText, gameText, hintText } from './formats/text';
import { Includes, Text, Waits } from './policy';

@Route('v1')
@Tags('Games')
export class GamesController extends ParlorController {
  /**
   * Starts a game and returns its first position. Keep its `id`, which the other routes need. A
   * game made with a token belongs to that player. Without a token, anyone who knows the id can
   * play the game. Leave out `seed` for a new world each time.
   *
   * @summary Start a game
   * @param body The kind of game, and how to set it up.
   * @param wait The most seconds to wait for bots that search. With 0, you get the response as soon as your game is stored. The default is to wait until they have moved.
   * @example body.robotfindskitten { "kind": "robotfindskitten", "seed": "class-7" }
   * @example body.robotfindskitten-classic { "kind": "robotfindskitten", "seed": "class-7", "robotfindskitten": { "mode": "classic", "kittenName": "Caramel" } }
   * @example body.pokemon { "kind": "pokemon", "playerName": "Ash", "seed": "class-7", "pokemon": { "starter": "Pikachu" } }
   * @example body.duel { "kind": "duel", "playerName": "Misty" }
   * @example body.duel-with-a-friend { "kind": "duel", "opponents": ["invite"], "moveSeconds": 60 }
   * @example body.duel-with-anyone { "kind": "duel", "opponents": ["open"] }
   * @example body.subnautica { "kind": "subnautica", "playerName": "JD" }
   * @example body.subnautica-head-start { "kind": "subnautica", "subnautica": { "inventory": [{ "material": "Quartz", "quantity": 2 }, { "material": "Silver Ore", "quantity": 4 }] } }
   * @example body.subnautica-from-a-diver { "kind": "subnautica", "subnautica": { "diverId": "<the id of a saved diver>" } }
   * @example body.subnautica-with-a-book { "kind": "subnautica", "subnautica": { "recipeBookId": "default" } }
   * @example body.robotfindskitten-with-a-bank { "kind": "robotfindskitten", "robotfindskitten": { "itemBankId": "default" } }
   */
  @Post('games')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The new game, at turn 0.')
  @Response<ProblemDocument>(
    404,
    '`not-found`: no saved diver, recipe book or item bank has the id given.',
  )
  createGame(@Body() body: NewGame, @Query() wait?: WaitSeconds): Promise<Game> {
    const { tables, games } = this.services;
    const caller = this.callerWaiting(wait);
    const isOpen = body.opponents?.includes('open');
    return this.createdGame(
      isOpen ? tables.sitDown(caller, body) : games.create(caller, body),
      caller,
    );
  }

  /**
   * Your games, newest first. Only games made with your token are listed.
   *
   * @summary List your games
   * @param kind Only games of this kind.
   * @param status Only games with this status.
   * @param label Only games with exactly this label.
   * @param myTurn With true, only games in which you have a move, one-player games among them.
   * @param wait Waits up to this many seconds for there to be a game to list.
   * @param limit The most games in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Waits('wait')
  @Get('games')
  @Security('token')
  @SuccessResponse(200, 'A page of games.')
  async listGames(
    @Query() kind?: KindName,
    @Query() status?: Status,
    @Query() label?: Name,
    @Query() limit: PageSize = 50,
    @Query() cursor?: Cursor,
    @Query() myTurn?: boolean,
    @Query() wait?: WaitSeconds,
  ): Promise<GameList> {
    const filter = { kind, status, label, myTurn };
    if (wait) await this.services.waits.forList(this.caller, filter, wait);
    return this.page(limit, () => this.services.games.list(this.caller, filter, { limit, cursor }));
  }

  /**
   * Plays one move, which is on disk before you get the response. A refused move changes nothing,
   * and its error says why and lists the moves that would be accepted.
   *
   * @summary Play a move
   * @param id The game's id.
   * @param body The move. Each example suits a new game from the example of the same kind.
   * @param wait The most seconds to wait for bots that search. With 0, you get the response as soon as your own move is stored. The default is to wait until they have moved.
   * @example body.robotfindskitten { "move": "left" }
   * @example body.pokemon { "move": "north" }
   * @example body.duel { "move": "pick 1" }
   * @example body.subnautica { "move": "search" }
   * @example body.only-at-turn-0 { "move": "search", "expectedTurn": 0 }
   */
  @Post('games/{id}/moves')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(200, 'The game after the move.')
  @Response<ProblemDocument>(
    409,
    '`game-over`, `not-your-turn`, or `turn-conflict` where the game is not at `expectedTurn`.',
  )
  @Response<ProblemDocument>(
    422,
    '`unknown-move`, `invalid-arguments`, or the rules refuse it. robotfindskitten: `blocked`, `door-locked`, `no-teleporter`. pokemon: `blocked`, `wrong-phase`, `no-such-slot`, `fainted`, `already-out`, `no-such-move`, `no-pp`, `no-potions`, `unhurt`. duel: `wrong-phase`, `no-such-slot`, `already-picked`, `fainted`, `already-out`, `no-such-move`, `no-pp`. subnautica: `unknown-material`, `no-recipe`, `not-enough`, `already-built`, `unknown-biome`, `too-deep`.',
  )
  playMove(@Path() id: string, @Body() body: NewMove, @Query() wait?: WaitSeconds): Promise<Game> {
    return this.services.moves.play(this.callerWaiting(wait), id, body);
  }

  /**
   * Plays up to 1,000 moves in order, and stops at the first that is refused or when the game ends.
   * The moves before that point stay played, so a refusal is reported in a 200 response instead of
   * as an error.
   *
   * @summary Play several moves
   * @param id The game's id.
   * @param body The moves. Each example suits a new game from the example of the same kind.
   * @param wait The most seconds to wait for bots that search, after your last move. With 0, you get the response as soon as your own moves are stored. The default is to wait until they have moved.
   * @example body.robotfindskitten { "moves": ["left", "left", "right"] }
   * @example body.pokemon { "moves": ["north", "east"] }
   * @example body.duel { "moves": ["pick 1", "pick 2", "pick 3"] }
   * @example body.subnautica { "moves": ["search", "search", "search"] }
   */
  @Post('games/{id}/moves/batch')
  @Text(batchText)
  @Includes(inBatch)
  @SuccessResponse(200, 'How far the batch got, and the game after it.')
  @Response<ProblemDocument>(
    409,
    '`game-over`, `not-your-turn`, or `turn-conflict` where the game is not at `expectedTurn`.',
  )
  playBatch(
    @Path() id: string,
    @Body() body: NewBatch,
    @Query() wait?: WaitSeconds,
  ): Promise<BatchResult> {
    return this.services.batches.play(this.callerWaiting(wait), id, body);
  }

  /**
   * The game as it stands, or as it stood at an earlier turn. To poll cheaply, send the `ETag`
   * back as `If-None-Match`.
   *
   * @summary Get a game
   * @param id The game's id.
   * @param turn Show the game as it was at this turn.
   * @param wait In a game with seats, waits up to this many seconds until you can move or the game is over.
   * @param after With `wait`, responds as soon as the game is past this turn, fills its last seat or is over, whoever has the move.
   */
  @Waits('wait')
  @Get('games/{id}')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(200, 'The game.')
  @Response<ProblemDocument>(
    409,
    '`rules-changed`: with `turn`, its moves no longer lead to the game that was played.',
  )
  async getGame(
    @Path() id: string,
    @Query() turn?: TurnNumber,
    @Query() wait?: WaitSeconds,
    @Query() after?: TurnNumber,
  ): Promise<Game> {
    if (wait) await this.services.waits.forGame(this.caller, id, wait, after);
    return this.services.games.get(this.caller, id, turn);
  }

  /**
   * Deletes a game and its history. Its forks, and divers saved from it, stay. Deleting a seat
   * resigns it, and leaves the game with the others.
   *
   * @summary Delete a game
   * @param id The game's id.
   */
  @Delete('games/{id}')
  @SuccessResponse(204, 'The game is gone.')
  @Response<ProblemDocument>(409, '`challenge-rules`: it is a round of a challenge.')
  deleteGame(@Path() id: string): Promise<void> {
    return this.services.games.delete(this.caller, id);
  }

  /**
   * Each of the game's `legalMoves` as data, so that a frontend need not parse them. Beside `move`,
   * `type` and `label`, an item has details of its game's own: a `direction`, a `slot` and
   * `species`, or a merge's `first`, `second` and `material`.
   *
   * @summary List the legal moves
   * @param id The game's id.
   */
  @Get('games/{id}/legal-moves')
  @SuccessResponse(200, 'The moves. None once the game is over.')
  listLegalMoves(@Path() id: string): Promise<LegalMoveList> {
    return this.services.games.legalMoves(this.caller, id);
  }

  /**
   * A good next move and the reason for it, worked out only from what the player can see. Asking
   * costs no turn.
   *
   * @summary Get a hint
   * @param id The game's id.
   */
  @Get('games/{id}/hint')
  @Text(hintText)
  @SuccessResponse(200, 'The hint.')
  @Response<ProblemDocument>(
    409,
    '`game-over`: there is no next move. With seats, `not-your-turn` or `opponent-present`. In a challenge with no hints, `challenge-rules`.',
  )
  @Response<ProblemDocument>(
    422,
    '`no-hint`: this kind of game gives no hints, or they are turned off.',
  )
  getHint(@Path() id: string): Promise<Hint> {
    return this.services.hints.get(this.caller, id);
  }

  /**
   * Each game's rules in brief, moves, legend and options: enough for a program to play it unaided.
   *
   * @summary List the kinds of game
   */
  @Get('kinds')
  @SuccessResponse(200, 'The kinds.')
  listKinds(): KindList {
    return this.services.kinds.list();
  }
}

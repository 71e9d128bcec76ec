import { Body, Get, Path, Post, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { MaterialList, NewMerge, Score } from '../contract/divers';
import type { Game } from '../contract/games';
import type { ProblemDocument } from '../contract/problem';
import { ParlorController } from './controller';
import { inGame } from './formats/include';
import { gameText, materialsText, scoreText } from './formats/text';
import { Includes, OnlyFor, Text } from './policy';

@Route('v1/games/{id}')
@Tags('Subnautica')
export class CraftingController extends ParlorController {
  /**
   * Plays the `merge` move, with its two materials as separate fields. The examples work in a game
   * started from the example `subnautica-head-start`.
   *
   * @summary Merge two materials
   * @param id The id of a game of Subnautica.
   * @param body The two materials.
   * @example body.by-name { "first": "Quartz", "second": "Quartz" }
   * @example body.by-number { "first": 9, "second": 9 }
   */
  @Post('merges')
  @OnlyFor('subnautica')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(200, 'The game after the merge.')
  @Response<ProblemDocument>(
    409,
    '`game-over`, or `turn-conflict` where the game is not at `expectedTurn`.',
  )
  @Response<ProblemDocument>(
    422,
    '`wrong-kind`, `unknown-material`, `no-recipe`, `not-enough` or `already-built`.',
  )
  mergeMaterials(@Path() id: string, @Body() body: NewMerge): Promise<Game> {
    return this.services.crafting.merge(this.caller, id, body);
  }

  /**
   * Every material in the game's book, with its recipe and how many the diver holds. Not paged.
   *
   * @summary List the diver's materials
   * @param id The id of a game of Subnautica.
   */
  @Get('materials')
  @OnlyFor('subnautica')
  @Text(materialsText)
  @SuccessResponse(200, 'The materials.')
  @Response<ProblemDocument>(422, '`wrong-kind`: it is not a game of Subnautica.')
  listMaterials(@Path() id: string): Promise<MaterialList> {
    return this.services.crafting.materials(this.caller, id);
  }

  /**
   * How deep the diver can go, and the depth that wins.
   *
   * @summary Get the diver's score
   * @param id The id of a game of Subnautica.
   */
  @Get('score')
  @OnlyFor('subnautica')
  @Text(scoreText)
  @SuccessResponse(200, 'The score.')
  @Response<ProblemDocument>(422, '`wrong-kind`: it is not a game of Subnautica.')
  getScore(@Path() id: string): Promise<Score> {
    return this.services.crafting.score(this.caller, id);
  }
}

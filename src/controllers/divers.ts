import {
  Body,
  Delete,
  Get,
  Path,
  Post,
  Put,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Cursor, PageSize } from '../contract/common';
import type { Diver, DiverList, DiverSave } from '../contract/divers';
import type { ProblemDocument } from '../contract/problem';
import { ParlorController } from './controller';
import { diverText } from './formats/text';
import { OnlyFor, Text } from './policy';

@Route('v1/divers')
@Tags('Divers')
export class DiversController extends ParlorController {
  /**
   * Saves the diver of a game of Subnautica, in play or over. The save outlives the game and never
   * expires. To play on from it, start a game with `"subnautica": {"diverId": …}`.
   *
   * @summary Save a diver
   * @param body The game to save from. Put your own game's id in the example.
   * @example body.save { "gameId": "game_…", "label": "before the reef" }
   */
  @Post()
  @OnlyFor('subnautica')
  @Text(diverText)
  @SuccessResponse(201, 'The saved diver.')
  @Response<ProblemDocument>(404, '`not-found`: no game of yours has that id.')
  @Response<ProblemDocument>(409, '`challenge-rules`: the game is a round of an open challenge.')
  @Response<ProblemDocument>(422, '`wrong-kind`: it is not a game of Subnautica.')
  saveDiver(@Body() body: DiverSave): Promise<Diver> {
    return this.createdIn('divers', this.services.divers.save(this.caller, body));
  }

  /**
   * Your saved divers, newest first. Only those saved with your token are listed.
   *
   * @summary List your divers
   * @param limit The most divers in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get()
  @OnlyFor('subnautica')
  @Security('token')
  @SuccessResponse(200, 'A page of divers.')
  listDivers(@Query() limit: PageSize = 50, @Query() cursor?: Cursor): Promise<DiverList> {
    return this.page(limit, () => this.services.divers.list(this.caller, { limit, cursor }));
  }

  /**
   * A saved diver, with their inventory, book and goal.
   *
   * @summary Get a diver
   * @param id The saved diver's id.
   */
  @Get('{id}')
  @OnlyFor('subnautica')
  @Text(diverText)
  @SuccessResponse(200, 'The saved diver.')
  getDiver(@Path() id: string): Promise<Diver> {
    return this.services.divers.get(this.caller, id);
  }

  /**
   * Replaces a save with the diver of a game. Its id and owner stay the same.
   *
   * @summary Overwrite a diver
   * @param id The saved diver's id.
   * @param body The game to save from. Put your own game's id in the example.
   * @example body.overwrite { "gameId": "game_…", "label": "after the reef" }
   */
  @Put('{id}')
  @OnlyFor('subnautica')
  @Text(diverText)
  @SuccessResponse(200, 'The saved diver.')
  @Response<ProblemDocument>(409, '`challenge-rules`: the game is a round of an open challenge.')
  @Response<ProblemDocument>(422, '`wrong-kind`: it is not a game of Subnautica.')
  overwriteDiver(@Path() id: string, @Body() body: DiverSave): Promise<Diver> {
    return this.services.divers.overwrite(this.caller, id, body);
  }

  /**
   * Deletes a save. Games that were started from it stay.
   *
   * @summary Delete a diver
   * @param id The saved diver's id.
   */
  @Delete('{id}')
  @OnlyFor('subnautica')
  @SuccessResponse(204, 'The save is gone.')
  deleteDiver(@Path() id: string): Promise<void> {
    return this.services.divers.delete(this.caller, id);
  }
}

import {
  Body,
  Delete,
  Get,
  Post,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Credentials, NewPlayer, Player } from '../contract/players';
import type { ProblemDocument } from '../contract/problem';
import { ParlorController } from './controller';
import { credentialsText } from './formats/text';
import { Costly, HoldsTokens, SignUp, Text } from './policy';

@Route('v1/players')
@Tags('Players')
export class PlayersController extends ParlorController {
  /**
   * Makes a player and their token. Games and divers made with the token can be listed, and are
   * hidden from everyone else. The token is shown only here: the server keeps just a hash of it.
   *
   * @summary Sign up
   * @param body The player's name.
   * @example body.player { "name": "Ash" }
   */
  @Post()
  @SignUp()
  @Costly()
  @HoldsTokens()
  @Text(credentialsText)
  @SuccessResponse(201, 'The player and their token.')
  @Response<ProblemDocument>(
    403,
    '`signup-closed`: only the operator of this server can create players.',
  )
  createPlayer(@Body() body: NewPlayer): Promise<Credentials> {
    this.setHeader('Location', '/v1/players/me');
    return this.services.players.create(this.caller, body);
  }

  /**
   * The player whose token you sent, with their games played and won.
   *
   * @summary Get your player
   */
  @Get('me')
  @Security('token')
  @SuccessResponse(200, 'The player.')
  getPlayer(): Promise<Player> {
    return this.services.players.get(this.caller);
  }

  /**
   * Deletes the player, with every game and diver that they own.
   *
   * @summary Delete your player
   */
  @Delete('me')
  @Security('token')
  @SuccessResponse(204, 'The player is gone.')
  deletePlayer(): Promise<void> {
    return this.services.players.delete(this.caller);
  }

  /**
   * Returns a new token. The old token works until the new one is first used, so a lost response
   * cannot lock you out. If you ask again before then, the unused token is withdrawn.
   *
   * @summary Renew your token
   */
  @Post('me/token')
  @Security('token')
  @HoldsTokens()
  @Text(credentialsText)
  @SuccessResponse(201, 'The player and their new token.')
  @Response<ProblemDocument>(403, '`forbidden`: a player with an account has no token.')
  renewToken(): Promise<Credentials> {
    this.setHeader('Location', '/v1/players/me');
    return this.services.players.renewToken(this.caller);
  }
}

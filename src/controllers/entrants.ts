import {
  Body,
  Delete,
  Get,
  Patch,
  Path,
  Post,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type {
  Entrant,
  EntrantCredentials,
  EntrantEdit,
  EntrantList,
  NewRoster,
  Roster,
} from '../contract/challenges';
import type { Cursor, PageSize } from '../contract/common';
import type { ProblemDocument } from '../contract/problem';
import { ParlorController } from './controller';
import { rosterCsv } from './formats/challenge-text';
import { credentialsText } from './formats/text';
import { Costly, Csv, HoldsTokens, Text } from './policy';

@Route('v1/challenges')
@Tags('Challenges')
@Response<ProblemDocument>(403, "`forbidden`: you are not the challenge's organiser.")
export class EntrantsController extends ParlorController {
  /**
   * Creates a player for each name, and enters them in the challenge. If one name is refused, none
   * is added. The tokens are shown only in this response. Each name counts as a sign-up for the
   * rate limit, and the route works even if sign-up is closed.
   *
   * @summary Add to a challenge's roster
   * @param id The challenge's id.
   * @param body Up to 500 names.
   * @example body.class { "names": ["Ash", "Misty", "Brock"] }
   */
  @Post('{id}/entrants')
  @Security('token')
  @Costly()
  @HoldsTokens()
  @Csv(rosterCsv)
  @SuccessResponse(201, 'The new entrants and their tokens.')
  @Response<ProblemDocument>(
    409,
    '`name-taken`, with each such name in `errors`; or `challenge-closed`.',
  )
  addEntrants(@Path() id: string, @Body() body: NewRoster): Promise<Roster> {
    this.setHeader('Location', `/v1/challenges/${encodeURIComponent(id)}/entrants`);
    return this.services.entrants.addRoster(this.caller, id, body);
  }

  /**
   * A challenge's entrants, in the order that they entered.
   *
   * @summary List a challenge's entrants
   * @param id The challenge's id.
   * @param limit The most entrants in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('{id}/entrants')
  @Security('token')
  @SuccessResponse(200, 'A page of entrants.')
  listEntrants(
    @Path() id: string,
    @Query() limit: PageSize = 1000,
    @Query() cursor?: Cursor,
  ): Promise<EntrantList> {
    return this.page(limit, () => this.services.entrants.list(this.caller, id, { limit, cursor }));
  }

  /**
   * Changes an entrant's name on the leaderboard, in the results and in their games.
   *
   * @summary Rename an entrant
   * @param id The challenge's id.
   * @param entrantId The entrant's id.
   * @param body The new name.
   * @example body.rename { "name": "Gary" }
   */
  @Patch('{id}/entrants/{entrantId}')
  @Security('token')
  @SuccessResponse(200, 'The entrant.')
  @Response<ProblemDocument>(409, '`name-taken`: another entrant has that name.')
  renameEntrant(
    @Path() id: string,
    @Path() entrantId: string,
    @Body() body: EntrantEdit,
  ): Promise<Entrant> {
    return this.services.entrants.rename(this.caller, id, entrantId, body);
  }

  /**
   * Takes an entrant off the leaderboard and out of the results. Their player cannot enter again,
   * and their games stay under the challenge's rules. In a league they resign their game in play.
   * In a round-robin, none of their games counts if they had finished fewer than half of them, and
   * otherwise they forfeit the rest.
   *
   * @summary Remove an entrant
   * @param id The challenge's id.
   * @param entrantId The entrant's id.
   */
  @Delete('{id}/entrants/{entrantId}')
  @Security('token')
  @SuccessResponse(204, 'The entrant is removed.')
  removeEntrant(@Path() id: string, @Path() entrantId: string): Promise<void> {
    return this.services.entrants.remove(this.caller, id, entrantId);
  }

  /**
   * Gives an entrant a new token. Their other tokens stop at once, and their rounds are kept.
   *
   * This works for a player that this roster made. It also works for one who entered by name, as
   * long as they have no game, saved diver or challenge outside this challenge.
   *
   * @summary Replace an entrant's token
   * @param id The challenge's id.
   * @param entrantId The entrant's id.
   */
  @Post('{id}/entrants/{entrantId}/token')
  @Security('token')
  @HoldsTokens()
  @Text(credentialsText)
  @SuccessResponse(201, 'The entrant and their new token.')
  @Response<ProblemDocument>(
    403,
    '`forbidden`: you are not the organiser, or the player has something outside this challenge.',
  )
  replaceEntrantToken(@Path() id: string, @Path() entrantId: string): Promise<EntrantCredentials> {
    this.setHeader('Location', '/v1/players/me');
    return this.services.entrants.replaceToken(this.caller, id, entrantId);
  }
}

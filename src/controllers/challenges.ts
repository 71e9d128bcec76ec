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
  Challenge,
  ChallengeEdit,
  ChallengeList,
  Leaderboard,
  NewChallenge,
  NewRound,
  RoundResultList,
} from '../contract/challenges';
import type { Cursor, PageSize, RoundNumber } from '../contract/common';
import type { Game } from '../contract/games';
import type { ProblemDocument } from '../contract/problem';
import type { Replay } from '../contract/replays';
import { ParlorController } from './controller';
import {
  challengeText,
  leaderboardCsv,
  leaderboardText,
  resultsCsv,
} from './formats/challenge-text';
import { inGame } from './formats/include';
import { gameText } from './formats/text';
import { Csv, Includes, Text } from './policy';

@Route('v1/challenges')
@Tags('Challenges')
export class ChallengesController extends ParlorController {
  /**
   * Creates a challenge, which is the same test for many players, and makes you its organiser. The
   * options, content and rules version are fixed now, and the server keeps every seed secret until
   * the challenge closes. A game with seats makes it a league, whose entrants play each other and
   * are rated.
   *
   * @summary Create a challenge
   * @param body The challenge's settings.
   * @example body.open { "title": "Friday kittens", "kind": "robotfindskitten", "rounds": 3 }
   * @example body.class { "title": "Year 9", "kind": "subnautica", "maxTurns": 500, "entry": "roster", "worlds": "separate" }
   * @example body.league { "title": "Club night", "kind": "duel", "pairingSystem": "round-robin" }
   */
  @Post()
  @Security('token')
  @Text(challengeText)
  @SuccessResponse(201, 'The challenge.')
  @Response<ProblemDocument>(403, '`forbidden`: a roster made your player.')
  @Response<ProblemDocument>(
    404,
    '`not-found`: no saved diver, recipe book or item bank has the id given.',
  )
  createChallenge(@Body() body: NewChallenge): Promise<Challenge> {
    return this.createdIn('challenges', this.services.challenges.create(this.caller, body));
  }

  /**
   * The challenges that you organise or have entered, newest first.
   *
   * @summary List your challenges
   * @param limit The most challenges in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get()
  @Security('token')
  @SuccessResponse(200, 'A page of challenges.')
  listChallenges(@Query() limit: PageSize = 50, @Query() cursor?: Cursor): Promise<ChallengeList> {
    return this.page(limit, () => this.services.challenges.list(this.caller, { limit, cursor }));
  }

  /**
   * A challenge's settings and status, for anyone who has its id.
   *
   * @summary Get a challenge
   * @param id The challenge's id.
   */
  @Get('{id}')
  @Text(challengeText)
  @SuccessResponse(200, 'The challenge.')
  getChallenge(@Path() id: string): Promise<Challenge> {
    return this.services.challenges.get(this.caller, id);
  }

  /**
   * Changes the title or, while the challenge is open, when it closes.
   *
   * @summary Edit a challenge
   * @param id The challenge's id.
   * @param body What to change.
   * @example body.title { "title": "Monday kittens" }
   */
  @Patch('{id}')
  @Security('token')
  @Text(challengeText)
  @SuccessResponse(200, 'The challenge.')
  @Response<ProblemDocument>(403, '`forbidden`: you are not its organiser.')
  @Response<ProblemDocument>(409, '`challenge-closed`: it is too late to change `closesAt`.')
  editChallenge(@Path() id: string, @Body() body: ChallengeEdit): Promise<Challenge> {
    return this.services.challenges.edit(this.caller, id, body);
  }

  /**
   * Deletes a challenge and its results. Its games stay with their players, as ordinary games.
   *
   * @summary Delete a challenge
   * @param id The challenge's id.
   */
  @Delete('{id}')
  @Security('token')
  @SuccessResponse(204, 'The challenge is gone.')
  @Response<ProblemDocument>(403, '`forbidden`: you are not its organiser.')
  deleteChallenge(@Path() id: string): Promise<void> {
    return this.services.challenges.delete(this.caller, id);
  }

  /**
   * Closes a challenge for good. Unfinished rounds end as they stand, and unfinished games of a
   * league end with no result. Seeds, results and replays are then no longer secret. Closing it
   * again changes nothing.
   *
   * @summary Close a challenge
   * @param id The challenge's id.
   */
  @Post('{id}/close')
  @Security('token')
  @Text(challengeText)
  @SuccessResponse(200, 'The closed challenge.')
  @Response<ProblemDocument>(403, '`forbidden`: you are not its organiser.')
  closeChallenge(@Path() id: string): Promise<Challenge> {
    return this.services.challenges.close(this.caller, id);
  }

  /**
   * Returns your unfinished round, or begins your next one. A round is an ordinary game. If entry
   * is open, your first call enters you in the challenge. Each round is played once, in order.
   *
   * In a league, you are seated with a waiting opponent, or at a table where you wait for one. `GET
   * /v1/games/{id}?wait=` responds once you can move. A cancelled table does not use up a round. A
   * ladder may take up to a second to respond, while it looks for a new opponent.
   *
   * @summary Play a challenge's next round
   * @param id The challenge's id.
   * @param body The name to enter under.
   * @example body.as-yourself {}
   * @example body.named { "name": "Greedy bot" }
   */
  @Post('{id}/games')
  @Security('token')
  @Text(gameText)
  @Includes(inGame)
  @SuccessResponse(201, 'The next round, at turn 0.')
  @Response<Game>(200, 'The round in play.')
  @Response<ProblemDocument>(403, '`not-entered`: you are not on its roster, or were removed.')
  @Response<ProblemDocument>(
    409,
    '`name-taken`, `challenge-complete` after your last round or when a roster has nobody left for you, `challenge-closed` or `game-not-loaded`.',
  )
  async nextRound(@Path() id: string, @Body() body?: NewRound): Promise<Game> {
    const { game, isNew } = await this.services.rounds.next(this.caller, id, body ?? {});
    if (isNew) return this.createdIn('games', Promise.resolve(game));
    this.setStatus(200);
    return game;
  }

  /**
   * The entrants, best first, for anyone who has the challenge's id. The CSV form has every row,
   * and is not paged.
   *
   * @summary Get a leaderboard
   * @param id The challenge's id.
   * @param limit The most entrants in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('{id}/leaderboard')
  @Text(leaderboardText)
  @Csv(leaderboardCsv)
  @SuccessResponse(200, 'A page of the leaderboard.')
  getLeaderboard(
    @Path() id: string,
    @Query() limit: PageSize = 50,
    @Query() cursor?: Cursor,
  ): Promise<Leaderboard> {
    return this.page(limit, () =>
      this.services.leaderboards.get(this.caller, id, { limit, cursor }),
    );
  }

  /**
   * A row for each entrant and round begun. While the challenge is open, its organiser sees them
   * all and an entrant their own; afterwards anyone with its id sees them all. The CSV form has
   * every row, and is not paged.
   *
   * @summary List a challenge's results
   * @param id The challenge's id.
   * @param limit The most rows in the page.
   * @param cursor The `nextCursor` of the page before.
   */
  @Get('{id}/results')
  @Csv(resultsCsv)
  @SuccessResponse(200, 'A page of results.')
  @Response<ProblemDocument>(403, '`not-entered`: it is open, and you have no part in it.')
  listResults(
    @Path() id: string,
    @Query() limit: PageSize = 1000,
    @Query() cursor?: Cursor,
  ): Promise<RoundResultList> {
    return this.page(limit, () => this.services.results.list(this.caller, id, { limit, cursor }));
  }

  /**
   * The replay of any round of a closed challenge. Import it on any server to check the result.
   *
   * @summary Export a round's replay
   * @param id The challenge's id.
   * @param entrantId The entrant's id.
   * @param round Which of their rounds.
   */
  @Get('{id}/entrants/{entrantId}/rounds/{round}/replay')
  @SuccessResponse(200, 'The replay.')
  @Response<ProblemDocument>(409, '`challenge-rules`: it is still open; or `game-not-loaded`.')
  exportRoundReplay(
    @Path() id: string,
    @Path() entrantId: string,
    @Path() round: RoundNumber,
  ): Promise<Replay> {
    return this.services.results.replay(this.caller, id, entrantId, round);
  }
}

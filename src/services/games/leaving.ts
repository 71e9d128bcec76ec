import type { Logger } from 'pino';
import { GameFault } from '../../engines/kit/faults';
import { QUIT } from '../../engines/kit/rules';
import { resultFor } from '../../engines/kit/snapshot';
import type { Change, SeatedGame, Store, StoredGame } from '../../store/store';
import { SERVER } from '../caller';
import type { Command, CommandRunner } from '../commands/runner';
import { advance, changesOf } from '../play/advance';
import { isDue, stopping } from '../play/closing';
import { playerNameOf, withoutRules, type GameLoader } from '../play/loader';
import type { Action } from '../play/run';
import {
  isEmpty,
  isUndealt,
  isWaiting,
  ownSeat,
  reseating,
  withOwnSeat,
  withSeats,
} from '../play/seating';
import { Problem } from '../problem';
import { freeSeat } from './leave-table';

/** All of a bot's games in one commit would hold up everyone else, or time out. */
const GAMES_AT_ONCE = 10;

/** Takes seats and players out of games. Unlike a move, that needs no rules, and no game can fail it. */
export class LeavingService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly logger?: Logger,
  ) {}

  /** Where the game's rules are missing or fail, it ends as one with no `leave` hook does. */
  async giveUp(game: SeatedGame, command: Command, action: Action): Promise<Change[]> {
    // Nobody wins a league's game after its `closesAt`, though the closing may be yet to come.
    if (game.round && isDue(game.round) && !isWaiting(game)) return stopping(game);
    const withoutFaultyRules = (error: unknown) => {
      if (!(error instanceof GameFault)) throw error;
      this.logger?.error({ err: error }, 'ended a game without its rules, which failed');
      return withoutRules(game);
    };
    const rulesOrNone = await this.loader
      .withRules(game)
      .catch((error: unknown) =>
        error instanceof Problem ? withoutRules(game) : withoutFaultyRules(error),
      );
    const advanced = await advance(rulesOrNone, command, [action]).catch((error: unknown) =>
      advance(withoutFaultyRules(error), command, [action]),
    );
    return changesOf(advanced);
  }

  /** A seat that is deleted resigns, and the game stays until the last person has deleted theirs. */
  async deletionOf(game: StoredGame, command: Command): Promise<Change[]> {
    if (!game.seating) return [{ type: 'deleteGame', game, revision: game.revision }];
    if (isUndealt(game) && isWaiting(game)) return [freeSeat(game), { type: 'deleteSeat', game }];
    const left = withOwnSeat(game, { ...ownSeat(game), hasLeft: true });
    if (left.seating.seats.every((seat) => seat.isBot ?? seat.hasLeft ?? isEmpty(seat))) {
      return [
        { type: 'deleteSharedGame', game },
        ...(await command.follow({ before: game, turns: [] })),
      ];
    }
    const { seat, snapshot } = game;
    const changes =
      resultFor(snapshot, seat).status === 'playing'
        ? await this.giveUp(left, command, { move: QUIT.move, seat })
        : await vacating(game, left, command);
    return [...changes, { type: 'deleteSeat', game }];
  }

  /** Deletes a player's games, and then takes their name out of those that others keep. */
  async removePlayer(playerId: string): Promise<void> {
    for (;;) {
      const { items } = await this.store.listGames(playerId, {}, { limit: GAMES_AT_ONCE });
      const named =
        items.length > 0 ? [] : await this.store.listGamesNaming(playerId, GAMES_AT_ONCE);
      if (items.length + named.length === 0) return;
      await Promise.all([
        ...items.map(({ header }) =>
          this.change(header.id, (game, command) => this.deletionOf(game, command)),
        ),
        ...named.map((id) =>
          this.change(id, (game) => (game.seating ? forgetting(game, playerId) : [])),
        ),
      ]);
    }
  }

  private async change(
    id: string,
    changesFor: (game: StoredGame, command: Command) => Change[] | Promise<Change[]>,
  ) {
    const load = () => this.store.findGame(id);
    return this.commands.update(
      SERVER,
      await this.loader.queueOf(id),
      load,
      async (game, command) => ({
        answer: undefined,
        changes: game ? await changesFor(game, command) : [],
      }),
    );
  }
}

/** For a seat that has nothing left to resign. */
async function vacating(before: SeatedGame, left: SeatedGame, command: Command): Promise<Change[]> {
  const after = withoutRules({ ...left, revision: left.revision + 1 });
  return [reseating(left), ...(await command.follow({ before, after, turns: [] }))];
}

function forgetting(game: SeatedGame, playerId: string): Change[] {
  const own = game.seating.seats.filter((seat) => seat.playerId === playerId);
  // A seat that they have taken since their games were deleted must first be resigned.
  if (own.some(({ isBot, hasLeft }) => !isBot && !hasLeft)) return [];
  const nameless = withSeats(
    game,
    game.seating.seats.map((seat) =>
      own.includes(seat) ? { ...seat, playerName: undefined, playerId: undefined } : seat,
    ),
  );
  return [
    reseating(nameless),
    { type: 'forgetPlayer', game, playerId, playerName: playerNameOf(nameless) },
  ];
}

import { hasMove } from '../../client/games';
import type { Game as ShownGame } from '../../contract/games';
import type { GameDefinition, Random } from '../../engines/kit';
import { randomMove } from '../../engines/kit/open-moves';
import { withDefaults } from '../../engines/kit/options';
import { teamsOf } from '../../engines/kit/teams';
import { Search, type Level } from '../../engines/search';
import { Xoroshiro } from '../../engines/xoroshiro';
import { seenIn } from '../../services/kinds/kinds';
import { think } from '../../services/play/search';
import { isAboutTheMove, type Game, type LiveGame, type ServerClient } from '../server-client';
import type { PlayableGame, Turn } from './play-round';

/** What a built-in bot needs beside the game that the server shows. */
export interface LocalRules {
  readonly definition: GameDefinition;
  readonly options: unknown;
}

/** One round of a challenge. In a league, the other seats are someone else's. */
export class RemoteGame implements PlayableGame {
  constructor(
    private readonly api: ServerClient,
    private readonly live: LiveGame,
    private readonly local?: LocalRules,
  ) {}

  get game(): Game {
    return this.live.state;
  }

  async next(): Promise<Turn | undefined> {
    const { api, live } = this;
    while (this.game.status === 'playing' && !hasMove(this.game)) {
      await live.myTurn();
      // The stream's `gameText` tells only of the latest events.
      await live.refresh();
    }
    const game = this.game as ShownGame;
    if (game.status !== 'playing') return undefined;
    // The server leaves the text out of a move's answer rather than fail the move.
    const gameText = game.gameText ?? (await api.text(game.id, 'gameText'));
    return {
      game: () => ({ ...game, gameText }),
      randomMove: (random) => this.randomMoveIn(game, random),
      rulesText: () => api.text(game.id, 'rulesText'),
      hint: async () => (await api.hint(game.id)).move,
      search: async (level) => (await think(this.searchIn(game, level))).move,
    };
  }

  async play(move: string) {
    try {
      await this.live.move(move, { expectedTurn: this.game.turn });
      return undefined;
    } catch (error) {
      if (!isAboutTheMove(error)) throw error;
      // The challenge has closed, or another client has moved: neither is the bot's fault.
      return error.status === 409 ? undefined : error.problem;
    }
  }

  private randomMoveIn(game: ShownGame, random: Random): string {
    const definition = this.local?.definition;
    if (definition) return randomMove(definition, seenIn(game), game, random);
    if (game.openMoves) {
      throw new Error(`Random moves need the sampleMove of ${game.kind}; load it with --game.`);
    }
    return random.pick(game.legalMoves);
  }

  private searchIn(game: ShownGame, level: Level): Search {
    if (!this.local) throw new Error(`The game ${game.kind} is not loaded.`);
    const { definition } = this.local;
    const options = withDefaults(definition.options, this.local.options);
    const { id, turn, maxTurns, seats } = game;
    const leavers = seats
      ?.filter(({ hasLeft }) => hasLeft)
      .map(({ seat }) => ({ seat, turn, reason: 'quit' }) as const);
    const known = {
      ...{ definition, turn, maxTurns, leavers },
      options,
      teams: seats && teamsOf(definition, seats.length, options),
      seats: seats?.length,
      seen: seenIn(game),
    };
    return new Search(known, level, Xoroshiro.seeded(id, `search/${turn}`));
  }
}

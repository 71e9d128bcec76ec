import type { Game as ShownGame } from '../../contract/games';
import type { GameDefinition } from '../../engines/kit';
import { withDefaults } from '../../engines/kit/options';
import { Search, type Level } from '../../engines/search';
import { Xoroshiro } from '../../engines/xoroshiro';
import { seenIn } from '../../services/kinds/kinds';
import { think } from '../../services/play/search';
import { isAboutTheMove, predatesInclude, type Game, type ServerClient } from '../server-client';
import type { PlayableGame, Turn } from './play-round';

/** Short of the 30 s after which many proxies hang up. */
const WAIT_SECONDS = 25;

/** What a search needs beside the game that the server shows. */
export interface Searchable {
  readonly definition: GameDefinition;
  readonly options: unknown;
}

/** One round of a challenge. In a league, the other seats are someone else's. */
export class RemoteGame implements PlayableGame {
  constructor(
    private readonly api: ServerClient,
    public game: Game,
    private readonly searchable?: Searchable,
  ) {}

  async next(): Promise<Turn | undefined> {
    const { api } = this;
    while (this.game.status === 'playing' && !hasMove(this.game)) {
      this.game = await api.game(this.game.id, WAIT_SECONDS);
    }
    const game = this.game as ShownGame;
    if (game.status !== 'playing') return undefined;
    // The server leaves the text out of a move's answer rather than fail the move.
    const gameText = game.gameText ?? (await api.gameText(game.id));
    return {
      game: () => ({ ...game, gameText }),
      legalMoves: () => game.legalMoves,
      rulesText: () =>
        api.rules(game.id).catch((error: unknown) => {
          if (predatesInclude(error)) return undefined;
          throw error;
        }),
      hint: async () => (await api.hint(game.id)).move,
      search: async (level) => (await think(this.searchIn(game, level))).move,
    };
  }

  async play(move: string) {
    const { id, turn } = this.game;
    try {
      this.game = await this.api.move(id, move, turn);
      return undefined;
    } catch (error) {
      if (!isAboutTheMove(error)) throw error;
      if (error.problem.status !== 409) return error.problem;
      // The challenge has closed, or another client has moved: neither is the bot's fault.
      this.game = await this.api.game(id);
      return undefined;
    }
  }

  private searchIn(game: ShownGame, level: Level): Search {
    if (!this.searchable) throw new Error(`The game ${game.kind} is not loaded.`);
    const { definition, options } = this.searchable;
    const { id, turn, maxTurns, seats } = game;
    const leavers = seats
      ?.filter(({ hasLeft }) => hasLeft)
      .map(({ seat }) => ({ seat, turn, reason: 'quit' }) as const);
    const known = {
      ...{ definition, turn, maxTurns, leavers },
      options: withDefaults(definition.options, options),
      seats: seats?.length,
      seen: seenIn(game),
    };
    return new Search(known, level, Xoroshiro.seeded(id, `search/${turn}`));
  }
}

const hasMove = ({ isWaiting, seat, seats }: Game) =>
  !isWaiting && (seats?.some((one) => one.seat === seat && one.isActive) ?? true);

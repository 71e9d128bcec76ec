import type { GameDefinition } from '../../engines/kit';
import { callHook } from '../../engines/kit/faults';
import { GameRules, namesOf, type Terms } from '../../engines/kit/rules';
import type {
  GameFilter,
  ListedGame,
  Page,
  PageRequest,
  Store,
  StoredGame,
} from '../../store/store';
import { mayUse, type Caller } from '../caller';
import type { ContentRepository, StoredContent } from '../content/repository';
import { idMistake } from '../id-mistakes';
import { isId } from '../ids';
import type { Kind } from '../kinds/kind';
import type { Kinds } from '../kinds/kinds';
import { notFound, Problem } from '../problem';
import { isDue, type Closer } from './closing';
import { hostOf } from './seating';

/** A stored game with its rules and content, ready for a move. */
export interface LoadedGame<Game extends StoredGame = StoredGame> {
  readonly game: Game;
  readonly rules: GameRules;
  readonly content?: StoredContent;
}

/** The one way to a stored game, so that no use of one can skip the check of who owns it. */
export class GameLoader {
  constructor(
    private readonly store: Store,
    private readonly kinds: Kinds,
    private readonly contents: ContentRepository,
    private readonly closer: Closer,
  ) {}

  /** All the seats of a game share one queue, so that they do not race each other. */
  async queueOf(id: string): Promise<string> {
    return (isId(id) ? (await this.store.findGameHeader(id))?.watchId : undefined) ?? id;
  }

  /** Without its rules, which need not be loaded. */
  async find(caller: Caller, id: string): Promise<StoredGame> {
    const game = isId(id) && (await this.closedIfDue(await this.store.findGame(id)));
    if (!game || !mayUse(caller, game.header) || (game.seating && !game.seat))
      throw notFound('game', idMistake(id, 'game'));
    return game;
  }

  async open(caller: Caller, id: string): Promise<LoadedGame> {
    return this.withRules(await this.find(caller, id));
  }

  async openWatched(watchId: string): Promise<LoadedGame> {
    const game =
      isId(watchId) && (await this.closedIfDue(await this.store.findWatchedGame(watchId)));
    if (game) return this.withRules(game);
    throw new Problem('not-found', idMistake(watchId, 'watch') ?? 'No game has that watchId.');
  }

  async list(ownerId: string, filter: GameFilter, page: PageRequest): Promise<Page<ListedGame>> {
    await this.closer.tryClosingFor(ownerId);
    return this.store.listGames(ownerId, { ...filter, label: filter.label?.trim() }, page);
  }

  /** For a new game. With no id, the built-in content. */
  contentFor({ builtIn }: Kind, id?: string): Promise<StoredContent> | undefined {
    return builtIn && this.contents.find(builtIn.format, id);
  }

  async withRules<Game extends StoredGame>(stored: Game): Promise<LoadedGame<Game>> {
    const { header, setup } = stored;
    const kind = this.kinds.find(header);
    if (!kind) throw notLoaded(header);
    const content = kind.builtIn && (await this.contents.get(kind.builtIn.format, setup.contentId));
    const rules = new GameRules(kind.definitionFor(content), termsOf(stored, kind.isBuiltIn));
    return { game: upgraded(stored, kind), rules, content };
  }

  private async closedIfDue(game?: StoredGame): Promise<StoredGame | undefined> {
    const round = game?.round;
    if (!round || !isDue(round)) return game;
    return (await this.closer.tryClosing(round.challengeId))
      ? this.closedIfDue(await this.store.findGame(game.header.id))
      : { ...game, round: { ...round, isClosing: true } };
  }
}

/** Spectators are told the host's name, for as long as a seat has it. */
export function playerNameOf(game: ListedGame): string {
  if (game.seating && !game.seat) return hostOf(game.seating)?.playerName ?? 'Player';
  return game.round?.entrantName ?? game.header.playerName;
}

function termsOf(game: StoredGame, isTrusted?: boolean): Terms {
  const { header, setup, seating } = game;
  const playerName = playerNameOf(game);
  return {
    playerName,
    names: namesOf(playerName, seating?.seats),
    seed: header.seed,
    maxTurns: header.maxTurns,
    options: setup.options,
    layout: setup.layout,
    seats: seating?.seats.length,
    isTrusted,
  };
}

/** The same rules and content, for a game whose seats or names have changed. */
export const withGame = <Game extends StoredGame>(
  { rules, content }: LoadedGame,
  game: Game,
): LoadedGame<Game> => ({
  game,
  rules: new GameRules(rules.definition, termsOf(game, rules.terms.isTrusted)),
  content,
});

/** Enough to resign a game, time it out or cancel it, none of which calls a hook. */
export const withoutRules = (game: StoredGame): LoadedGame => ({
  game,
  rules: new GameRules({ name: game.header.kind } as GameDefinition, termsOf(game)),
});

export const notLoaded = ({ kind, rulesVersion }: { kind: string; rulesVersion: number }) =>
  new Problem(
    'game-not-loaded',
    `This needs version ${rulesVersion} of the game ${kind}, which the server has not loaded; ` +
      'nothing is lost, and play can go on once it is.',
  );

function upgraded<Game extends StoredGame>(game: Game, { definition, stateVersion }: Kind): Game {
  if (game.stateVersion === stateVersion) return game;
  if (game.stateVersion > stateVersion) {
    throw new Problem('unavailable', 'A newer release stored this game; upgrade this server.');
  }
  const state = callHook(definition, 'stateUpgrades', () =>
    (definition.stateUpgrades ?? [])
      .slice(game.stateVersion - 1)
      .reduce((older, upgrade) => upgrade({ state: older as never }), game.snapshot.state),
  );
  return { ...game, stateVersion, snapshot: { ...game.snapshot, state } };
}

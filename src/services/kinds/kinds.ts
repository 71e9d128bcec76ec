import { readBuiltInContent, type BuiltInContent } from '../../content/built-in';
import type { WatchedGame } from '../../contract/games';
import type { KindList } from '../../contract/kinds';
import type { GameBoard, GameDefinition, Seen } from '../../engines/kit';
import { callHook, checkJson } from '../../engines/kit/faults';
import { readMove } from '../../engines/kit/open-moves';
import { isRefusal } from '../../engines/kit/refusal';
import { namesOf } from '../../engines/kit/rules';
import { builtInGames, selfContainedGames, type BuiltInGame } from '../../engines/registry';
import { invalidField } from '../problem';
import { checkDefinitions } from './check-definition';
import { presentGuide } from './guide';
import { Kind } from './kind';

/** The games that one app serves, each in any number of versions. */
export class Kinds {
  /** The highest version of each first. */
  private readonly byName = new Map<string, Kind[]>();
  /** Those that can be started, in the order to show them in. Stored games may be of the others. */
  readonly names: string[];

  constructor(
    readonly outside: readonly GameDefinition[] = [],
    readonly builtInContent: BuiltInContent = readBuiltInContent(),
    offered?: readonly string[],
  ) {
    checkDefinitions(outside);
    const builtIn = Object.values<BuiltInGame>(builtInGames)
      .map((game) => ({ ...game, content: builtInContent[game.format] }))
      .map((game) => new Kind(game.define(game.content.content as never), game))
      .concat(selfContainedGames.map((definition) => new Kind(definition, undefined, true)))
      .filter(({ name }) => !outside.some((loaded) => loaded.name === name));
    for (const kind of [...outside.map((definition) => new Kind(definition)), ...builtIn]) {
      const versions = [...(this.byName.get(kind.name) ?? []), kind];
      this.byName.set(
        kind.name,
        versions.sort((a, b) => b.rulesVersion - a.rulesVersion),
      );
    }
    const loaded = [...this.byName.keys()];
    this.names = [...new Set(offered ?? loaded)];
    const unknown = this.names.find((name) => !loaded.includes(name));
    if (unknown !== undefined) {
      throw new Error(`There is no game "${unknown}" to offer; choose from ${loaded.join(', ')}.`);
    }
  }

  offers(name: string): boolean {
    return this.names.includes(name);
  }

  versionsOf(name: string): readonly Kind[] {
    return this.byName.get(name) ?? [];
  }

  /** The version that starts new games. */
  newest(name: string): Kind {
    const [kind] = this.versionsOf(name);
    if (kind && this.offers(name)) return kind;
    throw invalidField('kind', `There is no game "${name}"; choose from ${this.names.join(', ')}.`);
  }

  find({ kind, rulesVersion }: { kind: string; rulesVersion: number }): Kind | undefined {
    return this.versionsOf(kind).find((version) => version.rulesVersion === rulesVersion);
  }

  list(): KindList {
    return { items: this.names.map((name) => presentGuide(this.newest(name))) };
  }

  definitionOf(game: Answered): GameDefinition {
    return (this.find(game) ?? this.newest(game.kind)).definition;
  }

  /** The board of a game that was answered, as text. */
  render(game: Answered): string {
    const definition = this.definitionOf(game);
    return callHook(definition, 'render', () => definition.render(seenIn(game)));
  }

  /** The same in fewer tokens, if the game has a way. */
  renderCompact(game: Answered): string {
    const definition = this.definitionOf(game);
    const compact = callHook(definition, 'renderCompact', () =>
      definition.renderCompact?.(seenIn(game)),
    );
    return compact ?? this.render(game);
  }

  /** The same as data, if the game has that, with only the moves that its asker may make. */
  board(game: Answered): GameBoard | undefined {
    const definition = this.definitionOf(game);
    return callHook(definition, 'board', () => {
      const board = definition.board?.(seenIn(game));
      if (!board) return undefined;
      checkJson(board, 'the board');
      const legal = new Set(game.legalMoves);
      const isOpen = (move: string) => game.openMoves?.length && !isRefusal(readMove(move, game));
      return {
        areas: board.areas,
        moves: board.moves.filter(({ move }) => legal.has(move) || isOpen(move)),
      };
    });
  }
}

type Answered = WatchedGame & { seat?: number };

/** What a game's hooks are given, from a game that was answered. */
export function seenIn(game: Answered): Seen<unknown> {
  const { kind, playerName, seat, seats } = game;
  return { view: Reflect.get(game, kind), playerName, seat, names: namesOf(playerName, seats) };
}

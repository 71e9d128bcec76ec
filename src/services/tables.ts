import type { Engine, Kind } from '../engines/core/engine';
import { Match } from '../engines/core/match';
import { kindNames, kinds, type KindName } from '../engines/registry';
import type { Store, StoredGame } from '../store/store';
import { mayUse, type Caller } from './caller';
import { isId } from './ids';
import type { Held, Library } from './library';
import { notFound, Problem } from './problem';

/** A stored game, laid out with its rules and content and ready for a move. */
export interface Table {
  readonly game: StoredGame;
  readonly engine: Engine;
  readonly match: Match;
  readonly content?: Held;
}

export const stateVersionOf = (kind: Kind): number => (kind.stateUpgrades?.length ?? 0) + 1;

/** The one way to a stored game, so that no use of one can skip the check of who owns it. */
export class Tables {
  private readonly engines = new Map(
    kindNames.map((name) => [name, new WeakMap<object, Engine>()]),
  );

  constructor(
    private readonly store: Store,
    private readonly library: Library,
  ) {}

  async open(caller: Caller, id: string): Promise<Table> {
    const game = isId(id) && (await this.store.findGame(id));
    if (!game || !mayUse(caller, game.header)) throw notFound('game');
    return this.layOut(game);
  }

  async openWatched(watchId: string): Promise<Table> {
    const game = isId(watchId) && (await this.store.findWatchedGame(watchId));
    if (game) return this.layOut(game);
    throw new Problem('not-found', "No game has that watch id; use a game's watchId, not its id.");
  }

  contentFor(name: KindName, id = 'default'): Promise<Held> | undefined {
    const { content } = kinds[name];
    return content && this.library.get(content.format, id);
  }

  engineFor(name: KindName, content: Held | undefined): Engine {
    const kind = kinds[name];
    const byContent = this.engines.get(name);
    const engine = byContent?.get(content ?? kind) ?? kind.createEngine(content?.content);
    byContent?.set(content ?? kind, engine);
    return engine;
  }

  private async layOut(stored: StoredGame): Promise<Table> {
    const { kind, playerName, maxTurns } = stored.header;
    const game = upgraded(stored);
    const content = await this.contentFor(kind, game.setup.contentId);
    const engine = this.engineFor(kind, content);
    const match = new Match(engine, { playerName, maxTurns, layout: game.setup.layout });
    return { game, engine, match, content };
  }
}

function upgraded(game: StoredGame): StoredGame {
  const kind = kinds[game.header.kind] as Kind | undefined;
  if (
    !kind ||
    game.header.rulesVersion > kind.rulesVersion ||
    game.stateVersion > stateVersionOf(kind)
  ) {
    throw new Problem('unavailable', 'A newer release stored this game; upgrade this server.');
  }
  const stateVersion = stateVersionOf(kind);
  if (game.stateVersion === stateVersion) return game;
  const state = (kind.stateUpgrades ?? [])
    .slice(game.stateVersion - 1)
    .reduce((older, upgrade) => upgrade(older as never), game.progress.state);
  return { ...game, stateVersion, progress: { ...game.progress, state } };
}

import { isBadOption, isRefusal } from '../engines/core/engine';
import { QUIT } from '../engines/core/match';
import { kindNames, kinds, type KindName } from '../engines/registry';
import type { GameFilter, PageRequest, Store } from '../store/store';
import type { Game, GameList, Hint, KindList, NewGame } from '../wire/games';
import { playerOf, type Caller } from './caller';
import { addition, chosenContentId, deal } from './dealing';
import { randomHex } from './ids';
import type { Ledger } from './ledger';
import { presentSummary } from './present';
import { invalidField, refused } from './problem';
import type { Tables } from './tables';

const DEFAULT_MAX_TURNS = 20_000;

/** Turns options that refer to something stored, such as a saved diver, into plain ones. */
export type Preparation = (caller: Caller, request: NewGame) => Promise<NewGame>;

export class GameService {
  constructor(
    private readonly store: Store,
    private readonly ledger: Ledger,
    private readonly tables: Tables,
    private readonly preparations: Partial<Record<KindName, Preparation>>,
  ) {}

  kinds(): KindList {
    const items = kindNames.map((kind) => {
      const { guide, rulesVersion } = kinds[kind];
      return { kind, rulesVersion, ...guide, moves: [...guide.moves, QUIT] };
    });
    return { items };
  }

  create(caller: Caller, given: NewGame): Promise<Game> {
    const { kind } = given;
    const stray = kindNames.find((other) => other !== kind && given[other]);
    if (stray) {
      throw invalidField(
        stray,
        `A ${kind} game takes its options under "${kind}", not "${stray}".`,
      );
    }

    return this.ledger.create(caller, async () => {
      const request = (await this.preparations[kind]?.(caller, given)) ?? given;
      const options = request[kind] ?? {};
      const content = await this.tables.contentFor(kind, chosenContentId({ kind, options }));
      const table = deal(caller, this.tables.engineFor(kind, content), {
        kind,
        playerName: request.playerName?.trim() ?? kinds[kind].guide.defaultPlayerName,
        label: request.label?.trim(),
        seed: String(request.seed ?? randomHex()),
        maxTurns: request.maxTurns ?? DEFAULT_MAX_TURNS,
        origin: 'new',
        aids: request.seed === undefined ? [] : ['chosen-seed'],
        options,
        content,
      });
      if (isBadOption(table)) throw invalidField(`${kind}.${table.option}`, table.detail);
      return addition(table, []);
    });
  }

  async list(caller: Caller, filter: GameFilter, page: PageRequest): Promise<GameList> {
    const trimmed = { ...filter, label: filter.label?.trim() };
    const { items, nextCursor } = await this.store.listGames(playerOf(caller).id, trimmed, page);
    return { items: items.map(presentSummary), nextCursor };
  }

  async hint(caller: Caller, id: string): Promise<Hint> {
    const { game, match } = await this.tables.open(caller, id);
    const hint = match.hint(game.progress);
    if (isRefusal(hint)) throw refused(hint);
    return hint;
  }

  delete(caller: Caller, id: string): Promise<void> {
    const load = () => this.tables.open(caller, id);
    return this.ledger.update(caller, id, load, ({ game }) => ({
      answer: undefined,
      changes: [{ type: 'deleteGame', game }],
    }));
  }
}

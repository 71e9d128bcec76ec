import { TimeSlicer } from '../../common/time-slicer';
import type { Game, GameList, GameSummary, NewGame } from '../../contract/games';
import type { LegalMoveList } from '../../contract/moves';
import { isRefusal } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import { GameFault } from '../../engines/kit/faults';
import { resultFor } from '../../engines/kit/snapshot';
import type { GameFilter, ListedGame, PageRequest, Store } from '../../store/store';
import { playerOf, publicNameOf, type Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { randomHex } from '../ids';
import { underGatheredTimer, underOneTimer } from '../kinds/hook-timeout';
import type { Kinds } from '../kinds/kinds';
import { checkSetup } from '../kinds/setup';
import type { GameLoader } from '../play/loader';
import { insertGame, newGame, seated, type NewGameTerms } from '../play/new-game';
import { opponentsIn, seatsFor } from '../play/opponents';
import { checkPermitted } from '../play/permissions';
import { presentSummary } from '../play/responses';
import { mustWait, ownSeat } from '../play/seating';
import { checkUnchanged } from '../precondition';
import { invalidField, Problem } from '../problem';
import type { GameLog } from './history';
import type { LeavingService } from './leaving';
import type { Rewinder } from './rewind';

/** Turns options that refer to something stored, such as a saved diver, into plain ones. */
export type Preparation = (caller: Caller, request: NewGame) => Promise<NewGame>;

export class GameService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    private readonly leaving: LeavingService,
    private readonly prepare: Preparation,
  ) {}

  /** For a game with no open seat. */
  create(caller: Caller, given: NewGame): Promise<Game> {
    return this.commands.create(caller, async (command) => {
      const { terms, opponents } = await this.termsOf(caller, given);
      const loaded = await underGatheredTimer(terms.kind.definition, () => startGame(terms));
      if (!opponents) return insertGame(loaded, command);
      const { seat, seating } = seatsFor(loaded.game.header, opponents, given);
      return insertGame(seated(loaded, seat, seating), command);
    });
  }

  async get(caller: Caller, id: string, turn?: number): Promise<Game> {
    const loaded = await this.loader.open(caller, id);
    return this.log.present(await this.rewinder.gameAt(caller, loaded, turn));
  }

  async list(caller: Caller, filter: GameFilter, page: PageRequest): Promise<GameList> {
    const { items, nextCursor } = await this.loader.list(playerOf(caller).id, filter, page);
    const summaries = [];
    const slicer = new TimeSlicer();
    for (const game of items) {
      summaries.push(await this.summarise(game));
      if (slicer.isDue) await slicer.rest();
    }
    return { items: summaries, nextCursor };
  }

  async legalMoves(caller: Caller, id: string): Promise<LegalMoveList> {
    const { game, rules } = await this.loader.open(caller, id);
    const describe = () => rules.describeMoves(game.snapshot, game.seat);
    return { items: mustWait(game) ? [] : underOneTimer(rules.definition, describe) };
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const load = () => this.loader.find(caller, id);
    return this.commands.update(
      caller,
      await this.loader.queueOf(id),
      load,
      async (game, command) => {
        checkPermitted(game, 'delete');
        if (caller.ifMatch)
          checkUnchanged(caller, await this.log.present(await this.loader.withRules(game)));
        return { answer: undefined, changes: await this.leaving.deletionOf(game, command) };
      },
    );
  }

  async termsOf(caller: Caller, given: NewGame) {
    const request = await this.prepare(caller, given);
    const setup = checkSetup(this.kinds, request);
    const { kind, options } = setup;
    const opponents = opponentsIn(request, kind.definition);
    const terms: NewGameTerms = {
      ...setup,
      seats: opponents && opponents.length + 1,
      content: await this.loader.contentFor(kind, kind.contentIdIn(options)),
      ownerId: caller.player?.id,
      playerName:
        (opponents ? publicNameOf(caller, request.playerName) : request.playerName?.trim()) ??
        defaultNameOf(kind.definition),
      label: request.label?.trim(),
      seed: String(request.seed ?? randomHex()),
      origin: 'new',
      aids: request.seed === undefined ? [] : ['chosen-seed'],
      hints: request.hints === false ? false : undefined,
    };
    return { terms, opponents };
  }

  private async summarise(game: ListedGame): Promise<GameSummary> {
    return presentSummary(game, this.knownProgress(game) ?? (await this.computedProgress(game)));
  }

  private knownProgress(game: ListedGame): number | undefined {
    if (resultFor(game.snapshot, game.seat).status === 'won') return 100;
    if (!game.seating && game.progress !== undefined) return game.progress;
    if (game.seating?.table || !this.kinds.find(game.header)?.definition.progress) return 0;
    return ownSeat(game)?.progress;
  }

  /** Release 1.0 stored no progress, and 1.2 none for a seat. */
  private async computedProgress({ header }: ListedGame): Promise<number> {
    const stored = await this.store.findGame(header.id);
    if (!stored) return 0;
    try {
      const { game, rules } = await this.loader.withRules(stored);
      return rules.progressOf(game.snapshot, game.seat);
    } catch (error) {
      // A game that will not open must not spoil the list.
      if (error instanceof Problem || error instanceof GameFault) return 0;
      throw error;
    }
  }
}

export function startGame(terms: NewGameTerms) {
  const loaded = newGame(terms);
  if (isRefusal(loaded)) throw invalidField(`${terms.kind.name}.${loaded.code}`, loaded.detail);
  return loaded;
}

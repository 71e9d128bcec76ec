import { TimeSlicer } from '../../common/time-slicer';
import type { Game, GameList, GameSummary, Hint, NewGame } from '../../contract/games';
import type { LegalMoveList } from '../../contract/moves';
import { isRefusal } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import { GameFault } from '../../engines/kit/faults';
import type { GameFilter, ListedGame, PageRequest, Store } from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { randomHex } from '../ids';
import type { Kinds } from '../kinds/kinds';
import { checkSetup } from '../kinds/setup';
import { checkUnchanged } from '../precondition';
import { invalidField, Problem, refused } from '../problem';
import { leavingChanges } from '../seats/forfeits';
import { insertSeatedGame, openingOf } from '../seats/new-game';
import { isFull, opponentsIn, seatsFor } from '../seats/seating';
import type { GameLog } from './history';
import type { GameLoader } from './loader';
import { insertGame, newGame } from './new-game';
import { checkPermitted } from './permissions';
import { presentGame, presentStored, presentSummary } from './responses';

/** Turns options that refer to something stored, such as a saved diver, into plain ones. */
export type Preparation = (caller: Caller, request: NewGame) => Promise<NewGame>;

export class GameService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly prepare: Preparation,
  ) {}

  create(caller: Caller, given: NewGame): Promise<Game> {
    return this.commands.create(caller, async () => {
      const request = await this.prepare(caller, given);
      const setup = checkSetup(this.kinds, request);
      const { kind, options } = setup;
      const opponents = opponentsIn(request, kind.definition);
      const loaded = newGame({
        ...setup,
        seats: opponents && opponents.length + 1,
        content: await this.loader.contentFor(kind, kind.contentIdIn(options)),
        ownerId: caller.player?.id,
        playerName:
          request.playerName?.trim() ??
          (opponents && caller.player?.name) ??
          defaultNameOf(kind.definition),
        label: request.label?.trim(),
        seed: String(request.seed ?? randomHex()),
        origin: 'new',
        aids: request.seed === undefined ? [] : ['chosen-seed'],
      });
      if (isRefusal(loaded)) throw invalidField(`${kind.name}.${loaded.code}`, loaded.detail);
      if (!opponents) return insertGame(loaded, []);
      const seats = seatsFor(loaded.game, opponents);
      const { moveSeconds } = request;
      return insertSeatedGame(loaded, { seat: 1, seats, moveSeconds, turns: [openingOf(loaded)] });
    });
  }

  async list(caller: Caller, filter: GameFilter, page: PageRequest): Promise<GameList> {
    const trimmed = { ...filter, label: filter.label?.trim() };
    const { items, nextCursor } = await this.loader.list(playerOf(caller).id, trimmed, page);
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
    const hasStarted = !game.seating || isFull(game.seating);
    return { items: hasStarted ? rules.describeMoves(game.snapshot, game.header.seat) : [] };
  }

  async hint(caller: Caller, id: string): Promise<Hint> {
    const { game, rules } = await this.loader.open(caller, id);
    checkPermitted(game, 'hint');
    const hint = rules.hint(game.snapshot, game.header.seat);
    if (isRefusal(hint)) throw refused(hint);
    return hint;
  }

  delete(caller: Caller, id: string): Promise<void> {
    const load = () => this.loader.find(caller, id);
    return this.commands.update(caller, id, load, async (game) => {
      checkPermitted(game, 'delete');
      if (caller.ifMatch) {
        const turns = game.seating && (await this.log.sinceOwnMove(game));
        checkUnchanged(caller, presentGame(await this.loader.withRules(game), turns));
      }
      if (game.seating) return { answer: undefined, changes: leavingChanges(game, game.seating) };
      const revision = caller.ifMatch ? game.revision : undefined;
      return { answer: undefined, changes: [{ type: 'deleteGame', game, revision }] };
    });
  }

  /** A seat's row holds no progress, and nor do the rows of release 1.0.0. */
  private async summarise(listed: ListedGame): Promise<GameSummary> {
    const game = listed.progress === undefined && (await this.store.findGame(listed.header.id));
    if (!game) return presentSummary(listed, listed.progress ?? 0);
    try {
      return presentStored(game, presentGame(await this.loader.withRules(game)).progress);
    } catch (error) {
      // A game that will not open must not spoil the list.
      if (error instanceof Problem || error instanceof GameFault) return presentStored(game, 0);
      throw error;
    }
  }
}

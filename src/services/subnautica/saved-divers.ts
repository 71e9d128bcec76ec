import type { Diver, DiverList, DiverSave } from '../../contract/divers';
import type { NewGame } from '../../contract/games';
import type { SubnauticaOptions } from '../../engines/subnautica/options';
import type { PageRequest, Store, StoredDiver } from '../../store/store';
import { mayUse, playerOf, type Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { idMistake } from '../id-mistakes';
import { isId, newId } from '../ids';
import { optionsIn } from '../kinds/setup';
import type { GameLoader } from '../play/loader';
import { checkPermitted } from '../play/permissions';
import { timestamp } from '../play/responses';
import { checkUnchanged } from '../precondition';
import { invalidField, notFound } from '../problem';
import { diveIn } from './crafting';

/** What a starting inventory may hold. With more, the game's replay could not be imported. */
const MOST_OF_A_MATERIAL = 1_000_000_000;

/** Saved divers, who outlive the games that they came from. */
export class DiverService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
  ) {}

  save(caller: Caller, save: DiverSave): Promise<Diver> {
    return this.commands.create(caller, async () => {
      const slot = { id: newId('diver'), ownerId: caller.player?.id };
      const diver = await this.snapshot(caller, slot, save);
      const about = { diverId: diver.id };
      return { answer: presentDiver(diver), changes: [{ type: 'addDiver', diver }], about };
    });
  }

  async get(caller: Caller, id: string): Promise<Diver> {
    return presentDiver(await this.load(caller, id));
  }

  async list(caller: Caller, page: PageRequest): Promise<DiverList> {
    const { items, nextCursor } = await this.store.listDivers(playerOf(caller).id, page);
    return { items: items.map(presentDiver), nextCursor };
  }

  overwrite(caller: Caller, id: string, save: DiverSave): Promise<Diver> {
    const load = () => this.load(caller, id);
    return this.commands.update(caller, id, load, async (slot) => {
      checkUnchanged(caller, presentDiver(slot));
      const diver = await this.snapshot(caller, slot, save);
      return { answer: presentDiver(diver), changes: [{ type: 'replaceDiver', diver }] };
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    const load = () => this.load(caller, id);
    return this.commands.update(caller, id, load, (diver) => {
      checkUnchanged(caller, presentDiver(diver));
      return { answer: undefined, changes: [{ type: 'deleteDiver', diverId: id }] };
    });
  }

  /** Puts what a saved diver has in the place of `diverId`. */
  async prepareGame(caller: Caller, request: NewGame): Promise<NewGame> {
    if (request.kind !== 'subnautica') return request;
    const { diverId, ...given } = (optionsIn(request) ?? {}) as SubnauticaOptions;
    if (diverId === undefined) return request;
    const clash = Object.keys(given).find((name) => ['recipeBookId', 'inventory'].includes(name));
    if (clash) {
      const message = `A saved diver brings their own book and inventory; leave out ${clash}.`;
      throw invalidField(`subnautica.${clash}`, message);
    }

    const { name, options, inventory } = await this.load(caller, diverId);
    const subnautica: SubnauticaOptions = {
      recipeBookId: options.recipeBookId,
      goalDepth: options.goalDepth,
      inventory: inventory.map(({ name: material, quantity }) => ({
        material,
        quantity: Math.min(quantity, MOST_OF_A_MATERIAL),
      })),
      ...given,
    };
    return { ...request, ...{ subnautica }, playerName: request.playerName ?? name };
  }

  private async load(caller: Caller, id: string): Promise<StoredDiver> {
    const diver = isId(id) && (await this.store.findDiver(id));
    if (!diver || !mayUse(caller, diver)) throw notFound('saved diver', idMistake(id, 'diver'));
    return diver;
  }

  private async snapshot(
    caller: Caller,
    slot: Pick<StoredDiver, 'id' | 'ownerId' | 'label'>,
    { gameId, label }: DiverSave,
  ): Promise<StoredDiver> {
    const loaded = await this.loader.open(caller, gameId);
    checkPermitted(loaded.game, 'saveDiver');
    return { ...slot, ...diveIn(loaded), label: label?.trim() ?? slot.label, savedAt: Date.now() };
  }
}

function presentDiver({ id, name, label, depth, inventory, options, savedAt }: StoredDiver): Diver {
  return { id, name, label, depth, inventory, options, savedAt: timestamp(savedAt) };
}

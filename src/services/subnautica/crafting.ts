import type { MaterialList, NewMerge, Score } from '../../contract/divers';
import type { Game } from '../../contract/games';
import { refuse } from '../../engines/kit';
import { bookMaterial, catalogOf } from '../../engines/subnautica/catalog';
import type { SubnauticaView } from '../../engines/subnautica/types';
import type { Caller } from '../caller';
import type { ContentRepository } from '../content/repository';
import type { MoveService } from '../games/moves';
import type { GameLoader, LoadedGame } from '../play/loader';
import { Problem } from '../problem';

const NOT_A_MATERIAL = refuse(
  'unknown-material',
  'No material is blank or has a "+"; give first and second one name or number each.',
);

export interface Dive extends SubnauticaView {
  readonly name: string;
}

/** What only a game of Subnautica has: merges, materials and a score. */
export class CraftingService {
  constructor(
    private readonly loader: GameLoader,
    private readonly contents: ContentRepository,
    private readonly moves: MoveService,
  ) {}

  private async dive(caller: Caller, gameId: string): Promise<Dive> {
    return diveIn(await this.loader.open(caller, gameId));
  }

  merge(caller: Caller, gameId: string, { first, second, expectedTurn }: NewMerge): Promise<Game> {
    const choose = (loaded: LoadedGame) => {
      checkKind(loaded);
      const areNames = [first, second].every((material) => /^[^+]+$/.test(String(material).trim()));
      return areNames ? [`merge ${first} + ${second}`] : NOT_A_MATERIAL;
    };
    return this.moves.playChosen(caller, gameId, { choose, expectedTurn });
  }

  async materials(caller: Caller, gameId: string): Promise<MaterialList> {
    const { options, inventory } = await this.dive(caller, gameId);
    const book = await this.contents.get('recipeBook', options.recipeBookId);
    const quantities = new Map(inventory.map(({ number, quantity }) => [number, quantity]));
    const items = catalogOf(book.content).entries.map((entry) => ({
      ...bookMaterial(entry),
      quantity: quantities.get(entry.number) ?? 0,
    }));
    return { items };
  }

  async score(caller: Caller, gameId: string): Promise<Score> {
    const { name, depth, options } = await this.dive(caller, gameId);
    return { name, currentDepth: depth, maximumDepth: options.goalDepth };
  }
}

function checkKind({ game: { header } }: LoadedGame) {
  if (header.kind === 'subnautica') return;
  throw new Problem('wrong-kind', `This needs a subnautica game, and that one is ${header.kind}.`);
}

export function diveIn(loaded: LoadedGame): Dive {
  checkKind(loaded);
  const { view } = loaded.rules.observe(loaded.game.snapshot);
  const { options, depth, inventory } = view as SubnauticaView;
  // A diver keeps no biomes, since each game deals its own.
  const { recipeBookId, goalDepth } = options;
  const name = loaded.game.header.playerName;
  return { options: { recipeBookId, goalDepth }, depth, inventory, name };
}

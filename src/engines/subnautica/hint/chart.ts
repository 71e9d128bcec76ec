import { at, minBy, sum } from '../../../common/lists';
import type { Catalog, Entry } from '../catalog';
import { isRaw } from '../plan';
import type { Need } from '../plan';
import type { Biome } from '../types';

/** The turns charged for counting on a material that may prove to lie too deep. */
const RISK = 4;
/** How much each later stage of a plan counts, beside the one before it, in choosing a biome. */
const LATER = 0.5;

/** What the diver knows of where the raw materials lie. */
export class Chart {
  /** By a material's place in the book, the chance that it lies in each biome. */
  private readonly chances: (readonly number[])[];

  constructor(
    catalog: Catalog,
    private readonly biomes: readonly Biome[],
  ) {
    const unknown = biomes.map(({ materialCount, found }) => materialCount - found.length);
    const anywhere = unknown.map((count) => count / (sum(unknown) || 1));
    const known = new Map(
      biomes.flatMap((biome) => {
        const certain = biomes.map((other) => Number(other === biome));
        return biome.found.map((name) => [name, certain] as const);
      }),
    );
    this.chances = catalog.entries.map(({ name }) => known.get(name) ?? anywhere);
  }

  /**
   * About how many searches find all the raw materials among these needs, for a diver of that
   * depth. One biome's materials turn up side by side, so their counts add as squares do.
   */
  searchesFor(needs: readonly Need[], depth: number): number {
    const squares = this.biomes.map(() => 0);
    let searches = 0;
    for (const need of needs) {
      if (!isRaw(need)) break;
      const inReach = this.chanceInReach(need.entry, depth);
      if (inReach === 0) return Infinity;
      searches += RISK * (1 - inReach);
      this.chancesOf(need.entry).forEach((chance, biome) => {
        squares[biome] = at(squares, biome) + chance * need.quantity ** 2;
      });
    }
    return this.biomes.reduce(
      (total, { materialCount }, biome) => total + materialCount * Math.sqrt(at(squares, biome)),
      searches,
    );
  }

  /** The open biome in which one search does most for the stages of a plan, the first above all. */
  bestFor(stages: readonly (readonly Need[])[]): Biome {
    const gainIn = ({ number, materialCount }: Biome) => {
      const gains = stages.map((needs, stage) => {
        const chances = needs
          .filter(isRaw)
          .map(({ entry }) => at(this.chancesOf(entry), number - 1));
        return LATER ** stage * sum(chances);
      });
      return sum(gains) / materialCount;
    };
    const open = this.biomes.filter((biome) => biome.open);
    return minBy(open, (biome) => -gainIn(biome)) ?? at(open, 0);
  }

  private chancesOf({ number }: Entry): readonly number[] {
    return at(this.chances, number - 1);
  }

  private chanceInReach(raw: Entry, depth: number): number {
    const chances = this.chancesOf(raw);
    return this.biomes.reduce(
      (total, { opensAt }, biome) => (opensAt <= depth ? total + at(chances, biome) : total),
      0,
    );
  }
}

import { at, sum } from '../../common/lists';
import { DATA } from './data';
import type { Chart, Species, SpeciesFacts } from './data';

/** The species and the type chart that a battle is fought with. */
export class Dex {
  readonly all: readonly Species[];
  private readonly byNumber: ReadonlyMap<number, Species>;

  constructor(
    species: readonly SpeciesFacts[],
    private readonly chart: Chart,
  ) {
    this.all = withMoves(species);
    this.byNumber = new Map(this.all.map((one) => [one.number, one]));
  }

  species(number: number): Species {
    const species = this.byNumber.get(number);
    if (!species) throw new RangeError(`No species has the number ${number}`);
    return species;
  }

  effectiveness(type: string, { types }: Species): number {
    const row = this.chart[type];
    return types.reduce((product, against) => product * (row?.[against] ?? 1), 1);
  }
}

/** Which species of the data it is, though an edited Pokédex may have renumbered or renamed it. */
const originalOf = ({ name, number, types }: SpeciesFacts) =>
  DATA.species.find((one) => one.name === name) ??
  DATA.species.find((one) => one.number === number && one.types[0] === types[0]);

const firstOfType = (type: string) => DATA.species.find(({ types }) => types.includes(type));

/** A Pokédex has no moves. A species that the data lacks takes those of the first of its type. */
function withMoves(all: readonly SpeciesFacts[]): Species[] {
  const originals = all.map(originalOf);
  return all.map(({ number, name, types, baseStats }, index) => {
    const original = originals[index];
    const model = original ?? firstOfType(at(types, 0)) ?? firstOfType('Normal');
    const species = { number, name, types, baseStats, learnset: model?.learnset ?? [] };
    if (!original?.evolution) return species;
    const { level, into } = original.evolution;
    const next = all[originals.findIndex((one) => one?.number === into)];
    return next ? { ...species, evolution: { level, into: next.number } } : species;
  });
}

export const STANDARD_DEX = new Dex(DATA.species, DATA.chart);

export const baseStatTotal = ({ baseStats }: SpeciesFacts): number => sum(Object.values(baseStats));

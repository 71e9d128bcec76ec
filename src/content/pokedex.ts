import { quote } from '../common/fault';
import { isBlank, nearestName } from '../common/names';
import { tidy } from '../common/text';
import { nameKey, type Pokedex } from '../engines/pokemon/pokedex';
import type { Species, TypeChart } from '../engines/pokemon/types';
import { record, type Schema } from '../json-schema/schema';
import type { ContentFormat, File } from './format';
import { reading, type Report, Unreadable } from './report';
import { firstFaultIn } from './shape';

const MAX_SPECIES = 2000;
const MAX_TYPES = 32;

const wholeNumber = (maximum: number): Schema => ({ type: 'integer', minimum: 1, maximum });

const typeName: Schema = { type: 'string', format: 'word' };

const typeList = (maxItems: number): Schema => ({
  type: 'array',
  minItems: 1,
  maxItems,
  uniqueItems: true,
  items: typeName,
});

const byType = (entry: Schema): Schema => ({
  type: 'object',
  maxProperties: MAX_TYPES,
  propertyNames: typeName,
  additionalProperties: entry,
});

const stat = wholeNumber(255);

const speciesFault = firstFaultIn(
  record({
    number: wholeNumber(9999),
    name: { type: 'string', format: 'stored-name' },
    types: typeList(2),
    baseStats: record({
      hp: stat,
      attack: stat,
      defense: stat,
      specialAttack: stat,
      specialDefense: stat,
      speed: stat,
    }),
  }),
);

/** Species are checked one by one, so that every faulty one is reported. */
const outlineFault = firstFaultIn(
  record(
    {
      species: { type: 'array', minItems: 1, maxItems: MAX_SPECIES },
      typeChart: record({
        types: typeList(MAX_TYPES),
        effectiveness: byType(byType({ enum: [0, 0.5, 1, 2] })),
      }),
    },
    { credit: { type: 'string' } },
  ),
);

export const pokedexFormat: ContentFormat<Pokedex> = {
  noun: 'pokedex',
  idPrefix: 'dex',
  builtInFile: 'pokedex.json',
  parse: (file) => reading((report) => readPokedex(file, report)),
  check: (json) => reading((report) => toPokedex(json, report)),
};

/** Only a file's names must show: a replay may hold one that an earlier release took. */
function readPokedex(file: File, report: Report): Pokedex {
  const pokedex = toPokedex(parseJson(textOf(file)), report);
  const names = [...pokedex.species.map(({ name }) => name), ...pokedex.typeChart.types];
  for (const name of names.filter(isBlank)) report.fault(`The name ${quote(name)} is blank.`);
  return pokedex;
}

function textOf(file: File): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(file));
  } catch {
    throw new Unreadable('The file is not UTF-8 text; save it as UTF-8.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? undefined : text.slice(0, +position).split('\n').length;
    throw new Unreadable(`The file must be valid JSON (${tidy(String(error))}).`, line);
  }
}

function toPokedex(json: unknown, report: Report): Pokedex {
  const fault = outlineFault(json, 'pokedex');
  if (fault) throw new Unreadable(fault.message);
  const { species, typeChart } = json as Pokedex;
  for (const message of chartFaults(typeChart)) report.fault(message);

  const faultsOf = speciesChecker(typeChart.types);
  const sound = species.filter((entry, index) => {
    const misshapen = speciesFault(entry, `species[${index}]`);
    for (const message of misshapen ? [misshapen.message] : faultsOf(entry)) {
      report.fault(`In species entry ${index + 1}${nameOf(entry)}: ${message}`);
    }
    return !misshapen;
  });
  return {
    species: sound.map(canonicalSpecies).sort((a, b) => a.number - b.number),
    typeChart: canonicalChart(typeChart),
  };
}

const nameOf = (entry: unknown) =>
  typeof entry === 'object' && entry && 'name' in entry && typeof entry.name === 'string'
    ? ` (${quote(entry.name)})`
    : '';

function* chartFaults({ types, effectiveness }: TypeChart): Generator<string> {
  const tables: [string, object][] = [
    ['effectiveness', effectiveness],
    ...Object.entries(effectiveness).map(([type, row]): [string, object] => [
      `effectiveness.${type}`,
      row,
    ]),
  ];
  for (const [place, table] of tables) {
    for (const type of types.filter((type) => !Object.hasOwn(table, type))) {
      yield `In the type chart, ${place} needs an entry for ${type}.`;
    }
    for (const key of Object.keys(table).filter((key) => !types.includes(key))) {
      yield `In the type chart, ${place} has ${key}, which must be listed in types too.`;
    }
  }
}

/** Finds what a schema cannot, remembering the species that it has seen. */
function speciesChecker(knownTypes: string[]) {
  const numbers = new Map<number, string>();
  const names = new Map<string, string>();

  return function* ({ number, name, types }: Species): Generator<string> {
    const key = nameKey(name);
    const [sameNumber, sameName] = [numbers.get(number), names.get(key)];
    numbers.set(number, name);
    names.set(key, name);

    if (sameNumber) yield `number must be its own, but ${sameNumber} has ${number} too.`;
    if (sameName) yield `name must differ from ${sameName} by more than case and punctuation.`;
    if (key === '') yield 'name must have a letter or a digit.';
    if (name !== tidy(name)) yield 'name must have no extra spaces and be in Unicode form NFC.';
    for (const type of types.filter((type) => !knownTypes.includes(type))) {
      const nearest = nearestName(type, knownTypes);
      yield `${type} is not in the type chart${nearest ? `; the nearest is ${nearest}` : ''}.`;
    }
  };
}

function canonicalSpecies({ number, name, types, baseStats }: Species): Species {
  const { hp, attack, defense, specialAttack, specialDefense, speed } = baseStats;
  return {
    number,
    name,
    types: [...types],
    baseStats: { hp, attack, defense, specialAttack, specialDefense, speed },
  };
}

function canonicalChart({ types, effectiveness }: TypeChart): TypeChart {
  const sorted = <T>(entries: [string, T][]) =>
    Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    types: types.toSorted(),
    effectiveness: sorted(
      Object.entries(effectiveness).map(([type, row]) => [type, sorted(Object.entries(row))]),
    ),
  };
}

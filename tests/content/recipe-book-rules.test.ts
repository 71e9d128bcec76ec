import { range, sum } from '../../src/common/lists';
import { contentId } from '../../src/content/format';
import { formatRecipeBook, recipeBookFormat } from '../../src/content/recipe-book';
import { builtIn } from '../support/engines';
import { contentOf, listed, matching, parseBook } from './readers';

const BASE = 'Sand,raw,0,0,0\nKelp,raw,0,0,0\nMask,unique,Sand,Kelp,100\n';
const faultsOf = (...rows) => listed(parseBook(rows.flat().join('\n')).faults);

test('the built-in book has 50 materials and keeps its id', () => {
  const book = builtIn(recipeBookFormat);
  const count = (type) => book.materials.filter((material) => material.type === type).length;
  expect(['raw', 'advanced', 'unique'].map(count)).toEqual([17, 15, 18]);
  expect(sum(book.materials.map(({ boost }) => boost))).toBe(1850);
  expect(contentId(recipeBookFormat, book)).toBe('book_6b1f3fc1e9339928a3b375866224f6df');
});

test('every slip is in one answer, with its line and its mend', () => {
  expect(
    faultsOf(
      'Sand,raw,0,0,0',
      'Pane,advanced,Sand ,Sand,0',
      'Lens,advanced,Pain,Sand,0',
      'Mask,unique,Sand,Sand,100',
      'Hose,advanced,Hose,Sand,0',
    ),
  ).toEqual([
    '3: The ingredient "Pain" is not a material (the nearest is "Pane"); mend its spelling, or give it a row.',
    '4: "Sand" and "Sand" already make "Pane" on line 2; give "Mask" another pair.',
    '5: "Hose" is made from itself; change an ingredient.',
  ]);
});

test.each([
  ['Salt,mineral,0,0,0', 'write raw, advanced or unique'],
  [',raw,0,0,0', 'is blank'],
  ['\u200B,raw,0,0,0', '"<U\\+200B>" is blank'],
  [`${'x'.repeat(61)},raw,0,0,0`, 'over 60 characters'],
  ['42,raw,0,0,0', 'all digits'],
  ['0,raw,0,0,0', 'all digits'],
  ['None,raw,0,0,0', 'no ingredient'],
  ['-,raw,0,0,0', 'no ingredient'],
  ['C++,raw,0,0,0', 'holds a \\+'],
  ['\x1B[2JSalt,raw,0,0,0', '"<U\\+001B>\\[2JSalt" holds a control'],
  ['Caf\uFFFD,raw,0,0,0', 'lost a character'],
  [' SAND ,raw,0,0,0', 'already used on line 1'],
  ['Salt,raw,Sand,0,0', 'raw but has ingredients'],
  ['Pane,advanced,Sand,0,0', 'has 1 ingredient;'],
  ['Pane,advanced,Sand,Sand,5', 'advanced but has a boost'],
  ['Pane,advanced,constructor,constructor,0', '"constructor" is not a material'],
  ['Fins,unique,Kelp,Sand,5', 'already make "Mask" on line 3'],
  ['Fins,unique,Mask,Mask,5', 'only one of a unique'],
])('%j is refused', (row, message) => {
  expect(faultsOf(BASE + row)).toEqual(matching(`^4: .*${message}`));
});

test.each(['🐙'.repeat(60), '__proto__', 'raw', '12" Pipe', '海藻', 'می\u200Cرود'])(
  '%s is a name',
  (name) => {
    const book = contentOf(parseBook(`${name},raw,0,0,0\nMask,unique,${name},${name},1`));
    expect(book.materials[1].ingredients).toEqual([name, name]);
  },
);

test('a book needs a raw material and a boost', () => {
  expect(faultsOf('A,advanced,A,A,0')).toEqual(
    matching(/^file: .*no raw material/, /^file: .*no boost/, /^1: .*made from itself/),
  );
});

test('a cycle is reported once, with its route', () => {
  const ring = range(7).map((n) => `R${n},advanced,R${(n + 1) % 7},Sand,0`);
  expect(faultsOf(BASE + 'Fins,unique,R0,Kelp,1', ring)).toEqual(
    matching(/^5: "R0" is made from itself, through "R1" \(line 6\), .* and 2 more;/),
  );
});

test('a material that leads to no unique is a warning', () => {
  const { warnings } = parseBook(`${BASE}Salt,raw,0,0,0\nBrine,advanced,Salt,Kelp,0`);
  expect(listed(warnings)).toEqual(matching(/^4: "Salt" leads to no/, /^5: "Brine" leads to no/));
});

test('the first 100 faults are listed, the first 10 with a suggestion', () => {
  const faults = faultsOf(
    BASE.trim(),
    range(150).map((n) => `M${n},advanced,Sand,Kelp${n},0`),
  );
  expect(faults.map((fault) => parseInt(fault))).toEqual(range(100).map((n) => n + 4));
  expect(faults.filter((fault) => fault.includes('nearest'))).toHaveLength(10);
});

describe('large books', () => {
  const chain = (length) => [
    ...range(length - 1).map((n) => `M${n},unique,M${n + 1},M${length - 1},1`),
    `M${length - 1},raw,0,0,0`,
  ];
  /** `D<n>` takes 2 to the power n of `D0`. */
  const doubling = (levels) => range(levels).map((n) => `D${n + 1},advanced,D${n},D${n},0`);
  const RAW = 'D0,raw,0,0,0';

  test('may have 1,000 materials in one chain, and no more', () => {
    expect(contentOf(parseBook(chain(1000).join('\n'))).materials).toHaveLength(1000);
    expect(faultsOf(chain(1001))).toEqual(matching(/^file: .*at most 1,000 materials/));
  });

  test('are refused where their needs first pass a billion', () => {
    expect(faultsOf(RAW, doubling(998), 'Top,unique,D998,D0,1')).toEqual(
      matching(/^31: "D30" needs over a billion/),
    );
  });

  test('may need exactly a billion', () => {
    const [lowest, ...bits] = range(30).filter((bit) => (1e9 >> bit) & 1);
    const sums = bits.map((bit, n) => `S${n + 1},advanced,${n ? `S${n}` : `D${lowest}`},D${bit},0`);
    const rows = [RAW, doubling(29), sums, 'Mask,unique,D0,D1,1'].flat();
    expect(faultsOf(rows)).toBeUndefined();
    expect(faultsOf(rows, `Over,advanced,S${bits.length},D0,0`)).toEqual(matching(/"Over" needs/));
  });

  test('pay for a unique once, however often it is used', () => {
    const rows = [RAW, doubling(29), 'Hull,unique,D29,D0,1'].flat();
    const twice = ['Bow,advanced,Hull,D0,0', 'Stern,advanced,Hull,D1,0', 'Ship,unique,Bow,Stern,1'];
    expect(faultsOf(rows, twice)).toBeUndefined();
    expect(faultsOf(rows, 'Keel,unique,D29,D1,1')).toBeUndefined();
    expect(faultsOf(rows, 'Keel,unique,D29,D1,1', 'Ship,unique,Hull,Keel,1')).toEqual(
      matching(/"Ship" needs over a billion/),
    );
  });

  test('cannot double for ever on uniques alone', () => {
    const start = `${BASE}Fins,unique,Sand,Sand,1\nD0,advanced,Mask,Fins,0`;
    expect(faultsOf(start, doubling(100))).toEqual(matching(/"D39" needs over a trillion merges/));
  });
});

describe('a book as JSON', () => {
  const [sand, kelp, mask] = contentOf(parseBook(BASE)).materials;
  const checkWith = (last) => recipeBookFormat.check({ materials: [sand, kelp, last] });

  test('is put in canonical form', () => {
    const loose = { boost: 100, ingredients: ['SAND', ' kelp'], type: 'Unique', name: 'Mask ' };
    expect(JSON.stringify(checkWith(loose).content.materials[2])).toBe(JSON.stringify(mask));
  });

  test.each([
    [{ boost: 1.5 }, 'whole number'],
    [{ boost: '100' }, 'boost must be a number'],
    [{ colour: 'red' }, 'no field .*colour'],
    [{ ingredients: ['Sand', 'Sand', 'Sand'] }, 'a list of at most 2'],
    [{ ingredients: ['Sand', 'Mask'] }, 'made from itself'],
    [{ name: 'Mask\uD800' }, '<U\\+D800>'],
  ])('is refused with %j, on the line of its export', (change, message) => {
    expect(listed(checkWith({ ...mask, ...change }).faults)).toEqual(matching(`^4: .*${message}`));
  });
});

test('the export keeps formulas as text, and loads back', () => {
  const materials = [
    { name: '=SUM(A1)', type: 'raw', ingredients: [], boost: 0 },
    { name: "'Tis", type: 'raw', ingredients: [], boost: 0 },
    { name: '-a;b', type: 'advanced', ingredients: ['=SUM(A1)', "'Tis"], boost: 0 },
    { name: '@"x"', type: 'unique', ingredients: ['-a;b', "'Tis"], boost: 7 },
  ];
  const csv = formatRecipeBook({ materials });
  expect(csv.split('\r\n')).toEqual([
    '\uFEFFname,type,first ingredient,second ingredient,depth boost',
    `'=SUM(A1),raw,0,0,0`,
    `''Tis,raw,0,0,0`,
    `"'-a;b",advanced,'=SUM(A1),''Tis,0`,
    `"'@""x""",unique,"'-a;b",''Tis,7`,
    '',
  ]);
  expect(contentOf(parseBook(csv))).toEqual({ materials });
});

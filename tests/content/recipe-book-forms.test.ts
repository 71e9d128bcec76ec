import { contentOf, listed, matching, parseBook } from './readers';

const HEADER = 'name,type,first ingredient,second ingredient,depth boost\n';
const BODY = `Sand,raw,0,0,0
Algue séchée,raw,0,0,0
Mask,unique,Pane,Algue séchée,1000
Pane,advanced,Sand,Sand,0
`;
const CLEAN = HEADER + BODY;
const BOOK = {
  materials: [
    { name: 'Sand', type: 'raw', ingredients: [], boost: 0 },
    { name: 'Algue séchée', type: 'raw', ingredients: [], boost: 0 },
    { name: 'Mask', type: 'unique', ingredients: ['Pane', 'Algue séchée'], boost: 1000 },
    { name: 'Pane', type: 'advanced', ingredients: ['Sand', 'Sand'], boost: 0 },
  ],
};

const eachRow = (text, change) => text.replace(/.+/g, (row) => change(row.split(',')));
const reordered = (text) => eachRow(text, ([a, b, c, d, e]) => [e, d, a, c, b].join());

describe.each([
  ['with a header', CLEAN],
  ['without a header', BODY],
])('a book %s', (_, text) => {
  test.each(
    Object.entries({
      'as it is': text,
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'mixed line ends': text.replace('\n', '\r\n').replace('1000\n', '1000\r'),
      'no last newline': text.trimEnd(),
      'a closing Ctrl-Z': `${text}\x1A`,
      'blank rows': `\n \n,,,,\n${text.replaceAll('\n', '\n,,,,\n\n"",""\n')}`,
      'thousands of empty rows': text + ',,,,\n'.repeat(5000),
      semicolons: text.replaceAll(',', ';'),
      tabs: text.replaceAll(',', '\t'),
      'a sep= line': `sep=;\n${text.replaceAll(',', ';')}`,
      'a sep= line for bars': `sep=|\n${text.replaceAll(',', '|')}`,
      'quoted cells': eachRow(text, (cells) => `"${cells.join('","')}"`),
      'spaces around quoted cells': eachRow(text, (cells) => ` "${cells.join('" , "')}" `),
      'spaces around cells': text.replaceAll(',', ' \u00A0, '),
      'a line break in a cell': text.replace('Algue séchée', '"Algue\nséchée"'),
      'trailing empty columns': text.replaceAll('\n', ',,,\n'),
      'a whole sheet of empty columns': text.replaceAll('\n', `${','.repeat(16_379)}\n`),
      'leading empty columns': text.replace(/^(?=.)/gm, ',,'),
      'empty cells for 0': text.replaceAll(',0', ','),
      'empty cells between tabs': text.replaceAll(',0', ',').replaceAll(',', '\t'),
      'dashes for 0': text.replaceAll(',0', ',-'),
      'None for 0': text.replaceAll(',0', ',None'),
      '0.0 for 0': text.replaceAll(',0', ',0.0'),
      'capitals in types and ingredients': text.replace(/,.*/g, (rest) => rest.toUpperCase()),
      'decomposed names': text.normalize('NFD'),
      'one decomposed name': text.replace('séchée', 'séchée'.normalize('NFD')),
    }),
  )('reads the same with %s', (_, file) => {
    expect(parseBook(file)).toEqual({ ok: true, content: BOOK, warnings: [] });
  });
});

test.each(
  Object.entries({
    'other labels': `Material Name,Kind,Ingredient_1,ingredient #2,Boost (m)\n${BODY}`,
    'every number in scientific form': CLEAN.replace('1000', '1.00E+03').replaceAll(
      ',0',
      ',0.00E+00',
    ),
    'some labels unknown': `Name,Type,Made from,And,Metres\n${BODY}`,
    'one label over both ingredients': `Name,Type,Ingredients,,Boost\n${BODY}`,
    'columns in another order': reordered(CLEAN),
    'an empty column in the middle': CLEAN.replace(/^[^,\n]+,/gm, '$&,'),
    'a title': `Raw materials, and more\n\n${CLEAN}`,
    'a title with commas over semicolons': `a, b, c, d, e, f\n${CLEAN.replaceAll(',', ';')}`,
    'notes above': `Name:,JD,Class:,7\nSaved,2026-01-01\n${CLEAN}`,
    'a row of groups above': `Material,,Recipe,,Depth\n${CLEAN}`,
    'the header sorted to the end': BODY + HEADER,
    'the header repeated': CLEAN.replace('Mask', `${HEADER}Mask`),
  }),
)('a header is understood with %s', (_, file) => {
  expect(parseBook(file)).toEqual({ ok: true, content: BOOK, warnings: [] });
});

describe('a first row that is not a header', () => {
  test.each(['Raw materials', 'Recipes, May', 'Kelp', 'Nombre,Tipo,Uno,Dos,Metros'])(
    '%s is skipped, with a warning',
    (title) => {
      const reading = parseBook(`${title}\n${BODY}`);
      expect(contentOf(reading)).toEqual(BOOK);
      expect(listed(reading.warnings)).toEqual(matching(/^1: .* skipped as a title/));
    },
  );

  test.each([
    'Kelp,rwa,0,0,0',
    'Kelp,raw',
    'Kelp,0,0,0',
    'Kelp;raw;0;0;0',
    'Kelp raw 0 0 0',
    'Fins,,Pane,Sand,100',
    'Fins,uniqe,Pane,Sand,lots',
  ])('%s is a material with a fault', (row) => {
    expect(listed(parseBook(`${row}\n${BODY}`).faults)[0]).toMatch(/^1: /);
  });

  test('is not taken for a title in silence where the header is further down', () => {
    const { warnings } = parseBook(`Kelp,rwa,,,\n${BODY}${HEADER}`);
    expect(listed(warnings)).toEqual(matching(/^1: "Kelp, rwa" was skipped/));
  });

  test('may be a material whose cells are all labels', () => {
    const book = contentOf(parseBook('Name,unique,Type,Depth,5\nType,raw,,,\nDepth,raw,,,'));
    expect(book.materials.map(({ name }) => name)).toEqual(['Name', 'Type', 'Depth']);
  });
});

describe('a boost', () => {
  const read = (cell, delimiter) =>
    parseBook(`A,raw,0,0,0\nB,unique,A,A,`.replaceAll(',', delimiter) + `"${cell}"`);

  test.each([
    ['100.0', ',', 100],
    ['100,0', ';', 100],
    ['100,00', '\t', 100],
    ['1,000', ',', 1000],
    ['1,500', '\t', 1500],
    ['1,500.00', ',', 1500],
    ['1.500,00', ';', 1500],
    ['1\u202F500', ';', 1500],
    ["1'500", ';', 1500],
    ['1,000,000', ',', 1_000_000],
    ['1.000.000', ';', 1_000_000],
    ['2.00E+02', ',', 200],
    ['2,00E+02', ';', 200],
    ['1.100E+03', ',', 1100],
    ['1e6', '\t', 1_000_000],
  ])('%j after %j is %d', (cell, delimiter, boost) => {
    expect(contentOf(read(cell, delimiter)).materials[1].boost).toBe(boost);
  });

  test.each([
    ['1.000', ',', 'could mean 1000 or 1;'],
    ['1.500', ';', 'could mean 1500 or 1.5;'],
    ['1,000', ';', 'could mean 1000 or 1;'],
    ...['-5', '2.5', '1,5', '1,000,0', '1000001', '2.55E+01', '1E+07', '0x10', '100m', '#REF!'].map(
      (cell) => [cell, ',', 'whole number from 0 to 1,000,000'],
    ),
  ])('%j after %j is refused', (cell, delimiter, message) => {
    expect(listed(read(cell, delimiter).faults)).toEqual(matching(`^2: .*${message}`));
  });
});

test.each([
  ['nothing', '', /^file: The book has no materials/],
  ['only a header', HEADER, /^file: The book has no materials/],
  ['three columns', 'Pane,Sand,Sand\nLens,Pane,Sand', /^file: The file has 3 columns/],
  ['four columns', BODY.replace(/,\d+$/gm, ''), /^file: The file has 4 columns/],
  ['four labelled columns', CLEAN.replace(/,[^,\n]+$/gm, ''), /^1: The header names 4 columns/],
  ['spaces for commas', BODY.replaceAll(',', ' '), /^file: .*commas, semicolons or tabs/],
  ['a column of notes', CLEAN.replace('boost', 'boost,Notes'), /^1: .*delete .* "Notes"/],
  ['unlabelled columns in another order', reordered(BODY), /^file: .*add a header/],
  ['half-labelled columns in another order', `Type,Name,A,B,C\n${BODY}`, /^1: .*"first ingr/],
  ['a number split in two', CLEAN.replace('1000', '1,000'), /^4: .*6 columns.*put quotes/],
  ['a short row', CLEAN.replace('Sand,raw,0,0,0', 'Sand,raw'), /^2: This row has 2 columns/],
  ['no line breaks', BODY.replaceAll('\n', '').repeat(10), /^1: .*one material a row/],
  ['an unclosed quote', CLEAN.replace('Mask', '\n"Mask'), /^5: A cell opens with a quote/],
  ['quotes that span rows', '"A,raw,0,0,0\nB",raw,0,0,0', /^1: A cell opens with a quote/],
])('a file with %s gets one fault that names the cause', (_, file, message) => {
  expect(listed(parseBook(file).faults)).toEqual(matching(message));
});

test('lines are counted as an editor counts them', () => {
  const file = `sep=,\nTitle\n\n${HEADER},,,,\n"Wet\n\nSand",raw,0,0,0\n\n"A\nB",unique,Wet Sand,Mud,5`;
  expect(listed(parseBook(file.replaceAll('\n', '\r\n')).faults)).toEqual(matching(/^10: .*"Mud"/));
});

import { encode } from 'iconv-lite';
import { range } from '../../src/common/lists';
import { itemBankFormat } from '../../src/content/item-bank';
import { contentOf, listed, matching, projectFile } from './readers';

const parse = (file) => itemBankFormat.parse(Buffer.from(file));
const things = (count) => range(count).map((n) => `Thing ${n}.`);

test.each(['\n', '\r\n', '\r'])(
  'a bank is its descriptions, tidied, with lines ending %j',
  (end) => {
    const lines = ['# Odds', '', '[A sock]', '% Ends', ' \t', '  100%\tcafe\u0301,  "#1" '];
    expect(parse(lines.join(end))).toEqual({
      ok: true,
      content: { descriptions: ['[A sock]', '100% café, "#1"'] },
      warnings: [],
    });
  },
);

test('a repeat or an indented comment is left out, with a warning', () => {
  const reading = parse('A sock.\n  # Note\nA  sock.\nA SOCK.');
  expect(contentOf(reading).descriptions).toEqual(['A sock.', 'A SOCK.']);
  expect(listed(reading.warnings)).toEqual(matching(/^2: .*as a comment/, /^3: .*repeats line 1/));
});

test('each bad description is reported on its line', () => {
  const { faults } = parse(`${'🧦'.repeat(300)}\n${'x'.repeat(301)}\n\nA \x07 bell.`);
  expect(listed(faults)).toEqual(matching(/^2: .*over 300/, /^4: .*"A <U\+0007> bell."/));
});

test('a bank has 1 to 10,000 descriptions', () => {
  expect(listed(parse('# Empty\n').faults)).toEqual(matching(/no descriptions/));
  expect(contentOf(parse(things(10_000).join('\n'))).descriptions).toHaveLength(10_000);
  expect(listed(parse(things(10_001).join('\n')).faults)).toEqual(matching(/at most 10,000/));
});

test('a recipe book is not a bank', () => {
  const { faults } = parse(projectFile('data/materials.csv'));
  expect(listed(faults)).toEqual(matching(/is a recipe book/));
});

test('a file that would outgrow the limit as JSON is refused as a file too', () => {
  const descriptions = things(3000).map((thing) => thing + 'é '.repeat(140).trim());
  const tooLarge = matching(/over 1 MB in UTF-8/);
  expect(listed(parse(Buffer.from(descriptions.join('\n'), 'latin1')).faults)).toEqual(tooLarge);
  expect(listed(itemBankFormat.check({ descriptions }).faults)).toEqual(tooLarge);
});

test.each([
  [['A sock.'], /content must be a JSON object/],
  [{ descriptions: [7] }, /content.descriptions\[0] must be a text/],
  [{ descriptions: ['A sock.'], title: 'Odds' }, /no field "content.title"/],
  [{ descriptions: [] }, /no descriptions/],
  [{ descriptions: ['A sock.', ' '] }, /^2: .*is empty/],
  [{ descriptions: ['# Odds'] }, /^1: .*comment/],
  [{ descriptions: ['\uDC00'] }, /^1: .*broken character/],
])('the JSON %j is refused', (json, message) => {
  expect(listed(itemBankFormat.check(json).faults)).toEqual(matching(message));
});

test('the warning on a code page looks past a line that comes out right', () => {
  const { warnings } = parse(encode('Malá židle.\nŘeka.', 'windows-1250'));
  expect(listed(warnings)).toEqual(matching(/^1: .*gives "Malá židle.", "Øeka."/));
});

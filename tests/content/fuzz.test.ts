import fc from 'fast-check';
import { isBlank } from '../../src/common/names';
import { itemBankFormat } from '../../src/content/item-bank';
import { formatRecipeBook, recipeBookFormat } from '../../src/content/recipe-book';
import { sweep } from '../support/sweeps';
import { contentOf, parseBook, projectFile } from './readers';

const holds = (arbitrary, predicate) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 1997, numRuns: sweep(100, 500) });

const token = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...`,;\t\n\r"' =-@#0aé\u0301\uFEFF`) },
  {
    weight: 2,
    arbitrary: fc.constantFrom('raw', 'unique', 'name', 'type', 'none', 'sep=;', ',raw,'),
  },
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const scraps = (maxLength) => fc.string({ unit: token, maxLength, size: 'max' });

const SAMPLE = projectFile('docs/examples/pantry-submarine.csv').toString();
const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(8), scraps(3)), { maxLength: 3 });
const editedSample = edits.map((list) =>
  list.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLE),
);
const encoded = (text) =>
  fc
    .tuple(text, fc.constantFrom('utf8', 'utf8', 'latin1', 'utf16le'))
    .map(([file, encoding]) => Buffer.from(file, encoding));

const material = fc.record({
  name: fc.oneof(scraps(2), fc.jsonValue()),
  type: fc.constantFrom('raw', 'advanced', 'unique', 7),
  ingredients: fc.array(scraps(1), { maxLength: 3 }),
  boost: fc.oneof(fc.nat(2), fc.double()),
});

describe.each([recipeBookFormat, itemBankFormat])('the $noun reader', (format) => {
  function expectSound({ content, faults, warnings }) {
    if (faults) expect(faults.length).toBeGreaterThan(0);
    else expect(JSON.stringify(format.check(content).content)).toBe(JSON.stringify(content));
    for (const { line = 1, message } of faults ?? warnings) {
      expect(line).toBeGreaterThan(0);
      expect(message).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{10,1000}\.$/u);
    }
  }

  test.each([
    ['any bytes', fc.uint8Array({ maxLength: 60, size: 'max' })],
    ['scraps of CSV', encoded(scraps(60))],
    ['a damaged book', encoded(editedSample)],
  ])('gives printable faults, or content that passes its check, for %s', (_, files) => {
    holds(files, (bytes) => expectSound(format.parse(bytes)));
  });

  test('does the same for any JSON', () => {
    const json = fc.oneof(
      fc.jsonValue(),
      fc.record({ descriptions: fc.array(scraps(4), { maxLength: 3 }) }),
      fc.record({ materials: fc.array(material, { maxLength: 3 }) }),
    );
    holds(json, (value) => expectSound(format.check(value)));
  });
});

test('every valid book loads back from its export, with the same warnings', () => {
  holds(fc.tuple(scraps(5), scraps(5), scraps(5), fc.nat(1_000_000)), ([a, b, c, boost]) => {
    const checked = recipeBookFormat.check({
      materials: [
        { name: a, type: 'raw', ingredients: [], boost: 0 },
        { name: b, type: 'unique', ingredients: [a, a], boost },
        { name: c, type: 'advanced', ingredients: [b, a], boost: 0 },
      ],
    });
    // Only a replay may still hold a name that shows as blank.
    fc.pre(!checked.faults && !checked.content.materials.some(({ name }) => isBlank(name)));
    expect(parseBook(formatRecipeBook(contentOf(checked)))).toEqual(checked);
  });
});

import { range } from '../../src/common/lists';
import { nearestName } from '../../src/common/names';
import { contentId, formatFaults } from '../../src/content/format';
import { itemBankFormat } from '../../src/content/item-bank';
import { recipeBookFormat } from '../../src/content/recipe-book';
import { contentOf, listed, matching, parseBook } from './readers';

const rows = (count, row) => range(count).map(row).join('\n');

test.each([
  ['Glod', 'Gold'],
  ['copper', 'Copper Ore'],
  ['playername', 'playerName'],
  ['Sa\u200Bnd\uFE0F', 'Sand'],
  ['Kelp', undefined],
  ['25', undefined],
  ['hints', undefined],
  ['', undefined],
])('the nearest name to %j is %s', (text, nearest) => {
  const names = ['Sand', 'Gold', 'Copper Ore', 'Muk', 'kind', 'playerName'];
  expect(nearestName(text, names)).toBe(nearest);
});

test('an ingredient like no material gets no suggestion', () => {
  expect(listed(parseBook('Salt,raw,0,0,0\nFins,unique,Salt,Rubber,1').faults)).toEqual(
    matching(/^2: The ingredient "Rubber" is not a material; /),
  );
});

test('a list that is cut says how much is left out', () => {
  const book = parseBook(`A,raw,0,0,0\n${rows(130, (n) => `M${n},rwa,0,0,1`)}`);
  expect(formatFaults('a.csv', book).slice(100)).toEqual(['a.csv: 30 more faults are not listed.']);
  const bank = itemBankFormat.parse(rows(102, () => 'A sock.'));
  expect(bank.warnings.slice(100)).toEqual([{ message: '1 more warning is not listed.' }]);
});

test.each([
  ['', (n) => `Ore ${n},metal,0,0,0`, /^file: No row has the type .*"metal".*another layout/],
  ['name,type,first,second,boost\n', (n) => `Ore ${n},metal,0,0,0`, /^file: .*line 2 has "metal"/],
  ['', (n) => `Ore ${n},raw,0,0,0,heavy`, /^1: No row has the 5 columns.*delete "heavy"/],
])('another layout is said once (%#)', (header, row, message) => {
  expect(listed(parseBook(header + rows(150, row)).faults)).toEqual(matching(message));
});

describe.each(['\u200B', '\u200E', '\u2060', '\u00AD', '\uFE0F'])('the invisible %j', (mark) => {
  test('changes nothing in a label, type, ingredient or number', () => {
    const marked = 'type~,name,first,second,boost\nraw~,Sand,0~,~,0~\n~unique,Mask,Sa~nd,~Sand,~5';
    const idWith = (text) =>
      contentId(recipeBookFormat, contentOf(parseBook(marked.replaceAll('~', text))));
    expect(idWith(mark)).toBe(idWith(''));
  });

  test('stays in a name, where it still tells two materials apart', () => {
    const book = `Ice,raw,0,0,0\nIce${mark},raw,0,0,0\nSled,unique,Ice${mark},Ice,1`;
    expect(contentOf(parseBook(book)).materials[2].ingredients).toEqual([`Ice${mark}`, 'Ice']);
  });
});

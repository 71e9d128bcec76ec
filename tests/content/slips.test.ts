import { itemBankFormat } from '../../src/content/item-bank';
import { pokedexFormat } from '../../src/content/pokedex';
import { BOOK } from '../support/samples';
import { listed, matching, parseBook, projectFile } from './readers';

const parseBank = (text) => itemBankFormat.parse(Buffer.from(text));
const WRAPPED = 'The file is one JSON string.*application/json';

test.each([
  [JSON.stringify('A sock.\nA spoon.\n'), [`^1: ${WRAPPED}`]],
  [`\uFEFF${JSON.stringify('A sock.')}\r\n`, [`^1: ${WRAPPED}`]],
  ['A sock.\\nA spoon.\n', ['^1: .*write a real line break']],
  ['"A sock."\n"A spoon."\n', []],
  ['"Hello," says a sock.\n', []],
  ['A sock.\n\u2800\n', ['^2: .*invisible']],
])('the bank %j loads, with a warning for what looks like a slip', (text, warnings) => {
  expect(listed(parseBank(text).warnings)).toEqual(matching(...warnings));
});

test('where a JSON string cannot load, the first fault names it as the cause', () => {
  for (const { faults } of [
    parseBank(JSON.stringify('A sock.\n'.repeat(50))),
    parseBook(JSON.stringify(BOOK)),
  ]) {
    expect(faults[0].message).toMatch(new RegExp(WRAPPED));
  }
});

test('a Pokédex with a blank name is refused as a file, and taken from a replay', () => {
  const text = String(projectFile('data/pokedex.json')).replace('Bulbasaur', '\u3164');
  expect(listed(pokedexFormat.parse(text).faults)).toEqual(matching('is blank'));
  expect(pokedexFormat.check(JSON.parse(text)).ok).toBe(true);
});

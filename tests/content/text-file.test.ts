import { gzipSync } from 'node:zlib';
import { encode } from 'iconv-lite';
import { itemBankFormat } from '../../src/content/item-bank';
import { recipeBookFormat } from '../../src/content/recipe-book';
import { contentOf, listed, matching } from './readers';

describe.each([
  {
    format: recipeBookFormat,
    fileWith: (name) => `Sand,raw,0,0,0\r\n${name},unique,Sand,Sand,5\r\n`,
    nameIn: (book) => book.materials[1].name,
  },
  {
    format: itemBankFormat,
    fileWith: (name) => `Some sand.\r\n${name}\r\n`,
    nameIn: (bank) => bank.descriptions[1],
  },
])('the $format.noun reader', ({ format, fileWith, nameIn }) => {
  const faultsOf = (file) => listed(format.parse(Buffer.from(file)).faults);

  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
  ])('reads %s, where a BOM is %s', (encoding, addBOM) => {
    for (const name of ['Plain', 'Café', 'Водоросли', '一上一下一', '🐙']) {
      const reading = format.parse(encode(fileWith(name), encoding, { addBOM }));
      expect([nameIn(contentOf(reading)), reading.warnings]).toEqual([name, []]);
    }
  });

  test.each([
    ['utf-16le', false],
    ['utf-16be', false],
    ['utf-32le', true],
    ['utf-32be', true],
  ])('asks for UTF-8 in place of %s, where a BOM is %s', (encoding, addBOM) => {
    const file = encode(fileWith('Café'), encoding, { addBOM });
    expect(faultsOf(file)).toEqual(matching(/^1: .*save it as UTF-8/));
  });

  test.each(['“Œuf” à 5 € – l’été…', 'Größe', 'Poção', '¡Ñandú!', '«Été»', 'Þýðing', '5 m³™'])(
    'reads %s in Windows-1252, and says so',
    (name) => {
      const reading = format.parse(encode(fileWith(name), 'windows-1252'));
      expect(nameIn(contentOf(reading))).toBe(name);
      expect(listed(reading.warnings)).toEqual(matching(/^2: .*read as Windows-1252/));
    },
  );

  test.each([
    ['windows-1251', 'Водоросли', 'Âîäîðîñëè'],
    ['windows-1250', 'Płetwy', 'P³etwy'],
    ['gbk', '潜水面罩', 'Ç±Ë®ÃæÕÖ'],
    ['macintosh', 'Café', 'CafŽ'],
  ])('shows what %s gives as Windows-1252', (encoding, name, garbled) => {
    const { warnings } = format.parse(encode(fileWith(name), encoding));
    expect(listed(warnings)).toEqual(matching(`^2: .*gives "${garbled}.*as UTF-8\\.$`));
  });

  test('shows what a file in two encodings gives', () => {
    const file = Buffer.from(fileWith('Caf\xC3\xA9 Th\xE9'), 'latin1');
    expect(listed(format.parse(file).warnings)).toEqual(matching(/^2: .*gives "CafÃ© Thé/));
  });

  test.each(['utf-8', 'windows-1252'])('reads %s that starts like a bitmap', (encoding) => {
    const file = fileWith('Größe').replaceAll(/Some|Sand/g, 'BMW');
    expect(nameIn(contentOf(format.parse(encode(file, encoding))))).toBe('Größe');
  });

  test.each(['utf-8', 'windows-1252'])('reads %s whose first accent comes late', (encoding) => {
    const file = `${' '.repeat(999)}\n`.repeat(300) + fileWith('Café');
    expect(nameIn(contentOf(format.parse(encode(file, encoding))))).toBe('Café');
  });

  test.each([
    [
      'bytes that Windows-1252 lacks',
      encode(fileWith('ダイビング・'), 'shift_jis'),
      /^2: .*lost a/,
    ],
    ['a zero byte', fileWith('a\0bc'), /^2: .*zero byte/],
    ['a workbook', 'PK\x03\x04\x14\0', /is a workbook.*save it as/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Excel workbook/],
    ['a PDF', '%PDF-1.7\nstream', /is a PDF/],
    ['an archive', gzipSync(fileWith('Mask')), /gzip/],
    ['a JSON list', '[\n"a",\n"b"\n]', /is JSON/],
    ['JSON lines', '{"name":"a"}\n{"name":"b"}', /is JSON/],
    ['rich text', '{\\rtf1\\ansi Sand}', /rich text/],
    ['a web page', '\n<!DOCTYPE html>\n<p>Sand', /HTML/],
  ])('names the cause for %s', (_, file, message) => {
    expect(faultsOf(file)).toEqual(matching(message));
  });

  test('takes 1 MB and no more', () => {
    expect(faultsOf(fileWith('Mask').padEnd(1_048_576))).toBeUndefined();
    expect(faultsOf(fileWith('Mask').padEnd(1_048_577))).toEqual(matching(/over 1 MB/));
  });

  test('refuses a pile of accents in a short message', () => {
    const faults = faultsOf(fileWith(`a${'\u0301\u0316'.repeat(200_000)}`));
    expect(faults).toEqual(matching(/^2: .{0,100} is over \d+ characters long; shorten it\.$/));
  });
});

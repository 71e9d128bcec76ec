import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { check } from '../../src/cli/check';
import { matching } from './readers';

const folder = mkdtempSync(join(tmpdir(), 'parlor-check-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

async function run(name, text?) {
  if (text !== undefined) writeFileSync(join(folder, name), text);
  const capture = (method) => {
    const lines = [];
    jest.spyOn(console, method).mockImplementation((line) => {
      lines.push(line.replace(folder + sep, ''));
    });
    return lines;
  };
  const [out, err] = [capture('log'), capture('error')];
  return { code: await check(join(folder, name)), out, err };
}

test('a sound book gives its id and size, and its warnings apart', async () => {
  expect(await run('a.txt', 'A,raw,0,0,0\nB,raw,0,0,0\nC,unique,A,A,1')).toEqual({
    code: 0,
    out: matching(/^a\.txt: recipe book book_[0-9a-f]{32}, 3 materials$/),
    err: matching(/^a\.txt:2: warning: "B" leads to no unique/),
  });
});

test('a name that ends in .nki is a bank', async () => {
  expect(await run('ODDS.NKI', 'A sock.')).toEqual({
    code: 0,
    out: matching(/^ODDS\.NKI: item bank bank_[0-9a-f]{32}, 1 description$/),
    err: [],
  });
});

test.each([
  ['bad.csv', 'A,raw,0,0,0\nB,advanced,A,C,0', [/^bad\.csv: .*no boost/, /^bad\.csv:2: .*"C"/]],
  ['big.nki', 'A sock.'.padEnd(2_000_000), [/^big\.nki: The file is over 1 MB/]],
  ['missing.csv', undefined, [/^missing\.csv: The file cannot be read: no such file/]],
])('%s fails', async (name, text, messages) => {
  expect(await run(name, text)).toEqual({ code: 1, out: [], err: matching(...messages) });
});

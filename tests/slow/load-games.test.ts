import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup';
import { runParlor } from '../support/processes';

const GAME = `defineGame({
  name: 'tiny', title: TITLE, rules: 'Say go.',
  start: () => ({ state: 0 }),
  play: ({ state }) => ({ state, ending: { status: 'won' } }),
  view: () => ({}), legalMoves: () => ['go'], render: () => '',
})`;
const IMPORTING = `import { defineGame } from 'parlor-server/game';
import { TITLE } from './title.js';
export default ${GAME};`;
const REQUIRING = `const { defineGame } = require('parlor-server/game');
const TITLE = 'Tiny';
module.exports = ${GAME};`;

/** Checks the first of these files, in a project of that `type`. */
async function check(type, files) {
  const cwd = join(scratchFolder(), 'my games (new)');
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(join(__dirname, '../..'), join(cwd, 'node_modules/parlor-server'), 'junction');
  for (const [name, text] of Object.entries({ ...files, 'package.json': JSON.stringify({ type }) }))
    writeFileSync(join(cwd, name), text);
  const run = runParlor(['check', Object.keys(files)[0], '--playouts', '1'], { cwd });
  await run.exited;
  return (run.stdout + run.stderr).trim();
}

describe.each(['commonjs', 'module'])('in a project of the type %s', (type) => {
  const title = "enum Titles { Tiny = 'Tiny' }\nexport const TITLE: string = Titles.Tiny;";

  test.each([
    ['TypeScript that imports', { 'game.ts': IMPORTING, 'title.ts': title }],
    ['TypeScript that requires', { 'game.ts': REQUIRING }],
    ['JavaScript that requires', { 'game.js': REQUIRING }],
  ])('%s loads', async (_, files) => {
    expect(await check(type, files)).toMatch(/^game\.[jt]s: tiny passed/);
  });

  test.each([
    ['game.js:2: Unexpected token', { 'game.js': REQUIRING.replace("'Tiny'", '') }],
    ['game.js:2: Tiny is not defined', { 'game.js': REQUIRING.replace("'Tiny'", 'Tiny') }],
    ['title.js:2: Unexpected token', { 'game.mjs': IMPORTING, 'title.js': '\nconst TITLE = ;' }],
    ['title.ts:3: Unexpected token', { 'game.ts': IMPORTING, 'title.ts': `${title}\nconst a = ;` }],
    ['title.ts:3: oops is not defined', { 'game.ts': IMPORTING, 'title.ts': `${title}\noops;` }],
  ])('a typo is shown as %s', async (fault, files) => {
    const [game] = Object.keys(files);
    expect(await check(type, files)).toBe(`error: Cannot load the game ${game}: ${fault}`);
  });
});

test('a file with no default export is told so', async () => {
  expect(await check('module', { 'game.ts': 'export const game = 1;' })).toMatch(
    /no default export/,
  );
});

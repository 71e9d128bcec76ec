import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STATUSES } from '../../src/controllers/problems';
import { RESERVED_CODES, RESERVED_NAMES } from '../../src/engines/kit';
import { scratchFolder } from '../support/cleanup';
import { playPiped } from '../support/play';
import { runParlor } from '../support/processes';

const DOCS = join(__dirname, '../../docs');
const cwd = join(DOCS, 'examples/games');
const page = readFileSync(join(DOCS, 'writing-a-game.md'), 'utf8');

test('the page shows the example as it is, and every reserved word', () => {
  expect(page).toContain(readFileSync(join(cwd, 'connect-four.js'), 'utf8'));
  const reserved = page.slice(page.indexOf('## Reserved names'));
  const missing = [...RESERVED_NAMES, ...RESERVED_CODES].filter(
    (word) => !reserved.includes(`\`${word}\``),
  );
  expect(missing).toEqual([]);
  expect(RESERVED_CODES).toEqual(expect.arrayContaining([...STATUSES.keys()]));
});

test('its check passes, and its change makes a game of five in a line', () => {
  const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  const [game, check] = [examples[0], examples.find((code) => code.includes('checkGame('))];
  function run(code, modules = {}) {
    const module = {};
    new Function('module', 'require', code)(module, (name) => modules[name] ?? require(name));
    return module.exports;
  }
  run(check, { './connect-four': run(game) });

  const [, before, after] = /Change `(.+?)` to `(.+?)`/.exec(page);
  const five = run(game.replace(before, after));
  let step = five.start();
  const drop = (move) => (step = five.play({ state: step.state, move, seat: 1 })).ending?.winners;
  expect([...'12345'].map(drop)).toEqual([undefined, undefined, undefined, undefined, [1]]);
});

test('its commands check and play a game from the working folder', async () => {
  const check = runParlor(['check', 'guess.js'], { cwd });
  const env = { DATABASE_URL: ':memory:', GAMES: 'lighthouse.js, ./guess.js' };
  const guesses = Array.from({ length: 20 }, (_, index) => `${index + 1}`);
  const play = await playPiped(['guess'], guesses, { cwd, env });
  expect(play).toMatchObject({ code: 0, stdout: expect.stringContaining('Found!') });
  expect([await check.exited, check.stdout]).toEqual([
    0,
    expect.stringContaining('guess passed 10 playouts'),
  ]);
});

test.each([
  ['check', 'bad.mjs', 'seed: check-1'],
  ['serve', '--game=missing.js', 'no such file or package'],
])('parlor %s %s fails, and says why', async (command, argument, words) => {
  const folder = scratchFolder();
  const source = `import guess from '${join(cwd, 'guess.js')}'; export default { ...guess, legalMoves: () => ['0'] };`;
  writeFileSync(join(folder, 'bad.mjs'), source);
  const run = runParlor([command, argument], { cwd: folder, env: { PORT: '0' } });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringContaining(words)]);
});

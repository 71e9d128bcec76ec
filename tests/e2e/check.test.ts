import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { runParlor } from '../support/processes';
import { BOOK } from '../support/samples';

async function checkAndUpload(text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'book.csv'), text);
  const run = runParlor(['check', 'book.csv'], { cwd });
  const { body } = await (await startParlor()).post('/v1/recipe-books', text);
  const code = await run.exited;
  expect(readdirSync(cwd)).toEqual(['book.csv']);
  return { ...run, code, upload: body };
}

test('a sound book gets the id that its upload gets', async () => {
  const { code, stdout, upload } = await checkAndUpload(BOOK);
  expect([code, stdout]).toEqual([0, `book.csv: recipe book ${upload.id}, 2 materials\n`]);
});

test('a faulty book gets the faults that its upload gets', async () => {
  const { code, stderr, upload } = await checkAndUpload(`${BOOK}Hose,advanced,Ore,Oar,0\n`);
  expect([code, stderr]).toEqual([1, `book.csv:3: ${upload.errors[0].message}\n`]);
});

test('a package is loaded as Node would, from its folder or by name, and checked as briefly as asked', async () => {
  const cwd = scratchFolder();
  const guess = JSON.stringify(join(__dirname, '../../docs/examples/games/guess.js'));
  const packages = {
    './plain': { type: 'module', exports: './game.js' },
    './both': { main: 'gone.js', exports: { '.': { types: './gone.ts', import: './game.mjs' } } },
    './required': { exports: { node: { require: './game.js' } } },
    './old': { main: 'game.js', exports: { './extra': './gone.js' } },
    named: { exports: { require: './game.js' } },
  };
  for (const [source, manifest] of Object.entries(packages)) {
    const folder = join(cwd, source.startsWith('.') ? '' : 'node_modules', source);
    const game = `{ ...guess, name: '${source.replace('./', '')}-game' }`;
    const esm = `import guess from ${guess}; export default ${game};`;
    const cjs = `const guess = require(${guess}); module.exports = ${game};`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    writeFileSync(join(folder, 'game.mjs'), esm);
    writeFileSync(join(folder, 'game.js'), manifest.type ? esm : cjs);
  }
  // One process for them all.
  const loader = JSON.stringify(join(__dirname, '../../dist/cli/load-games.js'));
  const sources = JSON.stringify(Object.keys(packages));
  const all = `import loader from ${loader}; export default await loader.loadGames(${sources});`;
  writeFileSync(join(cwd, 'all.mjs'), all);

  const run = runParlor(['check', 'all.mjs', '--playouts', '3', '--max-turns', '1'], { cwd });
  expect([await run.exited, run.stderr]).toEqual([0, '']);
  expect(run.stdout.trim().split('\n')).toEqual(
    ['plain', 'both', 'required', 'old', 'named'].map(
      (name) => `all.mjs: ${name}-game passed 3 playouts, 3 turns in all`,
    ),
  );
});

import { exec } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/cleanup';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';

const ROOT = join(__dirname, '../..');
const PAGE = readFileSync(join(ROOT, 'docs/frontends.md'), 'utf8');
const TSC = 'node node_modules/typescript/bin/tsc --strict --skipLibCheck --module node20';

/** A reader's project, with the packages that the page names and a server to call. */
async function project(options = {}) {
  const { url } = await startParlor(options);
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/parlor-server'));
  for (const name of ['.bin', 'eventsource', 'openapi-fetch', 'openapi-typescript', 'typescript']) {
    symlinkSync(join(ROOT, 'node_modules', name), join(cwd, 'node_modules', name));
  }
  return {
    examples: (language) =>
      [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))]
        .map(([, code]) => code.replaceAll('http://localhost:3000', url))
        .join('\n'),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    run: async (command) => (await promisify(exec)(command, { cwd })).stdout,
  };
}

const promisedBy = (code) => [...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join('');

test('the JavaScript examples print what their comments say', async () => {
  const { examples, write, run } = await project();
  const code = examples('js');
  write('main.mjs', `import { EventSource } from 'eventsource';\n${code}`);
  expect(promisedBy(code)).toContain('no-recipe');
  expect(await run('node main.mjs')).toBe(promisedBy(code));
});

test('the typed example compiles and runs, and generated types have a game of one’s own', async () => {
  const view = { type: 'object', properties: { high: { type: 'integer' } }, required: ['high'] };
  const { examples, write, run } = await project({
    games: [{ ...guess, schemas: { view, events: { found: {}, missed: {} } } }],
  });
  const code = examples('ts');
  // The command must also work in a checkout, where openapi-typescript reads this file.
  write('redocly.yaml', readFileSync(join(ROOT, 'redocly.yaml')));
  await run(examples('sh'));
  write('packaged.mts', code);
  write(
    'generated.mts',
    `import type { paths } from './parlor.js';
    ${code.replace('connect(', 'connect<paths>(')}
    const own = await parlor.start({ kind: 'guess', guess: { max: 50 } });
    console.log(own.state.guess.high + 1);
    // @ts-expect-error
    void own.state.guess.high.length;`,
  );
  await run(`${TSC} packaged.mts generated.mts`);
  expect(promisedBy(code)).toContain('Eevee');
  expect(await run('node packaged.mjs')).toBe(promisedBy(code));
  expect(await run('node generated.mjs')).toBe(`${promisedBy(code)}51\n`);
});

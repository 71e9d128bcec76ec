import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import request from 'supertest';
import { createApp } from '../../src';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { example } from '../support/eval';
import { runParlor, spawnServer, spawnWorkbench } from '../support/processes';

const ROOT = join(__dirname, '../..');
const SCRIPT = { setup: { seed: '1', options: {} }, moves: [], turn: 0, bots: [] };

test.each([
  ['Café Wars!', 'cafe-wars'],
  ['pokemon', 'my-game'],
  ['2048', 'my-game'],
])(
  'a project in the folder %j has the game %s, and depends on this checkout',
  async (name, kind) => {
    const cwd = scratchFolder();
    expect(await runParlor(['new', name], { cwd }).exited).toBe(0);
    const read = (file) => readFileSync(join(cwd, name, file), 'utf8');
    const { scripts, dependencies } = JSON.parse(read('package.json'));
    expect(read('game.ts')).toContain(`name: '${kind}'`);
    expect(scripts.start).toContain(`--kinds ${kind} `);
    expect(resolve(cwd, name, dependencies['parlor-server'].replace(/^file:/, ''))).toBe(ROOT);
  },
);

// The game's name decides its dice, and the manual uses the first of these.
test.each(['my-game', 'pig'])('the tests of a new project called %s pass', async (name) => {
  const parent = scratchFolder();
  const cwd = join(parent, name);
  expect(await runParlor(['new', cwd]).exited).toBe(0);
  symlinkSync(join(ROOT, 'node_modules'), join(parent, 'node_modules'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/parlor-server'));
  const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
  const run = spawnSync(process.execPath, [jest, '--testTimeout=60000'], { cwd, encoding: 'utf8' });
  expect([run.status, run.stderr]).toEqual([0, expect.stringContaining('3 passed')]);
});

test.each([
  [['new', '.'], /not an empty folder/],
  [['new', 'notes.txt'], /not an empty folder/],
  [['dev', 'game.ts'], /no file game\.ts/],
])('parlor %j is refused, and writes nothing', async (args, sentence) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'notes.txt'), 'Mine');
  const run = runParlor(args, { cwd });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringMatching(sentence)]);
  expect(readdirSync(cwd)).toEqual(['notes.txt']);
});

test('the workbench shows the raw state only on loopback, to pages of loopback', async () => {
  const url = await spawnWorkbench(example('games/tricks.js'));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const ask = () => request(url).post('/workbench/playback').send(SCRIPT);
  expect((await ask().expect(200)).body.position.state).toHaveProperty('hands');
  await ask().set('Origin', 'https://elsewhere.example').expect(403);
  await ask().set('Host', 'elsewhere.example').expect(403);
});

test('nothing of the workbench can be reached under parlor serve or createApp', async () => {
  const parlor = await createApp({ databaseUrl: ':memory:' });
  afterThisTest(() => parlor.close());
  const files = readdirSync(join(ROOT, 'dist/workbench')).filter((name) =>
    name.startsWith('workbench'),
  );
  expect(files).toHaveLength(2);
  const paths = ['', 'index.html', 'saves', ...files].flatMap((name) =>
    ['', '/play', '/..', '/%2e%2e'].map((prefix) => `${prefix}/workbench/${name}`),
  );
  for (const target of [parlor.app, (await spawnServer(':memory:')).url]) {
    await request(target).post('/workbench/playback').send(SCRIPT).expect(404);
    for (const path of [...paths, ...files.map((name) => `/${name}`)]) {
      expect([path, (await request(target).get(path)).status]).toEqual([path, 404]);
    }
    const { body } = await request(target).get('/parlor.js').responseType('blob').expect(200);
    expect(String(body)).not.toContain('workbench');
  }
});

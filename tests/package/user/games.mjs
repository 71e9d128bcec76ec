import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import guess from 'parlor-game-commonjs';
import count from 'parlor-game-module';
import nim from 'parlor-game-typescript/module';
import { createApp } from 'parlor-server';
import { checkGame } from 'parlor-server/testing';
import request from 'supertest';
import { addressOf } from './server.mjs';

const require = createRequire(import.meta.url);
const PARLOR = 'node_modules/.bin/parlor';
const PACKAGES = ['parlor-game-commonjs', 'parlor-game-module', 'parlor-game-typescript'];
const env = { PATH: process.env.PATH };

/** The first legal move always leads on to a win in these three. */
async function winEach(target) {
  const api = request(target);
  for (const kind of ['guess', 'count', 'nim']) {
    let { body: game } = await api.post('/v1/games').send({ kind, maxTurns: 50 }).expect(201);
    while (game.status === 'playing') {
      const [move] = game.legalMoves;
      game = (await api.post(`/v1/games/${game.id}/moves`).send({ move }).expect(200)).body;
    }
    assert.equal(game.status, 'won');
  }
}

test('parlor-server/game loads no server code and no other package', () => {
  const script = `require('parlor-server/game'); JSON.stringify(Object.keys(require.cache))`;
  const loaded = JSON.parse(execFileSync('node', ['--print', script], { env }));
  assert.ok(loaded.length > 0);
  assert.deepEqual(
    loaded.filter((file) => !/\/parlor-server\/dist\/(engines\/kit|common)\//.test(file)),
    [],
  );
});

test('parlor-server/testing passes sound games and fails a faulty one, by import and require', () => {
  for (const check of [checkGame, require('parlor-server/testing').checkGame]) {
    for (const game of [guess, count, nim]) assert.ok(check(game).turns > 0);
    assert.throws(() => check({ ...count, legalMoves: () => ['7'] }), /seed: /);
  }
});

test('createApp serves games from other packages', async (t) => {
  const { app, close } = await createApp({ databaseUrl: ':memory:', games: [guess, count, nim] });
  t.after(close);
  await winEach(app);
});

test('parlor serve --game finds them by package name', async (t) => {
  const flags = PACKAGES.flatMap((name) => ['--game', name]);
  const server = spawn(PARLOR, ['serve', '--port', '0', '--log-level', 'silent', ...flags], {
    env,
  });
  t.after(() => server.kill('SIGKILL'));
  await winEach(await addressOf(server));
});

test('parlor play --game plays one in the terminal', () => {
  const args = ['play', 'count', '--game', 'parlor-game-module', '--name', 'Ada'];
  const output = execFileSync(PARLOR, args, { env, input: '1\n2\n3\n', encoding: 'utf8' });
  assert.match(output, /Next: 4/);
  assert.doesNotMatch(output, /--resume/);
});

// Follows the Dockerfile with no container engine: each stage is an empty folder beside context/.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { addressOf, checkPage } from './user/server.mjs';
import { winAGame } from './user/win.cjs';

const stages = {};
let stage;

const INSTRUCTIONS = {
  FROM(rest) {
    const name = rest.split(' AS ')[1] ?? 'image';
    stage = stages[name] = { root: resolve(name), env: {} };
  },
  WORKDIR: (path) => mkdirSync((stage.cwd = join(stage.root, path)), { recursive: true }),
  COPY(rest) {
    const from = stages[/--from=(\w+)/.exec(rest)?.[1]]?.root ?? 'context';
    const [source, target] = rest.split(' ').filter((word) => !word.startsWith('--'));
    const options = { recursive: true, verbatimSymlinks: true };
    cpSync(join(from, source), join(stage.cwd, target), options);
  },
  RUN: (command) =>
    execSync(command, { cwd: stage.cwd, env: { ...process.env, ...stage.env }, stdio: 'inherit' }),
  ENV: (rest) =>
    Object.assign(stage.env, Object.fromEntries(rest.split(' ').map((pair) => pair.split('=')))),
  ENTRYPOINT: (rest) => (stage.entrypoint = JSON.parse(rest)),
  CMD: (rest) => (stage.command = JSON.parse(rest)),
  HEALTHCHECK: (rest) => (stage.healthCheck = JSON.parse(rest.replace('CMD', ''))),
  VOLUME: (path) => (stage.volume = join(stage.root, path)),
  USER() {},
  EXPOSE() {},
};

for (const [, name, rest] of readFileSync('context/Dockerfile', 'utf8').matchAll(/^(\w+) (.*)/gm)) {
  INSTRUCTIONS[name](rest);
}

/** Offline and with an empty cache, npm fails if it tries to install anything. */
const env = {
  ...stages.image.env,
  PATH: process.env.PATH,
  HOST: '127.0.0.1',
  PORT: '0',
  LOG_LEVEL: 'silent',
  npm_config_offline: 'true',
  npm_config_cache: resolve('empty-cache'),
};

async function start(t, cwd, [program, ...args]) {
  const server = spawn(program, args, { cwd, env, detached: true });
  const exited = once(server, 'exit');
  t.after(() => server.stderr.closed || process.kill(-server.pid, 'SIGKILL'));
  const url = await addressOf(server);
  const stop = async () => {
    const closed = once(server.stderr.resume(), 'close');
    server.kill('SIGTERM');
    await closed;
    await assert.rejects(fetch(url));
    return exited;
  };
  return { url, stop };
}

test('the image serves games and pages, keeps its data in the volume, and stops', async (t) => {
  const { cwd, entrypoint, command, healthCheck, volume } = stages.image;
  const { url, stop } = await start(t, cwd, [...entrypoint, ...command]);
  const [program, ...args] = healthCheck;
  const checkHealth = () =>
    execFileSync(program, args, { env: { ...env, PORT: new URL(url).port }, stdio: 'ignore' });

  checkHealth();
  await winAGame(url);
  await checkPage(`${url}/`);
  await checkPage(`${url}/docs/`);
  assert.ok(existsSync(join(volume, 'parlor.db')));
  assert.deepEqual(await stop(), [0, null]);
  assert.throws(checkHealth);
});

test('npm start needs no network after npm ci --omit=dev, and SIGTERM stops it', async (t) => {
  const { url, stop } = await start(t, stages.build.cwd, ['npm', 'start']);
  await winAGame(url);
  await stop();
});

test('no development package is left', () => {
  for (const { cwd } of Object.values(stages)) {
    const has = (name) => existsSync(join(cwd, 'node_modules', name));
    assert.deepEqual(['express', 'jest', 'tsx', 'typescript'].filter(has), ['express']);
  }
});

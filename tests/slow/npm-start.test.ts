import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { CLI } from '../support/processes';
import { until } from '../support/until';

test('SIGTERM to `npm start` stops the server, which closes its database', async () => {
  const cwd = scratchFolder();
  const scripts = { start: `node -v && node "${CLI}" serve` };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts }));
  const env = { PATH: process.env.PATH, PORT: '0' };
  const npm = spawn('npm', ['start'], { cwd, env, detached: true });
  afterThisTest(() => npm.stderr.closed || process.kill(-npm.pid, 'SIGKILL'));
  let output = '';
  npm.stderr.on('data', (text) => (output += text));
  await until(() => output.includes('Docs:'));
  expect(readdirSync(join(cwd, 'data'))).toContain('parlor.db-wal');

  npm.kill('SIGTERM');
  await once(npm.stderr, 'close');
  expect(readdirSync(join(cwd, 'data'))).toEqual(['parlor.db']);
});

test('the first `npm start` says that it is installing before npm runs', () => {
  const cwd = scratchFolder();
  const packages = { 'node_modules/express': { version: '5.0.0' } };
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify({ packages }));
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho "npm $1"\nexit 7\n', { mode: 0o755 });
  const setup = [join(__dirname, '../../src/tools/setup.mjs'), 'production'];
  const { status, stdout, stderr } = spawnSync(process.execPath, setup, {
    cwd,
    env: { PATH: cwd },
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 7, stdout: '' });
  expect(stderr).toMatch(/^Installing .*\nnpm install\n$/);
});

import { spawn } from 'node:child_process';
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

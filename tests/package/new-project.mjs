// Runs the scripts of the project that `parlor new` made in the working folder.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { test } from 'node:test';

const kind = basename(process.cwd());

/** Gives the address that the script prints. */
function run(t, script) {
  const args = ['run', script, '--', '--port', '0'];
  const child = spawn('npm', args, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  t.after(() => process.kill(-child.pid, 'SIGKILL'));
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr.on('data', (text) => {
      const [url] = /http:\/\/127\.0\.0\.1:\d+(?=\/)/.exec((said += text)) ?? [];
      if (url) resolve(url);
    });
    child.on('exit', () => reject(new Error(said)));
  });
}

const text = async (url) => (await fetch(url)).text();

test('npm run dev serves the workbench, which plays the game', async (t) => {
  const url = await run(t, 'dev');
  assert.match(await text(`${url}/workbench.js`), /The bot plays this seat/);
  const moves = [{ seat: 1, move: 'roll' }];
  const response = await fetch(`${url}/workbench/playback`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ setup: { seed: '1', options: {} }, moves, turn: 1, bots: [] }),
  });
  const { guide, position, fault } = await response.json();
  assert.deepEqual([fault, guide?.kind, position?.turn], [undefined, kind, 1]);
});

test('npm start serves the frontend, and offers only that game', async (t) => {
  const url = await run(t, 'start');
  assert.match(await text(`${url}/`), /Play a friend/);
  const { items } = JSON.parse(await text(`${url}/v1/kinds`));
  assert.deepEqual(
    items.map((item) => item.kind),
    [kind],
  );
});

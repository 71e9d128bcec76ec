import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import request from 'supertest';
import { winAGame } from './win.cjs';

const PARLOR = 'node_modules/.bin/parlor';
const env = { PATH: process.env.PATH };

async function addressOf(server) {
  let said = '';
  for await (const line of createInterface(server.stderr)) {
    const [, url] = /Docs: (\S+)\/docs/.exec(line) ?? [];
    if (url) return url;
    said += `${line}\n`;
  }
  throw new Error(`The server stopped:\n${said}`);
}

async function checkPage(url) {
  const { text } = await request(url).get('').expect(200).expect('Content-Type', /html/);
  const assets = [...text.matchAll(/(?:src|href)="([^":#]+\.(?:js|css)[^"]*)"/g)];
  assert.ok(assets.length > 0, `${url} loads no script or style`);
  for (const [, asset] of assets) await request(new URL(asset, url).href).get('').expect(200);
}

test('parlor serve', async (t) => {
  const server = spawn(PARLOR, ['serve', '--port', '0', '--log-level', 'silent'], { env });
  t.after(() => server.kill('SIGKILL'));
  const url = await addressOf(server);

  await t.test('plays a game', () => winAGame(url));
  await t.test('serves the play page', () => checkPage(`${url}/`));
  await t.test('serves the manual', () => checkPage(`${url}/docs/`));
  await t.test('keeps its data in the working folder', () => {
    assert.ok(existsSync('data/parlor.db'));
  });
  await t.test('stops cleanly', async () => {
    server.kill('SIGTERM');
    assert.deepEqual(await once(server, 'exit'), [0, null]);
  });
});

test('parlor play needs no server to be running', () => {
  const options = { env, input: 'JD\n2\n5\n', encoding: 'utf8' };
  assert.match(execFileSync(PARLOR, ['play', 'subnautica'], options), / Found!/);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import express from 'express';
import { annAndBo, SECRET } from '../support/notices';
import { startParlor } from '../support/parlor';
import { serveHandler } from '../support/play';
import { until } from '../support/until';

const page = readFileSync(join(__dirname, '../../docs/shipping.md'), 'utf8');
const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

/** Runs the example that has this text, with its own environment, console and modules. */
function run(text, { env, log = undefined, modules }) {
  const code = examples.find((one) => one.includes(text));
  const load = (name) => modules[name] ?? require(name);
  new Function('require', 'process', 'console', code)(load, { env }, { log });
}

test('the chat example posts a message for a turn and for an end', async () => {
  const messages = [];
  const CHAT_URL = await serveHandler(async (request, response) => {
    messages.push((await json(request)).content);
    response.writeHead(204).end();
  });
  let starting;
  const createApp = (options) => ((starting = startParlor(options)), new Promise(() => {}));
  run('tellChat', { env: { CHAT_URL }, modules: { 'parlor-server': { createApp } } });
  const { ann, host } = await annAndBo(await starting, { kind: 'duel' });
  await until(() => messages.length === 1);
  await ann.play(host, 'quit');
  await until(() => messages.length === 3);
  expect(messages.sort()).toEqual([
    'Ann, it is your move in duel.',
    'Ann, your duel is over (lost).',
    'Bo, your duel is over (won).',
  ]);
});

test('the webhook example accepts a notice, and refuses one with no signature', async () => {
  const log = jest.fn();
  const app = Object.assign(express().set('env', 'test'), { listen() {} });
  const modules = { express: Object.assign(() => app, { text: express.text }) };
  run('standardwebhooks', { env: { WEBHOOK_SECRET: SECRET }, log, modules });
  const webhook = `${await serveHandler(app)}/notices`;
  expect((await fetch(webhook, { method: 'POST', body: '{}' })).ok).toBe(false);
  await annAndBo(await startParlor({ webhook, webhookSecret: SECRET }), { kind: 'duel' });
  await until(() => log.mock.calls.length > 0);
  expect(log.mock.calls).toEqual([['Ann', 'turn']]);
});

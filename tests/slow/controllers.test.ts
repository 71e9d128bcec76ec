import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import express from 'express';
import request from 'supertest';
import { Api } from '../../src/api/api';
import { answerErrors } from '../../src/http/response/errors';
import { serveApi } from '../../src/http/routes';
import { Validator } from '../../src/json-schema/validator';
import { createLogger } from '../../src/logging';
import { LongWork } from '../../src/services/long-work';

const ROOT = join(__dirname, '../..');
const FOLDER = join(ROOT, 'coverage/controllers');

/** Runs the build's own step on a controller that only the tests have. */
async function build(name) {
  const script = `require('./src/tools/generate')
    .describeControllers('tests/slow/controllers/${name}.ts', ${JSON.stringify(FOLDER)})
    .then(({ spec }) => ({ spec }), ({ message }) => ({ message }))
    .then((outcome) => console.log(JSON.stringify(outcome)))`;
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(__dirname, 'controllers/tsconfig.json') };
  const run = promisify(execFile)(process.execPath, ['-r', 'tsx/cjs', '-e', script], {
    cwd: ROOT,
    env,
  });
  return JSON.parse((await run).stdout);
}

afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

describe('a new controller', () => {
  let spec, routes, api, server;

  beforeAll(async () => {
    ({ spec } = await build('sound'));
    ({ routes } = require(join(FOLDER, 'routes.ts')));
  }, 120_000);

  beforeEach(() => {
    const players = { authenticate: async (token) => token === 'good' && { id: 'player_1' } };
    const validator = new Validator(spec.components.schemas);
    const services = { players, longWork: new LongWork() };
    api = new Api({ routes, spec, validator, services, rateLimit: 6000 });
    const app = express();
    serveApi(app, api);
    server = request(app.use(answerErrors(createLogger('silent'))));
  });

  const client = { address: '192.0.2.1', signal: new AbortController().signal };

  test('keeps an anonymous caller from what @Security guards', async () => {
    await server.get('/v1/notes/private').expect(401);
    await server.get('/v1/notes/private').auth('good', { type: 'bearer' }).expect(200);
  });

  test('gets parameters of the declared types, and every required one', async () => {
    const echo = (query) => server.get(`/v1/notes/echo?${query}`).set('X-Mood', 'calm');
    await echo('count=-1.5&loud=false&sizes=1&sizes=2').expect(200, {
      count: -1.5,
      mood: 'calm',
      loud: false,
      sizes: [1, 2],
    });
    const faultsOf = async (asked) => (await asked.expect(400)).body.errors.map((one) => one.field);
    expect(await faultsOf(server.get('/v1/notes/echo'))).toEqual(['count', 'X-Mood']);
    expect(await faultsOf(echo('count=&loud=yes&sizes=x'))).toEqual(['count', 'loud', 'sizes[0]']);
  });

  test('takes PATCH, with its own headers, forms and body limit', async () => {
    const edit = (text) => server.patch('/v1/notes/7').send({ text });
    await edit('Hi').expect('X-Edited', '7').expect(200, { text: 'Hi' });
    await edit('Hi').accept('text/plain').expect(200, 'Hi\n');
    await edit('Hi').accept('text/csv').expect(200, 'text\nHi\n');
    await edit('x'.repeat(1024)).expect(413, /1 KB/);
    const { content } = spec.paths['/v1/notes/{id}'].patch.responses[200];
    expect(Object.keys(content)).toEqual(['application/json', 'text/plain', 'text/csv']);
  });

  test('answers with the status that it sets, or else the one that it declares', async () => {
    await server.post('/v1/notes').send({ text: 'new' }).expect(201);
    await server.post('/v1/notes').send({ text: 'old' }).expect(200);
  });

  test('takes no Idempotency-Key where its answer holds tokens', () => {
    const namesAt = (path) => spec.paths[path].post.parameters.map(({ name }) => name);
    expect(namesAt('/v1/notes')).toContain('Idempotency-Key');
    expect(namesAt('/v1/notes/secrets')).not.toContain('Idempotency-Key');
  });

  test('may charge more than an allowance holds, which later minutes pay off', async () => {
    await server.post('/v1/notes/secrets?count=500').expect(200);
    const { headers } = await server.post('/v1/notes/secrets?count=1').expect(429);
    expect(Math.ceil(headers['retry-after'] / 60)).toBe(4);
  });

  test('is called by its id, with no request, under the same rules', async () => {
    const edit = (body) => api.call('editNote', client, { parameters: { id: '7' }, body });
    const result = await edit({ text: 'Hi' });
    expect([result.status, api.text(result)]).toEqual([200, 'Hi\n']);
    await expect(edit({ text: 7 })).rejects.toMatchObject({ code: 'invalid-request' });
    await expect(api.call('readPrivate', client)).rejects.toMatchObject({ code: 'unauthorized' });
  });

  test('has its waiting requests counted, and answered when the server stops', async () => {
    const waiting = api.call('waitForNote', client, { parameters: { wait: 25 } });
    await api.call('waitForNote', client);
    expect(api.waiting.size).toBe(1);
    await api.waiting.close();
    expect([(await waiting).answer, api.waiting.size]).toEqual([{ text: 'none' }, 0]);
  });
});

test('the build refuses what Parlor would not carry out, and says why', async () => {
  expect((await build('unsound')).message.split('\n')).toEqual([
    expect.stringMatching(/takeRequest: request must come by @Path/),
    expect.stringMatching(/needScopes: the only security/),
    expect.stringMatching(/hide: @Hidden/),
    expect.stringMatching(/head: the server handles head/),
    expect.stringMatching(/produce: use @Text/),
    expect.stringMatching(/takeDate: at must be a string/),
    expect.stringMatching(/Dated.at: JSON has no Date/),
  ]);
  expect((await build('guarded')).message).toMatch(/GuardedController.guard: @Middlewares/);
}, 120_000);

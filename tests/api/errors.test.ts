import { gzipSync } from 'node:zlib';
import { Kinds } from '../../src/services/kinds/kinds';
import { afterThisTest } from '../support/cleanup';
import { DIVE, movesOf, SEARCH } from '../support/dives';
import { startParlor } from '../support/parlor';
import { connectTo, requestHead } from '../support/raw-http';
import { expectSchema } from '../support/spec';

test.each([
  ['', 'kind', /kind is missing; it must be one of .*pokemon/],
  ['{kind:pokemon}', 'body', /not JSON .*double quotes/],
  [Buffer.from([0x7b, 0xff, 0x7d]), 'body', /not UTF-8/],
  ['null', 'body', /must be a JSON object/],
  ['{"kind":["pokemon"]}', 'kind', /must be one of/],
  ['{"kind":{"toString":1}}', 'kind', /must be one of/],
  ['{"kind":"pokemon","playername":"A"}', 'playername', /the nearest is playerName/],
  ['{"kind":"pokemon","__proto__":{}}', '__proto__', /no field "__proto__"/],
  ['{"kind":"pokemon","maxTurns":"5"}', 'maxTurns', /whole number from 1 to 20000/],
  ['{"kind":"pokemon","label":7}', 'label', /1 to 40 characters/],
  ['{"kind":"pokemon","subnautica":{}}', 'subnautica', /options under "pokemon"/],
  [
    '{"kind":"subnautica","subnautica":{"inventory":[{"material":"Gold","quantity":0.5}]}}',
    'subnautica.inventory[0].quantity',
    /whole number/,
  ],
])('the body %s is refused, naming %s', async (text, field, detail) => {
  const parlor = await startParlor();
  const { body } = await parlor.post('/v1/games', text).expect(400);
  expect(body).toEqual({
    type: 'urn:parlor:problem:invalid-request',
    title: 'Invalid request',
    status: 400,
    code: 'invalid-request',
    detail: expect.stringMatching(detail),
    errors: [{ field, message: body.detail }],
  });
});

test.each([
  ['limit=undefined', 'limit'],
  ['limit=', 'limit'],
  ['limit=0', 'limit'],
  ['limit=1001', 'limit'],
  ['limit=1&limit=2', 'limit'],
  ['cursor=null', 'cursor'],
  ['status=over', 'status'],
  ['label=%00', 'label'],
  ['lmit=5', 'lmit'],
])('the query %s is a 400 that a browser can read', async (query, field) => {
  const player = await (await startParlor()).signUp();
  const { body } = await player
    .get(`/v1/games?${query}`)
    .set('Origin', 'http://localhost:5173')
    .expect('Access-Control-Allow-Origin', '*')
    .expect(400);
  expect(body.errors).toMatchObject([{ field }]);
});

test('every fault of a body is listed', async () => {
  const parlor = await startParlor();
  const { body } = await parlor.post('/v1/games', { seed: true, maxTurns: 0 }).expect(400);
  expect(body.errors.map(({ field }) => field).sort()).toEqual(['kind', 'maxTurns', 'seed']);
});

test('JSON is read whatever its type, and with a byte order mark, but not compressed', async () => {
  const parlor = await startParlor();
  const json = JSON.stringify(DIVE);
  for (const type of ['form', 'text/plain; charset=nonsense', 'application/json']) {
    await parlor.post('/v1/games', `\ufeff${json}`).type(type).expect(201);
  }
  await parlor
    .post('/v1/games', gzipSync(json))
    .set('Content-Encoding', 'gzip')
    .expect(400, /cannot be compressed/);
});

test.each([
  ['get', '/games', 404, 'not-found', undefined],
  ['get', '/v1/games/undefined', 404, 'not-found', undefined],
  ['get', '/v1/games/%E0%A4%A', 400, 'invalid-request', undefined],
  ['put', '/v1/games', 405, 'method-not-allowed', 'POST, GET, HEAD'],
  ['get', '/v1/players', 405, 'method-not-allowed', 'POST'],
  ['post', '/metrics', 405, 'method-not-allowed', 'GET, HEAD'],
])('%s %s is %i', async (method, path, status, code, allowed) => {
  const answer = await (await startParlor()).call(method)(path).expect(status);
  expect(answer.body).toMatchObject({ status, code });
  expect(answer.get('Allow')).toBe(allowed);
});

test('a refused move comes with the legal ones', async () => {
  const parlor = await startParlor();
  const game = await parlor.newGame(DIVE);
  const refusal = async (body) => (await parlor.post(movesOf(game), body)).body;
  const legalMoves = ['search'];
  expect(await refusal({ move: 'fly' })).toMatchObject({ code: 'unknown-move', legalMoves });
  expect(await refusal({ move: 'merge 7 7' })).toMatchObject({ code: 'not-enough', legalMoves });
  await parlor.play(game, 'quit');
  expect(await refusal(SEARCH)).toMatchObject({ status: 409, code: 'game-over', legalMoves: [] });
});

test.each([
  ['another protocol', 'HELLO\r\n\r\n', 400],
  ['a space in the path', requestHead('GET /v1/games?label=a b'), 400],
  ['a URL that is none', requestHead('GET http://[/'), 400],
  ['no Host', 'GET /healthz HTTP/1.1\r\n\r\n', 400],
  ['a length that is no number', requestHead('POST /v1/games', 'Content-Length: many'), 400],
  ['a broken chunk', `${requestHead('POST /v1/games', 'Transfer-Encoding: chunked')}zz\r\n`, 400],
  ['huge headers', requestHead('GET /healthz', `Cookie: ${'x'.repeat(17_000)}`), 413],
])('HTTP with %s gets a problem document', async (_name, text, status) => {
  const parlor = await startParlor();
  const connection = await connectTo(parlor.url);
  connection.write(text);
  const answer = await connection.closed;
  expect(answer).toMatchObject({ status, type: 'application/problem+json', body: { status } });
  expectSchema('ProblemDocument', answer.body);
  await parlor.get('/healthz').expect(200);
});

test.each([
  'GET /healthz HTTP/1.0\r\n\r\n',
  requestHead('GET /healthz', 'Expect: wonders', 'Connection: close'),
  requestHead('GET /healthz', 'Upgrade: h2c', 'Connection: Upgrade, close'),
])('unusual HTTP is served: %j', async (text) => {
  const connection = await connectTo((await startParlor()).url);
  connection.write(text);
  expect(await connection.closed).toMatchObject({ status: 200, body: { status: 'ok' } });
});

test('a bug is a 500 that tells the log what it keeps from the client', async () => {
  const bug = jest.spyOn(Kinds.prototype, 'list').mockImplementation(() => {
    throw new TypeError('a slip in /srv/parlor');
  });
  afterThisTest(() => bug.mockRestore());
  const lines = [];
  const logStream = { write: (line) => lines.push(JSON.parse(line)) };
  const { url } = await startParlor({ logLevel: 'error', logStream });

  const answer = await fetch(`${url}/v1/kinds`);
  const body = await answer.json();
  expect(body).toMatchObject({ status: 500, code: 'internal-error' });
  expect(JSON.stringify(body)).not.toContain('slip');
  expect(lines).toMatchObject([
    { requestId: answer.headers.get('X-Request-Id'), err: { message: 'a slip in /srv/parlor' } },
  ]);
});

test.each(['/docs/index.html', '/docs/package.json'])(
  '%s is not part of the manual',
  async (path) => {
    await (await startParlor()).get(path).expect(404);
  },
);

test('an error never quotes half of a surrogate pair', async () => {
  const server = await startParlor();
  const { id } = await server.newGame({ kind: 'subnautica' });
  for (const [path, body] of [
    [`games/${id}/moves`, { move: '\ud83d' }],
    [`games/${id}/moves/batch`, { moves: ['merge \ud83d + 1'] }],
    ['games', { kind: 'pokemon', '\ud83d': 1 }],
    ['games', { kind: 'pokemon', pokemon: { starter: '\ud83d' } }],
  ]) {
    const { text } = await server.post(`/v1/${path}`, body);
    expect(text).toContain('detail');
    expect(text).not.toContain('\\ud83d');
  }
});

test('a material with a huge name is refused before it is looked for', async () => {
  const path = `/v1/recipe-books/default/materials/${'x'.repeat(201)}`;
  await (await startParlor()).get(path).expect(400);
});

import { DIVE } from '../support/dives';
import { startParlor } from '../support/parlor';

const ORIGIN = 'https://class.example';
const ALLOWED = 'Access-Control-Allow-Origin';

test('a preflight lets a page send a token and a key, and costs no allowance', async () => {
  const parlor = await startParlor({ rateLimit: 1, requireAuth: true, trustProxy: 1 });
  const headers = 'authorization,content-type,idempotency-key';
  await parlor
    .call('options')('/v1/divers/any')
    .set({ Origin: ORIGIN, 'Access-Control-Request-Method': 'PUT' })
    .set('Access-Control-Request-Headers', headers)
    .expect(ALLOWED, '*')
    .expect('Access-Control-Allow-Methods', /PUT,PATCH,DELETE/)
    .expect('Access-Control-Allow-Headers', headers)
    .expect(204);
  await parlor.get('/v1/kinds').expect(200);
});

test('a page can read every answer, with the headers that matter', async () => {
  const parlor = await startParlor({ rateLimit: 4, corsOrigins: [ORIGIN] });
  for (const [send, status] of [
    [() => parlor.post('/v1/games', DIVE), 201],
    [() => parlor.post('/v1/games', '{'), 400],
    [() => parlor.get('/v1/games'), 401],
    [() => parlor.get('/nowhere'), 404],
    [() => parlor.put('/v1/games'), 405],
    [() => parlor.post('/v1/games', ' '.repeat(300_000)), 413],
    [() => parlor.get('/v1/kinds'), 429],
  ]) {
    const answer = await send().set('Origin', ORIGIN).expect(ALLOWED, ORIGIN).expect(status);
    expect(answer.get('Access-Control-Expose-Headers').split(',')).toEqual(
      expect.arrayContaining(['Location', 'ETag', 'Retry-After', 'Idempotent-Replayed']),
    );
  }
});

test('an origin that is not listed gets no leave, and caches are told so', async () => {
  const parlor = await startParlor({ corsOrigins: [ORIGIN], trustProxy: 1 });
  const answer = await parlor.get('/v1/kinds').set('Origin', `${ORIGIN}.other.example`);
  expect(answer.get(ALLOWED)).toBeUndefined();
  expect(answer.get('Vary')).toBe('Origin, Accept');
});

test('security headers are set, but none that breaks the manual over plain HTTP', async () => {
  const { headers } = await (await startParlor()).get('/docs/').expect(200);
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(headers['referrer-policy']).toBe('no-referrer');
  expect(headers['content-security-policy']).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers).not.toHaveProperty('strict-transport-security');
  expect(headers).not.toHaveProperty('x-powered-by');
});

describe('a server on loopback with no proxy', () => {
  const FOREIGN = [
    { Origin: ORIGIN },
    { Origin: 'null' },
    { Origin: 'http://localhost.class.example' },
    { Origin: 'http://127.0.0.1.class.example' },
    { Host: 'class.example:3000' },
    { Host: 'localhost.class.example' },
  ];

  test.each(FOREIGN)('refuses %j, and names the setting in the log too', async (headers) => {
    const lines = [];
    const logStream = { write: (line) => lines.push(JSON.parse(line).msg) };
    const parlor = await startParlor({ logLevel: 'warn', logStream });
    const { body } = await parlor.post('/v1/games', DIVE).set(headers).expect(403);
    expect(body.detail).toContain('CORS_ORIGINS');
    expect(lines).toEqual([body.detail]);
    for (const path of ['/', '/metrics', '/v1/tables']) {
      await parlor.get(path).set(headers).expect(403);
    }
    expect((await parlor.get('/metrics')).text).not.toContain('outcome="started"');
  });

  test('serves the pages of any port of this machine', async () => {
    const parlor = await startParlor();
    for (const host of ['localhost:5173', '127.0.0.1', '[::1]:8080', 'game.localhost:80']) {
      const headers = { Origin: `http://${host}`, Host: host };
      await parlor.get('/v1/kinds').set(headers).expect(ALLOWED, '*').expect(200);
    }
  });

  test('serves a site that is named, and no other', async () => {
    const parlor = await startParlor({ corsOrigins: [ORIGIN] });
    await parlor.get('/v1/kinds').set({ Origin: ORIGIN, Host: 'class.example' }).expect(200);
    await parlor.get('/v1/kinds').set({ Origin: 'http://class.example' }).expect(403);
    await parlor.get('/v1/kinds').set({ Host: 'other.example' }).expect(403);
  });

  test.each([{ corsOrigins: ['*'] }, { trustProxy: 1 }])('serves all with %j', async (options) => {
    const parlor = await startParlor(options);
    for (const headers of FOREIGN) await parlor.get('/v1/kinds').set(headers).expect(200);
  });
});

const assert = require('node:assert/strict');
const { test } = require('node:test');
const { createApp, readSpec } = require('parlor-server');
const { winAGame } = require('./win.cjs');

test('createApp works under supertest from CommonJS', async (t) => {
  const { app, close } = await createApp({ databaseUrl: ':memory:' });
  t.after(close);
  await winAGame(app);
});

test('the spec is exported as a file and by a function', () => {
  assert.ok(readSpec().paths['/v1/games']);
  assert.deepEqual(require('parlor-server/openapi.json'), readSpec());
});

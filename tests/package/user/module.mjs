import { test } from 'node:test';
import { createApp } from 'parlor-server';
import { winAGame } from './win.cjs';

test('createApp works under supertest from an ES module', async (t) => {
  const { app, close } = await createApp({ databaseUrl: ':memory:' });
  t.after(close);
  await winAGame(app);
});

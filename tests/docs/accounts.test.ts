import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import request from 'supertest';
import { createApp } from '../../src';
import { afterThisTest } from '../support/cleanup';

const page = readFileSync(join(__dirname, '../../docs/shipping.md'), 'utf8');
const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

test('the session cookie example signs a user in to Parlor', async () => {
  const site = express();
  const listening = new Promise((listen) => Object.assign(site, { listen }));
  const modules = {
    express: Object.assign(() => site, { json: express.json }),
    './users': { checkPassword: (_, password) => password === 'right' && { id: 7, name: 'Ada' } },
    'parlor-server': {
      async createApp(options) {
        const parlor = await createApp({ ...options, databaseUrl: ':memory:' });
        afterThisTest(parlor.close);
        return parlor;
      },
    },
  };
  const code = examples.find((one) => one.includes('authenticate'));
  new Function('require', code)((name) => modules[name] ?? require(name));
  await listening;

  const logIn = (password) => request(site).post('/login').send({ email: 'ada', password });
  await logIn('wrong').expect(401);
  const [cookie] = (await logIn('right').expect(204)).headers['set-cookie'][0].split(';');
  const me = (cookies) => request(site).get('/v1/players/me').set('Cookie', cookies);
  expect((await me(`theme=dark; ${cookie}`)).body).toMatchObject({ name: 'Ada', accountId: '7' });
  await me('session=forged').expect(401);
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { scratchFolder } from '../support/cleanup';
import { freshSqliteFile } from '../support/databases';
import { DIVE, times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { runParlor, spawnServer } from '../support/processes';

async function expectRefusal(env, line, args = []) {
  const run = runParlor(['serve', ...args], { env: { PORT: '0', ...env } });
  expect(await run.exited).toBe(1);
  expect(run.stderr.split('\n')).toEqual([expect.stringMatching(line), '']);
  expect(run.stdout).toBe('');
}

test.each([
  ['PORT', '65536', 'a whole number from 0 to 65535'],
  ['HOST', '', 'given, or left unset'],
  ['DATABASE_URL', ' ', 'given, or left unset'],
  ['CORS_ORIGINS', 'class.example', 'origins such as https://'],
  ['TRUST_PROXY', 'nginx', 'a number of proxies'],
  ['TRUST_PROXY', '10.0.0.0/33', 'a number of proxies'],
  ['RATE_LIMIT', '-1', 'a whole number from 0'],
  ['REQUIRE_AUTH', 'maybe', 'true or false'],
  ['GAME_TTL_DAYS', '0', 'above 0, or never'],
  ['HOOK_TIMEOUT', '2s', 'a number of seconds'],
  ['REQUEST_TIMEOUT', '30s', 'a whole number from 1 to 3600'],
  ['KEEP_ALIVE_TIMEOUT', '0', 'a whole number from 1 to 86400'],
  ['SIGNUP', 'close', 'open, closed'],
  ['LOG_LEVEL', 'loud', 'debug, info, warn'],
])('%s=%s is refused in one line', async (name, value, advice) => {
  await expectRefusal({ [name]: value }, RegExp(`'${value}' from env '${name}'.*${advice}`));
});

test('a port in use is refused in one line, and a flag outranks the environment', async () => {
  const { port } = new URL((await startParlor()).url);
  await expectRefusal({}, `127.0.0.1:${port}: the port is in use`, ['--port', port]);
});

test('a path that cannot be used is refused in one line', async () => {
  const folder = scratchFolder();
  const notes = join(folder, 'notes.txt');
  writeFileSync(notes, 'Feed the kitten.');
  for (const path of [join(notes, 'parlor.db'), folder, notes]) {
    await expectRefusal({ DATABASE_URL: path }, `Cannot open the database ${path}: `);
  }
  await expectRefusal({ CONTENT_DIR: folder }, `no such file.*${folder}`);
  expect(readFileSync(notes, 'utf8')).toBe('Feed the kitten.');
});

test("a newer release's database is refused in one line, and left byte for byte", async () => {
  const folder = scratchFolder();
  const file = join(folder, 'parlor.db');
  await (await startParlor({ databaseUrl: file })).stop();
  new Sqlite(file).exec("INSERT INTO migrations VALUES ('9999-future.sql')").close();
  const before = readFileSync(file);

  await expectRefusal({ DATABASE_URL: file }, /newer release of Parlor.*upgrade Parlor/);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['parlor.db']);
});

test('settings in the environment reach the app', async () => {
  const server = await spawnServer(freshSqliteFile(), {
    CORS_ORIGINS: 'https://a.example, https://B.example/',
    TRUST_PROXY: 'loopback, 10.0.0.0/8, fd00::/64',
    RATE_LIMIT: '1',
    REQUIRE_AUTH: 'true',
    GAME_TTL_DAYS: 'never',
    LOG_LEVEL: 'silent',
    SIGNUP: 'closed',
    KEEP_ALIVE_TIMEOUT: '620',
  });
  const create = (from) => server.post('/v1/games', DIVE).set('X-Forwarded-For', from);
  await create('192.0.2.1')
    .set('Origin', 'https://b.example')
    .expect('Access-Control-Allow-Origin', 'https://b.example')
    .expect(401);
  await create('192.0.2.1').expect(429);
  await create('192.0.2.2').expect(401);
  await server.post('/v1/players', { name: 'Ash' }).expect(403);
  expect((await fetch(`${server.url}/healthz`)).headers.get('Keep-Alive')).toBe('timeout=620');
  await server.kill('SIGTERM');
  expect(server.run.stdout).toBe('');
});

test.each([
  [{ REQUIRE_AUTH: 'false' }, 121],
  [{ TRUST_PROXY: 'true' }, 120],
])('on loopback with %j, %i of 121 may sign up in a minute', async (env, admitted) => {
  const server = await spawnServer(':memory:', env);
  const answers = await times(121, () => server.post('/v1/players', { name: 'Ash' }));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(admitted);
});

import request from 'supertest';
import auction from '../support/auction.js';
import { organise } from '../support/challenges';
import { clientOf } from '../support/client';
import { DIVE, times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { until } from '../support/until';

const SITE = 'https://club.example';
const USERS = {
  ada: { id: 'account-1', name: 'Ada' },
  bo: { id: 2, name: 'Bo' },
  twin: { id: 'account-3', name: 'Ada' },
};

/** The host's own bearer tokens stand for its sessions, so that the usual client can carry one. */
async function start(options = {}) {
  const users = structuredClone(USERS);
  const authenticate = async ({ headers }) => users[headers.authorization?.slice(7)];
  const settings = { games: [auction], authenticate, trustProxy: 1, rateLimit: 0, ...options };
  const parlor = await startParlor(settings);
  const [ada, bo, twin] = Object.keys(users).map((session) => clientOf(parlor.url, session));
  return { parlor, settings, users, ada, bo, twin };
}

const me = async (client) => (await client.get('/v1/players/me').expect(200)).body;
const namesAt = ({ seats }) => seats.map(({ playerName }) => playerName);

test('an account is one player in every process, made at first sight', async () => {
  const { parlor, settings, ada, bo } = await start({ signup: 'closed', requireAuth: true });
  const other = await startParlor({ ...settings, databaseUrl: parlor.databaseUrl });
  const seen = await times(10, (index) => me(index % 2 ? ada : clientOf(other.url, 'ada')));
  expect(new Set(seen.map(({ id }) => id)).size).toBe(1);
  expect([seen[0], await me(bo)]).toMatchObject([
    { name: 'Ada', accountId: 'account-1' },
    { name: 'Bo', accountId: '2' },
  ]);
  const { id } = await ada.newGame(DIVE);
  await bo.get(`/v1/games/${id}`).expect(404);
  await parlor.post('/v1/games', DIVE).expect(401);

  await ada.delete('/v1/players/me').expect(204);
  expect((await me(ada)).id).not.toBe(seen[0].id);
});

test('guests have tokens as before, and an account has none and ignores any', async () => {
  const { parlor } = await start({
    authenticate: ({ headers }) => (headers.cookie === 'session=ada' ? USERS.ada : null),
  });
  const guest = await parlor.signUp('Guest');
  expect(await me(guest)).not.toHaveProperty('accountId');
  await clientOf(parlor.url, 'wrong').get('/v1/kinds').expect(401);
  await guest.get('/v1/players/me').set('Cookie', 'session=ada').expect(200, /"Ada"/);
  await parlor.post('/v1/players/me/token').set('Cookie', 'session=ada').expect(403);
});

test("the name at a table is the account's, and nobody else sees its id", async () => {
  const { parlor, users, ada, bo } = await start();
  const host = await ada.newGame({ kind: 'auction', opponents: ['invite'], playerName: 'Bo' });
  const seat = { invite: host.invites[0].code, playerName: 'Ada' };
  const { body: guest } = await bo.post('/v1/seats', seat).expect(201);
  expect(namesAt(guest)).toEqual(['Ada', 'Bo']);
  const table = await ada.newGame({ kind: 'auction', opponents: ['open'], playerName: 'Cy' });
  expect(table.playerName).toBe('Ada');

  await ada.play(host, 'quit');
  users.ada.name = 'Ada Quill';
  await ada.post(`/v1/games/${host.id}/rematch`).expect(201);
  const { body: again } = await bo.post(`/v1/games/${guest.id}/rematch`).expect(201);
  expect(namesAt(again)).toEqual(['Bo', 'Ada Quill']);
  for (const path of ['games', `games/${guest.id}/replay`, `watch/${host.watchId}`, 'tables']) {
    expect((await bo.get(`/v1/${path}`).expect(200)).text).not.toContain('account-1');
  }
  expect((await parlor.get('/metrics')).text).not.toContain('account-1');
});

test('namesakes both enter a challenge, and its organiser gets no token of theirs', async () => {
  const { ada, bo, twin } = await start();
  const { path, entrants } = await organise(bo, DIVE);
  for (const client of [ada, twin]) await client.post(`${path}/games`, { name: 'Bo' }).expect(201);
  await twin.post(`${path}/games`).expect(200);
  const [first, second] = await entrants();
  expect([first.name, second.name]).toEqual(['Ada', 'Ada (2)']);
  await bo.post(`${path}/entrants/${first.id}/token`).expect(403);
});

test.each([
  [` Ada\n\0Quill `, 'Ada Quill'],
  ['🐙'.repeat(41), '🐙'.repeat(40)],
  ['\u200b', 'Player'],
])('the name %j is fitted to %j', async (given, name) => {
  const { users, ada } = await start();
  users.ada.name = given;
  expect((await me(ada)).name).toBe(name);
});

test("a notice holds the account's id", async () => {
  const notices = [];
  const { ada, bo } = await start({ onNotice: (notice) => void notices.push(notice) });
  const { invites } = await ada.newGame({ kind: 'auction', opponents: ['invite'] });
  await bo.post('/v1/seats', { invite: invites[0].code }).expect(201);
  await until(() => notices.length > 0);
  expect(notices[0].player).toMatchObject({ name: 'Ada', accountId: 'account-1' });
});

test('streams and MCP know the account', async () => {
  const { ada, bo } = await start();
  const call = { name: 'start_game', arguments: DIVE };
  await ada
    .post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params: call })
    .accept('application/json, text/event-stream')
    .expect(200);
  const [{ id }] = (await ada.get('/v1/games')).body.items;
  await bo.get(`/v1/games/${id}/stream`).expect(404);
  await ada.play({ id }, 'quit');
  await ada
    .get(`/v1/games/${id}/stream`)
    .buffer()
    .expect(200, /"endReason":"quit"/);
});

test.each([
  ['throws', () => Promise.reject(new Error('Sessions are down')), 'Sessions are down'],
  ['throws a 404', () => Promise.reject(Object.assign(new Error('No'), { status: 404 })), 'No'],
  ['gives no id', () => ({ name: 'Ada' }), 'authenticate must give'],
  ['gives an empty id', () => ({ id: '', name: 'Ada' }), 'authenticate must give'],
])('where authenticate %s, the response is a 503', async (_, authenticate, cause) => {
  const lines = [];
  const logStream = { write: (line) => lines.push(line) };
  const { parlor } = await start({ authenticate, logStream, logLevel: 'error' });
  expect((await parlor.post('/v1/games', DIVE).expect(503)).text).not.toContain(cause);
  expect(lines).toEqual([expect.stringContaining(cause)]);
  await request(parlor.url).post('/V1/Games').send(DIVE).expect(503);
  await parlor.post('/mcp', {}).expect(503);
  await parlor.get('/healthz').expect(200);
});

test("another site's page may not act, unless it is named", async () => {
  const { parlor, ada } = await start({ corsOrigins: ['*', SITE] });
  const other = 'https://other.example';
  for (const [headers, status] of [
    [{}, 201],
    [{ Origin: parlor.url }, 201],
    [{ Origin: other, 'Sec-Fetch-Site': 'same-origin' }, 201],
    [{ Origin: SITE, 'Sec-Fetch-Site': 'cross-site' }, 201],
    [{ Origin: other, 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{ Origin: 'https://sub.club.example', 'Sec-Fetch-Site': 'same-site' }, 403],
    [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{ Origin: other }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ Origin: 'null' }, 403],
  ]) {
    const sent = ada.post('/v1/games').type('text').send(JSON.stringify(DIVE)).set(headers);
    expect([headers, (await sent).status]).toEqual([headers, status]);
  }
  await ada.post('/mcp', {}).set('Origin', 'http://localhost:1').expect(403);

  const leave = async (origin) => {
    const { headers } = await ada.get('/v1/players/me').set('Origin', origin).expect(200);
    return [headers['access-control-allow-origin'], headers['access-control-allow-credentials']];
  };
  expect([await leave(SITE), await leave(other)]).toEqual([
    [SITE, 'true'],
    ['*', undefined],
  ]);
});

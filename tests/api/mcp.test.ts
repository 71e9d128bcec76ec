import { guess } from '../support/games';
import { kinds } from '../support/kinds';
import { CLIENTS, connectHttp, SHORT_GAME, winByHints } from '../support/mcp';
import { startParlor } from '../support/parlor';

const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
const post = (parlor, body) =>
  parlor.post('/mcp', body).accept('application/json, text/event-stream');

test.each(Object.keys(CLIENTS))('the official client %s wins a game over HTTP', async (name) => {
  const { client, call } = await connectHttp(await startParlor(), CLIENTS[name]);
  const { tools } = await client.listTools();
  expect(tools.map((tool) => tool.name).join(' ')).toBe(
    'list_kinds start_game play get_game get_hint join_game play_challenge get_leaderboard',
  );
  expect(JSON.stringify(tools)).not.toMatch(/\$ref|"format"/);
  await winByHints(call, await call('start_game', SHORT_GAME));
});

test('a start gives the rules and legend, and a turn is short and led by the id', async () => {
  const parlor = await startParlor();
  const { call } = await connectHttp(parlor);
  for (const { kind, rules, legend } of kinds.list().items) {
    const start = await call('start_game', { kind });
    const { id, legalMoves } = start.data;
    for (const words of [rules, ...legend.map(({ meaning }) => meaning)])
      expect(start.text).toContain(words);
    expect(start.text.includes('Glass = Quartz + Quartz')).toBe(kind === 'subnautica');

    const { text, data } = await call('play', { id, moves: [legalMoves[0]] });
    const { events, prompt, [kind]: view, ...summary } = await parlor.fetchGame({ id });
    expect(data).toEqual({ ...summary, applied: 1 });
    expect(text.startsWith(`id: ${id}\nprogress: ${summary.progress}\n`)).toBe(true);
    expect(text.endsWith((await parlor.get(`/v1/games/${id}?format=text`)).text)).toBe(true);
    expect(text.length).toBeLessThan(2500);
  }
});

test('an outside game appears, and a refused move says why and what is legal', async () => {
  const { client, call } = await connectHttp(await startParlor({ games: [guess] }));
  expect((await call('list_kinds')).text).toContain('kind: guess');
  const { properties } = (await client.listTools()).tools[1].inputSchema;
  expect(Object.keys(properties.guess.properties)).toEqual(['max']);

  const { id } = (await call('start_game', { kind: 'guess', guess: { max: 3 }, seed: null })).data;
  const refused = await call('play', { id, moves: ['9'] });
  expect(refused).toMatchObject({ isError: true, data: { refusal: { code: 'out-of-range' } } });
  expect(refused.text).toMatch(/Guess from 1 to 3\.[^]*Moves: 1, 2, 3/);
  await expect(call('dance')).rejects.toThrow('no tool dance');
});

test('refuses just what REST refuses, in the same words', async () => {
  const parlor = await startParlor({ requireAuth: true });
  const [owner, other] = [await parlor.signUp('Ash'), await parlor.signUp('Gary')];
  const { id } = await owner.newGame({ kind: 'pokemon' });
  const challenge = (
    await other.post('/v1/challenges', { title: 'Test', kind: 'pokemon' }).expect(201)
  ).body;
  const round = (await (await connectHttp(owner)).call('play_challenge', { id: challenge.id }))
    .data;
  expect(round).toMatchObject({ challenge: { round: 1 }, playerName: 'Ash' });
  expect(round).not.toHaveProperty('seed');

  const stale = { moves: ['north'], expectedTurn: 4 };
  const stranger = {
    ...parlor,
    token: 'wrong',
    get: (path) => parlor.get(path).auth('wrong', { type: 'bearer' }),
  };
  for (const [client, tool, values, request] of [
    [other, 'get_game', { id }, () => other.get(`/v1/games/${id}`)],
    [stranger, 'list_kinds', {}, () => stranger.get('/v1/kinds')],
    [
      parlor,
      'start_game',
      { kind: 'pokemon' },
      () => parlor.post('/v1/games', { kind: 'pokemon' }),
    ],
    [
      owner,
      'start_game',
      { kind: 'chess', sede: 1 },
      () => owner.post('/v1/games', { kind: 'chess', sede: 1 }),
    ],
    [owner, 'play', { id, ...stale }, () => owner.post(`/v1/games/${id}/moves/batch`, stale)],
    [owner, 'get_game', { id, wait: 61 }, () => owner.get(`/v1/games/${id}?wait=61`)],
    [owner, 'get_hint', { id: round.id }, () => owner.get(`/v1/games/${round.id}/hint`)],
    [owner, 'join_game', { invite: 'x' }, () => owner.post('/v1/seats', { invite: 'x' })],
  ]) {
    const { isError, data } = await (await connectHttp(client)).call(tool, values);
    expect([tool, isError, data]).toEqual([tool, true, (await request()).body]);
  }
  expect(
    (await (await connectHttp(parlor)).call('get_leaderboard', { id: challenge.id })).text,
  ).toContain('Ash');
});

test('shares the rate limit with REST', async () => {
  const parlor = await startParlor({ rateLimit: 2 });
  const { call } = await connectHttp(parlor);
  await parlor.get('/v1/kinds').expect(200);
  expect((await call('list_kinds')).isError).toBe(false);
  expect((await call('list_kinds')).data.code).toBe('rate-limited');
});

test('two agents duel on two servers, and one waits for the other', async () => {
  const parlor = await startParlor();
  const host = await connectHttp(parlor);
  const guest = await connectHttp(await startParlor({ databaseUrl: parlor.databaseUrl }));
  const { text, data } = await host.call('start_game', { kind: 'duel', opponents: ['invite'] });
  const waiting = host.call('get_game', { id: data.id, wait: 25 });
  const joined = await guest.call('join_game', { invite: /^invite: (.*)$/m.exec(text)[1] });
  expect(joined.data.seat).toBe(2);
  expect((await waiting).data.legalMoves).not.toEqual([]);
});

test("a page's origin must be loopback or named, and the endpoint can be turned off", async () => {
  const parlor = await startParlor({ corsOrigins: ['*', 'https://named.example'] });
  for (const [origin, status] of [
    ['https://other.example', 403],
    ['http://localhost.other.example', 403],
    ['null', 403],
    ['http://localhost:6274', 200],
    ['https://named.example', 200],
  ]) {
    expect([origin, (await post(parlor, LIST).set('Origin', origin)).status]).toEqual([
      origin,
      status,
    ]);
  }
  await parlor.get('/mcp').expect(405);
  await post(parlor, { ...LIST, params: { padding: 'x'.repeat(300_000) } }).expect(413);
  await post(await parlor.restart({ mcp: false }), LIST).expect(404);
});

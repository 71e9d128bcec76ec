import { Ajv } from 'ajv';
import { Api } from '../../src/api/api';
import { range } from '../../src/common/lists';
import { afterThisTest } from '../support/cleanup';
import { guess } from '../support/games';
import { kinds } from '../support/kinds';
import { CLIENTS, connectHttp, SHORT_GAME, winByHints } from '../support/mcp';
import { startParlor } from '../support/parlor';

const connectFour = require('../../docs/examples/games/connect-four.js');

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

test('every enum in a tool is of strings, as Gemini requires, and only play is destructive', async () => {
  const { tools } = await (await connectHttp(await startParlor())).client.listTools();
  const enums = JSON.stringify(tools)
    .match(/(?<="enum":)\[.*?\]/g)
    .flatMap((list) => JSON.parse(list));
  expect(enums.filter((value) => typeof value !== 'string')).toEqual([]);
  expect(tools[1].inputSchema.properties.botLevel).toMatchObject({
    type: 'integer',
    minimum: 1,
    maximum: 3,
  });
  expect(tools.filter(({ annotations }) => annotations.destructiveHint)).toMatchObject([
    { name: 'play' },
  ]);
});

test.each(['text', 'data'])('a client that reads only the %s wins, by the board', async (half) => {
  const { call } = await connectHttp(await startParlor({ games: [guess] }));
  const read = async (tool, values) => {
    const { text, data } = await call(tool, values);
    if (half === 'data') return { ...data, rules: data.rulesText, board: data.gameText };
    const field = (name) => new RegExp(`^${name}: (.*)$`, 'm').exec(text)[1];
    return { id: field('id'), status: field('status'), rules: text, board: text };
  };

  let game = await read('start_game', { kind: 'guess', seed: 1 });
  expect(game.rules).toContain(guess.rules);
  for (let turn = 0; turn < 7 && game.status === 'playing'; turn++) {
    const [, low, high] = /Between (\d+) and (\d+)/.exec(game.board).map(Number);
    game = await read('play', { id: game.id, moves: [String((low + high) >> 1)] });
    expect(game.rules ?? '').not.toContain(guess.rules);
  }
  expect(game.status).toBe('won');
  const again = await read('get_game', { id: game.id, include: ['rulesText'] });
  expect(again.rules).toContain(guess.rules);
});

test('a start gives the rules, and a turn is short, led by the id, and tells of every move', async () => {
  const parlor = await startParlor();
  const { call } = await connectHttp(parlor);
  for (const { kind } of kinds.list().items) {
    const start = await call('start_game', { kind });
    const { id, legalMoves, rulesText } = start.data;
    expect(rulesText).toBe((await parlor.get(`/v1/games/${id}?include=rulesText`)).body.rulesText);
    expect(start.text).toContain(rulesText);
    expect(rulesText.includes('Glass = Quartz + Quartz')).toBe(kind === 'subnautica');

    const { text, data } = await call('play', { id, moves: [legalMoves[0]] });
    const { events, prompt, [kind]: view, ...summary } = await parlor.fetchGame({ id });
    const gameText = (await parlor.get(`/v1/games/${id}?format=text`)).text;
    expect(data).toEqual({ ...summary, gameText, applied: 1 });
    expect(text.startsWith(`id: ${id}\nprogress: ${summary.progress}\n`)).toBe(true);
    expect(text.endsWith(gameText)).toBe(true);
    expect(text.length).toBeLessThan(2500);
  }
  const { id } = (await call('start_game', { kind: 'subnautica', seed: 1 })).data;
  const { data } = await call('play', { id, moves: ['search', 'search', 'search'] });
  expect(data.gameText.match(/Found!/g)).toHaveLength(3);
});

test("list_kinds describes a game's options, so start_game's schema is small with any number", async () => {
  const games = range(12).map((index) => ({ ...guess, name: `guess-${index}` }));
  const schemaOf = async ({ client }) =>
    JSON.stringify((await client.listTools()).tools[1].inputSchema);
  const loaded = await connectHttp(await startParlor({ games }));
  const schema = await schemaOf(loaded);
  expect(schema).toBe(await schemaOf(await connectHttp(await startParlor())));
  expect(Buffer.byteLength(schema)).toBeLessThan(5000);

  const { call } = loaded;
  const { text, data } = await call('list_kinds');
  const { optionsSchema } = data.items.find(({ kind }) => kind === 'guess-3');
  expect(optionsSchema.properties.max.maximum).toBe(100);
  expect(text).toContain(`optionsSchema: ${JSON.stringify(optionsSchema)}`);

  const start = { kind: 'guess-3', 'guess-3': { max: 3 } };
  expect(new Ajv().validate(JSON.parse(schema), start)).toBe(true);
  const { id } = (await call('start_game', { ...start, seed: null })).data;
  const refused = await call('play', { id, moves: ['9'] });
  expect(refused).toMatchObject({ isError: true, data: { refusal: { code: 'out-of-range' } } });
  for (const half of [refused.text, refused.data.gameText]) {
    expect(half).toMatch(/Guess from 1 to 3\.[^]*Moves: 1, 2, 3/);
  }
  await expect(call('dance')).rejects.toThrow('no tool dance');
});

test('strangers meet at a table, are found by their turn, and play again', async () => {
  const parlor = await startParlor({ games: [connectFour] });
  const ann = await connectHttp(await parlor.signUp('Ann'));
  const ben = await connectHttp(await parlor.signUp('Ben'));
  const terms = { kind: 'connect-four', opponents: ['open'], hints: false };
  const opened = await ann.call('start_game', terms);
  expect(opened.text).toContain('1 seat to go');
  expect((await ann.call('get_game')).data.detail).toMatch(/no move in any game/);

  const listed = await ben.call('list_kinds');
  const [, table] = /^table: (.*)$/m.exec(listed.text);
  expect(listed.data.tables).toMatchObject([{ watchId: table, freeSeats: 1 }]);
  const joined = await ben.call('join_game', { table });
  const [first, second] = joined.data.seat === 1 ? [ben, ann] : [ann, ben];
  const waiting = second.call('get_game', { wait: 25 });
  const { id } = (await first.call('get_game')).data;
  expect((await first.call('get_hint', { id })).data.code).toBe('no-hint');
  expect((await first.call('play', { id, moves: ['4'] })).text).toMatch(/To move: \w+ \(seat 2\)/);
  const { data } = await waiting;
  expect(data).toMatchObject({ seat: 2, turn: 1, alsoMyTurn: [] });

  await second.call('play', { id: data.id, moves: ['quit'] });
  const offer = await first.call('join_game', { rematch: id });
  expect(offer.data).toMatchObject({ isWaiting: true, rulesText: expect.any(String) });
  expect((await second.call('get_game', { id: data.id })).text).toMatch(/Asked for a rematch/);
  expect((await second.call('join_game', { rematch: data.id, table })).isError).toBe(true);
  const next = await second.call('join_game', { rematch: data.id });
  expect(next.data).toMatchObject({ watchId: offer.data.watchId, seat: 1 });

  const alone = await ann.call('start_game', { kind: 'connect-four', seat: 2, botLevel: 1 });
  expect(alone.data).toMatchObject({ seat: 2, botLevel: 1, turn: 1 });
});

test('play_challenge enters a league, and get_game waits for the opponent', async () => {
  const parlor = await startParlor({ games: [connectFour] });
  const terms = { title: 'League', kind: 'connect-four', rounds: 1 };
  const { id } = (await (await parlor.signUp()).post('/v1/challenges', terms).expect(201)).body;
  const enter = async (name) => {
    const { call } = await connectHttp(await parlor.signUp(name));
    const start = await call('play_challenge', { id });
    expect(start.text).toContain('moveSeconds: 300');
    let game = start.data;
    while (game.status === 'playing') {
      const [tool, values] = game.legalMoves.length
        ? ['play', { moves: [String(game.seat)] }]
        : ['get_game', { wait: 25 }];
      game = (await call(tool, { id: game.id, ...values })).data;
    }
    expect((await call('play_challenge', { id })).data.code).toBe('challenge-complete');
    return { ...game, call };
  };
  const games = await Promise.all(['Ann', 'Ben'].map(enter));
  const { playerName, call } = games.find(({ status }) => status === 'won');
  const { items } = (await call('get_leaderboard', { id })).data;
  expect(items).toMatchObject([{ name: playerName, points: 1 }, { points: 0 }]);
});

test('a wait of 60 is taken, and cut to what a client will sit through', async () => {
  const parlor = await startParlor();
  const { call } = await connectHttp(parlor);
  const { id } = await parlor.newGame({ kind: 'subnautica' });
  const perform = jest.spyOn(Api.prototype, 'perform');
  afterThisTest(() => perform.mockRestore());
  expect((await call('get_game', { id, wait: 60 })).isError).toBe(false);
  expect(perform.mock.calls.map(([, , input]) => input.parameters.wait)).toEqual([49]);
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

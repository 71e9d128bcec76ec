import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import request from 'supertest';
import { createApp } from '../../src';
import auction from '../support/auction.js';
import { organise } from '../support/challenges';
import { scratchFolder } from '../support/cleanup';
import { DIVE, movesOf, SEARCH } from '../support/dives';
import { startParlor } from '../support/parlor';
import { connectTo, requestHead } from '../support/raw-http';

const games = [auction];
const kindsOf = async (parlor) =>
  (await parlor.get('/v1/kinds')).body.items.map(({ kind }) => kind);
const refusalOf = (options) => expect(createApp({ databaseUrl: ':memory:', ...options })).rejects;

describe('kinds', () => {
  test('are offered in the order given, and by default your own come first', async () => {
    const parlor = await startParlor({ games });
    expect((await kindsOf(parlor)).slice(0, 2)).toEqual(['auction', 'robotfindskitten']);
    const kinds = ['duel', 'auction'];
    expect(await kindsOf(await parlor.restart({ kinds }))).toEqual(kinds);
    await refusalOf({ kinds: ['duet'] }).toThrow(/no game "duet".*choose from.*duel/);
    await refusalOf({ kinds: [] }).toThrow('one name or more');
  });

  test.each([
    ['auction', []],
    ['pokemon', ['/v1/species', '/v1/type-chart']],
    ['robotfindskitten', ['/v1/item-banks/{id}']],
    ['subnautica', ['/v1/recipe-books/{id}']],
  ])('with only %s, the rest are gone from the routes, specs and MCP', async (kind, kept) => {
    const parlor = await startParlor({ games, kinds: [kind] });
    const own = ['/v1/species', '/v1/type-chart', '/v1/item-banks/{id}', '/v1/recipe-books/{id}'];
    for (const path of own) {
      await request(parlor.url)
        .get(path.replace('{id}', 'default'))
        .expect(kept.includes(path) ? 200 : 404);
    }
    for (const name of ['/openapi.json', '/openapi.client.json']) {
      const { body: spec, text } = await parlor.get(name).expect(200);
      const { schemas } = spec.components;
      expect(own.filter((path) => path in spec.paths)).toEqual(kept);
      expect(JSON.stringify(schemas.NewGame)).toContain(`"${kind}"`);
      expect(text.includes('"subnautica"')).toBe(kind === 'subnautica');
      expect(text).not.toMatch(/DuelView|"duel"/);
      const references = text.match(/(?<=#\/components\/schemas\/)\w+/g);
      expect(references.filter((one) => !(one in schemas))).toEqual([]);
    }
    const { text } = await parlor
      .post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'list_kinds' } })
      .accept('application/json, text/event-stream');
    expect([text.includes(kind), text.includes('duel')]).toEqual([true, false]);
    await parlor.newGame({ kind });
  });

  test('that are left out cannot be started, but their stored games play on', async () => {
    const parlor = await startParlor({ games });
    const [dive, bids] = [await parlor.newGame(DIVE), await parlor.newGame({ kind: 'auction' })];
    const replay = (await parlor.get(`/v1/games/${dive.id}/replay`)).body;
    const organiser = await parlor.signUp();
    const { path } = await organise(organiser, DIVE);

    const server = request((await parlor.restart({ kinds: ['duel'] })).url);
    const post = (to, body?) =>
      server.post(to).auth(organiser.token, { type: 'bearer' }).send(body);
    await post('/v1/games', DIVE).expect(400, /duel/);
    await post('/v1/games', { kind: 'auction' }).expect(400);
    await post('/v1/challenges', { title: 'A', ...DIVE }).expect(400);
    await post('/v1/replays', replay).expect(400);
    await post(`${path}/games`).expect(409, /no longer starts/);

    await post(`${movesOf(dive)}?format=text`, SEARCH).expect(200, /Depth/i);
    await post(movesOf(bids), { move: '9' }).expect(200, /"status":"won"/);
    await post(`/v1/games/${bids.id}/rematch`).expect(409, /no-rematch/);
  });
});

test('the title names both pages and both specs, as text', async () => {
  const title = "Tom & Jerry's $& </title>";
  const parlor = await startParlor({ title });
  const escaped = "<title>Tom &#38; Jerry's $&#38; &#60;/title&#62;";
  for (const path of ['/', '/index.html', '/docs/']) {
    expect((await parlor.get(path)).text).toContain(escaped);
  }
  for (const path of ['/openapi.json', '/openapi.client.json']) {
    expect((await parlor.get(path)).body.info.title).toBe(title);
  }
});

describe('a frontend', () => {
  const SHADOWS = ['v1/kinds', 'v1/later', 'mcp', 'docs/index.html', 'play/index.html', 'metrics'];
  SHADOWS.push('healthz', 'readyz', 'client.js', 'openapi.json', 'openapi.client.json');

  async function start() {
    const project = scratchFolder();
    const frontend = join(project, 'public');
    const files = ['index.html', 'icon.svg', 'é 1%.js', 'about/index.html', '.env', '.git/config'];
    for (const name of [...files, ...SHADOWS, '../private.txt']) {
      mkdirSync(dirname(join(frontend, name)), { recursive: true });
      writeFileSync(join(frontend, name), `my ${name}`);
    }
    symlinkSync('../private.txt', join(frontend, 'link.txt'));
    symlinkSync('..', join(frontend, 'up'));
    symlinkSync('.env', join(frontend, 'env.txt'));
    symlinkSync('index.html', join(frontend, 'home.html'));
    const { url } = await startParlor({ frontend });
    return { url, project, server: request(url) };
  }

  test('is served at the root with no policy, and the play page at /play/', async () => {
    const { server } = await start();
    const { headers } = await server.get('/').expect(200, 'my index.html');
    expect(headers).not.toHaveProperty('content-security-policy');
    await server.get('/home.html').expect(200, 'my index.html');
    await server.get(encodeURI('/é 1%.js')).expect('Content-Type', /javascript/);
    expect(`${(await server.get('/icon.svg')).body}`).toBe('my icon.svg');
    await server.get('/about?a=b').expect('Location', './about/?a=b');
    await server.get('/about/').expect(200, 'my about/index.html');
    await server.get('/play').expect('Location', './play/');
    await server.get('/play/').expect('Content-Security-Policy', /script-src/);
    await server.get('/play/parlor.js').expect(200);
    await server.get('/docs/').expect(200, /\.\.\/play\/docs\.js/);
  });

  test('shadows nothing of the API', async () => {
    const { server } = await start();
    for (const name of SHADOWS) {
      expect(`${name} ${(await server.get(`/${name}`)).text}`).not.toContain(`my ${name}`);
    }
  });

  test('gives no dotfile and nothing outside its folder', async () => {
    const { url } = await start();
    const hidden = ['.env', '%2eenv', '.git/config', 'env.txt', 'link.txt', 'up/private.txt'];
    const outside = ['../private.txt', '%2e%2e%2fprivate.txt', '..%5cprivate.txt', 'a%00', '%zz'];
    for (const path of [...hidden, ...outside]) {
      const socket = await connectTo(url);
      socket.write(requestHead(`GET /${path}`, 'Connection: close'));
      expect([path, (await socket.closed).status]).toEqual([path, path === '%zz' ? 400 : 404]);
    }
  });

  test('must be a folder that does not hold the database', async () => {
    const frontend = scratchFolder();
    await refusalOf({ frontend: join(frontend, 'none') }).toThrow('is not a folder');
    const databaseUrl = join(frontend, 'data/parlor.db');
    await refusalOf({ frontend, databaseUrl }).toThrow('holds the database');
  });
});

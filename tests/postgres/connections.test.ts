import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Client } from 'pg';
import { openStore } from '../../src/store/open';
import { afterThisTest } from '../support/cleanup';
import { describeOnPostgres, freshDatabase } from '../support/databases';
import { DIVE, times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { runParlor, spawnServer } from '../support/processes';
import { advance, aGame } from '../support/records';
import { until } from '../support/until';

async function open(url) {
  const store = await openStore(url);
  afterThisTest(() => store.close());
  return store;
}

/** A way to the database whose open connections can be made to drop everything, and never close. */
async function unreliableRoute(databaseUrl, firstDelayMs = 0) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const links = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) socket.on('error', () => {});
    setTimeout(() => near.pipe(far).pipe(near), links.length === 0 ? firstDelayMs : 0);
    links.push([near, far]);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  afterThisTest(() => {
    for (const socket of links.flat()) socket.destroy();
    relay.close();
  });
  url.host = `127.0.0.1:${relay.address().port}`;
  return { url: url.href, fallSilent: () => links.flat().forEach((socket) => socket.unpipe()) };
}

describeOnPostgres('connections that die in silence', () => {
  test('are noticed, and watchers hear of moves again', async () => {
    const url = await freshDatabase();
    const route = await unreliableRoute(url);
    const [writer, watcher] = [await open(url), await open(route.url)];
    const game = aGame();
    let wakes = 0;
    watcher.watch(game.header.watchId, () => wakes++);
    await writer.commit([{ type: 'addGame', game, turns: [] }]);
    // A store wakes everyone whenever it starts to listen.
    await until(() => wakes === 1);

    route.fallSilent();
    await until(() => wakes === 2);
    await writer.commit([advance(game)]);
    await until(() => wakes === 3);
  });

  test('do not keep a server from stopping', async () => {
    const route = await unreliableRoute(await freshDatabase());
    const server = await spawnServer(route.url);
    await server.newGame(DIVE);
    route.fallSilent();
    expect(await server.kill('SIGTERM')).toBe(0);
  });
});

describeOnPostgres("the URL's connect_timeout", () => {
  const slowUrl = async (ms, seconds) =>
    `${(await unreliableRoute(await freshDatabase(), ms)).url}&connect_timeout=${seconds}`;

  test('waits for a database that is waking up', async () => {
    const urls = [await slowUrl(3500, 30), await slowUrl(3500, 0)];
    const stores = await Promise.all(urls.map(open));
    for (const store of stores) expect(await store.findGame('none')).toBeUndefined();
  });

  test('gives up at its limit, and must be a number', async () => {
    await expect(openStore(await slowUrl(2500, 1))).rejects.toThrow(/timeout/);
    await expect(openStore(await slowUrl(0, '5s'))).rejects.toThrow('whole number of seconds');
  });
});

describeOnPostgres('a database with a stricter default isolation', () => {
  test.each(['repeatable\\ read', 'serializable'])(
    '%s starts and pairs as usual',
    async (level) => {
      const url = new URL(await freshDatabase());
      const options = `${url.searchParams.get('options')} -c default_transaction_isolation=${level}`;
      url.searchParams.set('options', options);
      const servers = await times(2, () => startParlor({ databaseUrl: url.href }));
      for (let pair = 0; pair < 15; pair++) {
        const request = { kind: 'duel', opponents: ['open'] };
        const games = await Promise.all(servers.map((server) => server.newGame(request)));
        expect(games[0].watchId).toBe(games[1].watchId);
      }
    },
  );
});

describeOnPostgres('writes that share a transaction', () => {
  let url, store, games;

  beforeEach(async () => {
    url = await freshDatabase();
    store = await open(url);
    games = Array.from({ length: 20 }, () => aGame());
    await store.commit(games.map((game) => ({ type: 'addGame', game, turns: [] })));
  });

  test('do not wait for a row that only one of them needs', async () => {
    const other = new Client(url);
    await other.connect();
    afterThisTest(() => other.end());
    await other.query('BEGIN');
    await other.query('SELECT FROM games WHERE id = $1 FOR UPDATE', [games[0].header.id]);

    const [blocked, ...free] = games.map((game) => store.commit([advance(game)]));
    expect(new Set(await Promise.all(free))).toEqual(new Set(['committed']));
    await other.query('ROLLBACK');
    expect(await blocked).toBe('committed');
  });

  test('give each game one winner where two processes take them in opposite orders', async () => {
    const other = await open(url);
    const [forward, backward] = await Promise.all([
      times(20, (i) => store.commit([advance(games[i])])),
      times(20, (i) => other.commit([advance(games[19 - i])])),
    ]);
    for (const [i, result] of forward.entries()) {
      expect([result, backward[19 - i]].sort()).toEqual(['committed', 'conflict']);
    }
  });

  test('and reads that share a round trip fail alone', async () => {
    const [spoilt, sound] = await Promise.allSettled([
      store.findGame('no text holds \0'),
      store.findGame(games[0].header.id),
    ]);
    expect([spoilt.status, sound.value]).toEqual(['rejected', games[0]]);
  });
});

const folder = process.env.TEST_PG_DATA;
(folder ? describe : describe.skip)('a server with a self-signed certificate', () => {
  const certificate = () => `sslrootcert=${join(folder, 'server.crt')}`;

  test.each([
    ['sslmode=require', /self-signed.*sslmode=verify-full&sslrootcert=FILE.*sslmode=no-verify/],
    ['sslrootcert=system', /sslrootcert=system is not supported.*write sslmode=verify-full/],
  ])('refuses %s in one line that says what to write', async (query, advice) => {
    const env = { PORT: '0', DATABASE_URL: `${await freshDatabase()}&${query}` };
    const run = runParlor(['serve'], { env });
    expect(await run.exited).toBe(1);
    expect(run.stderr.split('\n')).toEqual([expect.stringMatching(advice), '']);
  });

  test('takes what that line advises', async () => {
    const url = await freshDatabase();
    const checked = `${url}&sslmode=verify-full&${certificate()}`;
    await expect(openStore(checked)).rejects.toThrow('for another host name');
    await (await open(checked.replace('127.0.0.1', 'localhost'))).ping();
    await (await open(`${url}&sslmode=no-verify`)).ping();
  });
});

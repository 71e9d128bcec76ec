import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { connect } from '../../src/client';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { movesOf } from '../support/play';
import { spawnServer } from '../support/processes';
import { proxyTo } from '../support/proxy';
import { refusingUrl } from '../support/raw-http';
import { until } from '../support/until';

/** From the package's own folder, where its name leads to its `exports`. */
const node = async (type, code) => {
  const options = { cwd: join(__dirname, '../..'), timeout: 60_000 };
  const args = [`--input-type=${type}`, '--eval', code];
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
};

test('across three kills of the server, no move is lost or played twice, and no event', async () => {
  const database = join(scratchFolder(), 'parlor.db');
  let server = await spawnServer(database);
  const proxy = await proxyTo(server.url);
  const parlor = connect(proxy.url);
  await parlor.signUp('Mina');
  const game = await parlor.start({ kind: 'robotfindskitten', seed: 1 });
  const watched = await parlor.watch(game.state.watchId);
  const heard = [game, watched].map((one) => {
    const events = [];
    afterThisTest(one.subscribe((_state, news) => events.push(...news)));
    return events;
  });

  const moves = Array(50).fill(['up', 'right', 'down', 'left']).flat();
  const played = Promise.all(moves.map((move) => game.move(move)));
  for (const turn of [20, 80, 140]) {
    await until(() => game.state.turn >= turn);
    await server.kill('SIGKILL');
    await until(() => !game.isConnected);
    server = await spawnServer(database);
    proxy.target = server.url;
  }
  await played;
  await until(() => watched.state.turn === moves.length);
  const params = { path: { id: game.state.id }, query: { limit: 1000 } };
  const { items } = (await parlor.api.GET('/v1/games/{id}/moves', { params })).data;
  expect(items.map(({ move }) => move)).toEqual(moves);
  for (const events of heard) {
    await until(() => events.at(-1).turn === moves.length);
    expect(events.filter(({ turn }) => turn > 0)).toEqual(items.flatMap(({ events }) => events));
  }
});

test.each([429, 503])('after a %i, it waits for Retry-After', async (status) => {
  const server = await startParlor();
  const proxy = await proxyTo(server.url);
  const game = await connect(proxy.url).start({ kind: 'subnautica' });
  proxy.next(/moves/, [status, { 'Retry-After': '1' }]);
  await game.move('search');
  const [refused, accepted] = proxy.sent(/moves/);
  expect(accepted.at - refused.at).toBeGreaterThanOrEqual(1000);
  expect(await movesOf(server, game.state.id)).toEqual(['search']);
});

test('a response that never comes is asked for again', async () => {
  const server = await startParlor();
  const proxy = await proxyTo(server.url);
  const game = await connect(proxy.url).start({ kind: 'subnautica' });
  proxy.next(/moves/, new Promise(() => {}));
  expect((await game.move('search')).turn).toBe(1);
  expect(await movesOf(server, game.state.id)).toEqual(['search']);
});

test('an address at which nothing listens is named', async () => {
  const url = await refusingUrl((await startParlor()).url);
  await expect(connect(url).signUp('Mina')).rejects.toThrow(`Cannot reach ${url} (ECONNREFUSED)`);
});

test.each([
  ['module', "import { connect } from 'parlor-server/client';"],
  ['commonjs', "const { connect } = require('parlor-server/client');"],
])('as a %s, it leaves nothing that keeps Node alive', async (type, load) => {
  const { url } = await startParlor();
  const code = `${load}
    (async () => {
      const parlor = connect('${url}');
      await parlor.signUp('Mina');
      const stops = [parlor.subscribe(() => {})];
      const host = await parlor.start({ kind: 'duel', opponents: ['invite'] });
      stops.push(host.subscribe(() => {}), (await parlor.watch(host.state.watchId)).subscribe(() => {}));
      const waiting = host.myTurn();
      await connect('${url}').join({ invite: host.state.invites[0].code });
      await host.move((await waiting).legalMoves[0]);
      for (const stop of stops) stop();
      const solo = await parlor.start({ kind: 'subnautica' });
      solo.subscribe(() => {});
      await solo.move('quit');
      setTimeout(() => console.log('Still alive:', process.getActiveResourcesInfo()), 3000).unref();
      console.log(host.state.turn);
    })();`;
  expect(await node(type, code)).toBe('1\n');
});

test('it loads none of the server, and /client.js is under 12 KB gzipped', async () => {
  const code = `require('parlor-server/client'); console.log(Object.keys(require.cache).join('\\n'))`;
  const files = (await node('commonjs', code)).trim().split('\n');
  const isOwn = (file) => /dist\/client\/|\/(openapi-fetch|eventsource-parser)\//.test(file);
  expect(files.filter((file) => !isOwn(file))).toEqual([]);

  const response = await fetch(`${(await startParlor()).url}/client.js`);
  expect(response.headers.get('Content-Type')).toMatch(/^text\/javascript/);
  expect(gzipSync(await response.text()).length).toBeLessThan(12_000);
});

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { clientOf } from '../support/client';
import { freshSqliteFile } from '../support/databases';
import { checkedTurn, DIVE, movesOf, SEARCH } from '../support/dives';
import { startParlor } from '../support/parlor';
import { CLI, runParlor, spawnServer } from '../support/processes';
import { connectTo, requestHead } from '../support/raw-http';
import { until } from '../support/until';

test('by default it keeps its games under the working folder, and stays on loopback', async () => {
  const cwd = scratchFolder();
  const run = runParlor(['serve', '--port', '0'], { cwd });
  await until(() => run.stderr.includes('Docs: http://127.0.0.1:'));
  expect(readdirSync(join(cwd, 'data'))).toContain('parlor.db');
  const [url] = /http:[^ ]+:\d+/.exec(run.stderr);
  expect(run.stderr.split('\n  ')).toEqual([
    'Parlor is running.',
    `Play: ${url}/`,
    `Docs: ${url}/docs/ (Swagger UI)`,
    `Spec: ${url}/openapi.json (OpenAPI)`,
    `Data: ${join(realpathSync(cwd), 'data', 'parlor.db')} (SQLite)\n`,
  ]);
});

test('standard output carries JSON lines and nothing else', async () => {
  const server = await spawnServer(':memory:');
  await server.newGame(DIVE);
  await server.kill('SIGTERM');
  expect(JSON.parse(server.run.stdout)).toMatchObject({ route: '/v1/games', status: 201 });
});

test.each(['SIGTERM', 'SIGINT'])('%s finishes what is in flight, and closes up', async (signal) => {
  const file = freshSqliteFile();
  const server = await spawnServer(file);
  const game = await server.newGame(DIVE);
  const body = JSON.stringify(SEARCH);
  const [unused, stream, moving] = [
    await connectTo(server.url),
    await connectTo(server.url),
    await connectTo(server.url),
  ];
  stream.write(requestHead(`GET /v1/watch/${game.watchId}/stream`));
  moving.write(
    requestHead(`POST ${movesOf(game)}`, `Content-Length: ${body.length}`, 'Expect: 100-continue'),
  );
  await until(() => stream.received.includes('\ndata: {') && moving.received);

  const exited = server.kill(signal);
  // Had these two been left to the deadline, the move would have been cut off with them.
  await Promise.all([unused.closed, stream.closed]);
  await expect(server.get('/healthz')).rejects.toThrow('ECONNREFUSED');
  moving.write(body);
  expect(await moving.closed).toMatchObject({ status: 200, body: { turn: 1 } });
  expect(await exited).toBe(0);
  expect(readdirSync(dirname(file))).toEqual(['parlor.db']);
  expect(await checkedTurn(await startParlor({ databaseUrl: file }), game)).toBe(1);
});

const testWithFullDevice = existsSync('/dev/full') ? test : test.skip;

testWithFullDevice('a log on a full disk does not stop the server', async () => {
  const log = openSync('/dev/full', 'w');
  const child = spawn(process.execPath, [CLI, 'serve'], {
    env: { PORT: '0', DATABASE_URL: ':memory:' },
    stdio: ['ignore', log, 'pipe'],
  });
  closeSync(log);
  afterThisTest(() => child.kill('SIGKILL'));
  const [banner] = await once(child.stderr, 'data');
  const server = clientOf(/Docs: (\S+)\/docs/.exec(banner)[1]);
  const game = await server.play(await server.newGame(DIVE), 'search');
  expect(await checkedTurn(server, game)).toBe(1);
});

test('importing the package opens nothing, and a closed app lets the process end', () => {
  const cwd = scratchFolder();
  const script = `
    const seen = new Set();
    const hook = require('node:async_hooks').createHook({ init: (_, type) => seen.add(type) });
    hook.enable();
    const { createApp } = require(${JSON.stringify(join(CLI, '../..'))});
    hook.disable();
    createApp({ databaseUrl: ':memory:', rateLimit: 5 })
      .then(({ close }) => close())
      .then(() => console.log([...seen].filter((type) => /Timeout|TCP|FS|WORKER/.test(type))));`;
  const options = { cwd, encoding: 'utf8', timeout: 50_000 };
  expect(execFileSync(process.execPath, ['-e', script], options)).toBe('[]\n');
  expect(readdirSync(cwd)).toEqual([]);
});

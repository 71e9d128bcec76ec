import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/cleanup';
import { CLIENTS, connect, SHORT_GAME, winByHints } from '../support/mcp';
import { startParlor } from '../support/parlor';
import { proxyTo } from '../support/proxy';
import { CLI, runParlor, spawnServer } from '../support/processes';

const GUESS = join(__dirname, '../../docs/examples/games/guess.js');

function connectStdio(sdk, ...flags) {
  const args = [CLI, 'mcp', '--database-url', ':memory:', ...flags];
  return connect(sdk, new sdk.Stdio({ command: process.execPath, args, stderr: 'ignore' }));
}

test.each(Object.keys(CLIENTS))('the official client %s wins a game over stdio', async (name) => {
  const { call } = await connectStdio(CLIENTS[name]);
  await winByHints(call, await call('start_game', SHORT_GAME));
});

test("with --server and --token, the games are that player's on that server", async () => {
  const player = await (await startParlor()).signUp();
  const { call } = await connectStdio(
    CLIENTS['1.x'],
    '--server',
    player.url,
    '--token',
    player.token,
  );
  await winByHints(call, await call('start_game', SHORT_GAME));
  expect((await player.get('/v1/games')).body.items).toMatchObject([{ status: 'won' }]);
});

test('with --server, a call whose response is lost is sent again, and counts once', async () => {
  const player = await (await startParlor()).signUp();
  const proxy = await proxyTo(player.url);
  const flags = ['--server', proxy.url, '--token', player.token];
  const { call } = await connectStdio(CLIENTS['1.x'], ...flags);
  proxy.next(/mcp/, 'lose-response', [503], undefined, 'lose-response');
  const { id } = (await call('start_game', { kind: 'subnautica' })).data;
  await call('play', { id, moves: ['search'] });
  expect(proxy.sent(/mcp/).length).toBeGreaterThanOrEqual(5);
  expect((await player.get('/v1/games')).body.items).toMatchObject([{ id, turn: 1 }]);
});

test('a server with MCP=off is named as the cause', async () => {
  const { url } = await spawnServer(':memory:', { MCP: 'off' });
  const { client } = await connectStdio(CLIENTS['2.x'], '--server', url);
  await expect(client.listTools()).rejects.toThrow('MCP=off');
});

test('standard output has only the protocol, though a game prints, and its end is a clean exit', async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'noisy.js'),
    `console.log('Loaded!'); module.exports = require('${GUESS}');`,
  );
  const run = runParlor(['mcp', '--game', 'noisy.js'], { cwd });
  const params = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'a', version: '1' },
  };
  const messages = [
    { id: 1, method: 'initialize', params },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'start_game', arguments: { kind: 'guess' } } },
  ];
  run.child.stdout.on('data', () => run.stdout.includes('"id":2') && run.child.stdin.end());
  run.child.stdin.write(
    messages.map((one) => `${JSON.stringify({ jsonrpc: '2.0', ...one })}\n`).join(''),
  );
  expect([await run.exited, run.stderr]).toEqual([0, 'Loaded!\n']);
  expect(
    run.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ id: 1 }, { id: 2, result: { structuredContent: { kind: 'guess' } } }]);
});

// The suite's other scenarios need its own fixture tools, or resources, prompts or sessions.
test.each(['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'])(
  'passes the conformance scenario %s',
  async (scenario) => {
    const { url } = await startParlor();
    const suite = join(__dirname, '../../node_modules/.bin/conformance');
    const preload = join(__dirname, '../support/without-glob.mjs');
    const args = [
      '--import',
      preload,
      suite,
      'server',
      '--url',
      `${url}/mcp`,
      '--scenario',
      scenario,
    ];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: scratchFolder() });
    expect(stdout).toMatch(/Passed: [1-9]\d*\/\d+, 0 failed/);
  },
);

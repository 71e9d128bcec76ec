import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import request from 'supertest';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { mergesReplay } from '../support/costly';
import { DIVE } from '../support/dives';
import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { spectate, streamPath } from '../support/spectators';
import { until } from '../support/until';

const PAGE = readFileSync(join(__dirname, '../../docs/hosting.md'), 'utf8');
const [, DOCUMENTED] = /```nginx\n(.*?)```/s.exec(PAGE);

const anyMove = { ...guess, play: ({ state }) => ({ state }) };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Parlor behind a real nginx, set up as the docs say. */
async function startBehindNginx(options = {}) {
  const parlor = await startParlor({ trustProxy: 1, ...options });
  const [folder, port] = [scratchFolder(), await freePort()];
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${paths.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen 127.0.0.1:${port}; ${DOCUMENTED.replaceAll('http://127.0.0.1:3000', parlor.url)} }
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  nginx.stderr.on('data', (text) => (errors += text));
  afterThisTest(() => nginx.kill());

  const url = `http://127.0.0.1:${port}/parlor`;
  await until(() => {
    if (nginx.exitCode !== null) throw new Error(errors);
    return fetch(`${url}/healthz`).catch(() => false);
  });
  return { parlor, url, proxy: request(url), errors: () => errors };
}

test('an EventSource outlasts a restart, and misses nothing', async () => {
  const { parlor, url, proxy, errors } = await startBehindNginx({ port: await freePort() });
  const game = await parlor.newGame(DIVE);
  const spectator = spectate(url, game);
  await spectator.reaches(0);

  await parlor.stop();
  await until(() => errors().includes(streamPath(game)));
  await proxy.get(`/v1/games/${game.id}`).expect(502);
  const elsewhere = await parlor.restart({ port: 0 });
  await elsewhere.play(game, 'search');
  await elsewhere.play(game, 'search');
  await elsewhere.restart({ port: Number(new URL(parlor.url).port) });

  await spectator.reaches(2);
  expect(spectator.messages.at(-1).game.events.map(({ turn }) => turn)).toEqual([1, 2]);
});

/** JSON takes six bytes for a control character, which is the most for any. */
const widestMoves = (turns) => ({
  ...mergesReplay(0),
  kind: 'guess',
  options: {},
  content: {},
  moves: Array(turns).fill('\u0001'.repeat(200)),
});

test.each([mergesReplay, widestMoves])(
  'the largest export can be imported (%p)',
  async (replayOf) => {
    const { parlor, proxy } = await startBehindNginx({ rateLimit: 0, games: [anyMove] });
    const { body: game } = await parlor.post('/v1/replays', replayOf(19_999)).expect(201);
    const { text } = await proxy.get(`/v1/games/${game.id}/replay`).expect(200);
    const { body, headers } = await proxy.post('/v1/replays').send(text).expect(201);
    expect([body.turn, headers.location]).toEqual([19_999, `/parlor/v1/games/${body.id}`]);
  },
  120_000,
);

test('it is Parlor that refuses a larger one', async () => {
  const { proxy } = await startBehindNginx();
  await proxy
    .post('/v1/replays')
    .send(' '.repeat(32 * 2 ** 20 + 1))
    .expect(413, /too-large/);
});

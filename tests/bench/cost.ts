import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { LONGEST, mergesReplay, searchesReplay } from '../support/costly';
import { crowds } from './crowds';
import { floods, wideGame, wordyGame } from './floods';
import { choose } from './measure';
import { freshPostgres, postgresUrl } from './postgres';
import { scratchPath, startServer } from './servers';

const MB = 1024 * 1024;
const CLI = join(__dirname, '../../dist/cli/main.js');

const times = (count, task) => Promise.all(Array.from({ length: count }, (_, n) => task(n)));

const tally = (answers) =>
  [...new Set(answers.map(({ status }) => status))]
    .map((status) => `${answers.filter((one) => one.status === status).length} x ${status}`)
    .join(', ');

/** A server with a small heap, and ways to call it. */
async function start(databaseUrl, settings) {
  const env = { PORT: '0', DATABASE_URL: databaseUrl, ...settings };
  const server = await startServer(['--max-old-space-size=256', CLI, 'serve'], env);
  const as =
    (token?) =>
    async (path, body?, headers = {}) => {
      const response = await fetch(`${server.url}/v1${path}`, {
        method: body ? 'POST' : 'GET',
        body: Object.getPrototypeOf(body ?? '') === Object.prototype ? JSON.stringify(body) : body,
        headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      return { status: response.status, bytes, json: () => JSON.parse(bytes.toString()) };
    };
  const call = as();
  const signUp = async () => as((await call('/players', { name: 'Hog' })).json().token);
  const open = (path) => {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write(`GET /v1${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    return socket;
  };

  /** Gives what `work` says, and the slowest move of another player while it ran. */
  async function beside(work) {
    const bystander = new Worker(join(__dirname, 'bystander.js'), { workerData: server.url });
    await once(bystander, 'message');
    const result = await work();
    bystander.postMessage('stop');
    const [longest] = await once(bystander, 'message');
    return { result, 'others waited, ms': Math.round(longest) };
  }
  return { server, databaseUrl, as, call, signUp, open, beside };
}

/** What keyed batches that play nothing have stored by the first refusal. */
async function storedUntilRefused(call, game) {
  for (let bytes = 0; ;) {
    const key = { 'Idempotency-Key': randomUUID() };
    const answer = await call(`/games/${game.id}/moves/batch`, { moves: ['dance'] }, key);
    if (answer.status !== 200) return bytes / MB;
    bytes += answer.bytes.length;
  }
}

const cases = {
  'two 8 MB bodies of [[[': ({ call, beside }) => {
    const body = Buffer.from('['.repeat(8 * MB));
    return beside(async () => tally(await times(2, () => call('/replays', body))));
  },

  'two 8 MB bodies of [{},{},': ({ call, beside }) => {
    const body = Buffer.from(`[${'{},'.repeat((8 * MB) / 3)}{}]`);
    return beside(async () => tally(await times(2, () => call('/replays', body))));
  },

  async '12 exports of a wordy game'({ call, signUp, beside }) {
    const { id } = await wordyGame(call);
    const hog = await signUp();
    return beside(async () => tally(await times(12, () => hog(`/games/${id}/replay`))));
  },

  async '130 abandoned rewinds'({ call, signUp, open, beside }) {
    const { id } = (await call('/replays', searchesReplay(LONGEST))).json();
    const other = await signUp();
    return beside(async () => {
      const sockets = Array.from({ length: 130 }, () => open(`/games/${id}?turn=${LONGEST - 1}`));
      await setTimeout(100);
      for (const socket of sockets) socket.destroy();
      const sent = performance.now();
      const { status } = await other(`/games/${id}?turn=${LONGEST - 1}`);
      return `another's rewind: ${status} in ${Math.round(performance.now() - sent)} ms`;
    });
  },

  async 'a move with 300 spectators'({ call, open, beside }) {
    const game = await wideGame(call);
    const sockets = Array.from({ length: 300 }, () => open(`/watch/${game.watchId}/stream`));
    const reaches = (socket, turn) =>
      new Promise((resolve) =>
        socket.on('data', (bytes) => bytes.includes(`id: ${turn}\n`) && resolve(0)),
      );
    await Promise.all(sockets.map((socket) => reaches(socket, 0)));
    await setTimeout(500);
    const row = await beside(async () => {
      const seen = Promise.all(sockets.map((socket) => reaches(socket, 1)));
      const sent = performance.now();
      await Promise.all([call(`/games/${game.id}/moves`, { move: 'search' }), seen]);
      return `seen by all in ${Math.round(performance.now() - sent)} ms`;
    });
    for (const socket of sockets) socket.destroy();
    return row;
  },

  async 'four of the largest imports'({ signUp, beside }) {
    const [hog, body] = [await signUp(), Buffer.from(JSON.stringify(mergesReplay(LONGEST)))];
    return beside(async () => tally(await times(4, () => hog('/replays', body))));
  },

  async 'ten of the largest forks'({ call, signUp, beside }) {
    const { id } = await wordyGame(call);
    const hog = await signUp();
    return beside(async () => tally(await times(10, () => hog(`/games/${id}/forks`, {}))));
  },

  async 'keyed batches, by one caller'({ call, signUp, beside }) {
    const [game, hog] = [await wideGame(call), await signUp()];
    return beside(async () => `${(await storedUntilRefused(hog, game)).toFixed()} MB stored`);
  },

  async 'the same, by 40 at one address'({ call, signUp, beside }) {
    const [game, hogs] = [await wideGame(call), await times(40, signUp)];
    return beside(async () => {
      let stored = 0;
      for (const hog of hogs) stored += await storedUntilRefused(hog, game);
      return `${stored.toFixed()} MB stored`;
    });
  },
};

async function run(work, databaseUrl, settings) {
  const parlor = await start(databaseUrl, settings);
  const row = { ...(await work(parlor)), 'peak MB': Math.round(parlor.server.megabytes('VmHWM')) };
  await parlor.server.stop();
  return row;
}

/** What the costliest legal requests do to everyone else, each on a server of its own. */
export async function cost(row?) {
  const rows = {};
  for (const [name, work] of choose({ ...cases, ...crowds, ...floods }, row)) {
    if (name in floods) {
      Object.assign(rows, await work(start, run, scratchPath(), 'SQLite'));
      if (postgresUrl)
        Object.assign(rows, await work(start, run, await freshPostgres(), 'PostgreSQL'));
      continue;
    }
    if (name in cases) {
      rows[name] = await run(work, scratchPath(), { RATE_LIMIT: '6000' });
      continue;
    }
    // With no rate limit, since one address stands in for a crowd.
    const settings = { GAMES: join(__dirname, 'long-bot-runs.js') };
    rows[`${name}, SQLite`] = await run(work, scratchPath(), settings);
    if (postgresUrl) rows[`${name}, PostgreSQL`] = await run(work, await freshPostgres(), settings);
  }
  console.table(rows);
}

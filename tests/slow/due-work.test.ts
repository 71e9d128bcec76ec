import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterThisTest } from '../support/cleanup';
import { freshDatabase, postgresUrl } from '../support/databases';
import { times } from '../support/dives';
import { openSqlite, rowsOf } from '../support/inspection';
import { annAndBo, SECRET, startReceiver } from '../support/notices';
import { movesOf } from '../support/play';
import { spawnServer } from '../support/processes';
import { thinkersOf } from '../support/searching';
import { seatAll, sendMove } from '../support/seats';
import { useSpec } from '../support/spec';
import { until } from '../support/until';

const GAMES = join(__dirname, '../../docs/examples/games/connect-four.js');

async function serve(databaseUrl, env = {}) {
  const server = await spawnServer(databaseUrl, { GAMES, ...env });
  afterThisTest(useSpec(await (await fetch(`${server.url}/openapi.json`)).json()));
  return server;
}

/** Gives the way to end it. */
function beginOutage(databaseUrl) {
  if (postgresUrl) {
    execSync(`${process.env.TEST_PG_CTL} stop -m fast`);
    return () => execSync(`${process.env.TEST_PG_CTL} start`, { stdio: 'ignore' });
  }
  const other = openSqlite(databaseUrl);
  other.exec('BEGIN IMMEDIATE');
  return () => other.exec('ROLLBACK');
}

test.each(['restarts', 'has another process'])(
  "a bot's turn outlives SIGKILL, and a repeat gets its reply, where the server %s",
  async (how) => {
    const databaseUrl = await freshDatabase();
    const killed = await serve(databaseUrl);
    const other = how === 'restarts' ? undefined : await serve(databaseUrl);
    const game = await killed.newGame({ kind: 'connect-four', botLevel: 3 });
    const send = (server, query = '') =>
      server
        .post(`/v1/games/${game.id}/moves${query}`, { move: '4' })
        .set('Idempotency-Key', 'k')
        .expect(200);
    expect(thinkersOf((await send(killed, '?wait=0')).body)).toEqual([2]);
    await setTimeout(50);
    await killed.kill('SIGKILL');

    const server = other ?? (await serve(databaseUrl));
    expect((await send(server)).body.turn).toBe(2);
    expect(await movesOf(server, game.id)).toEqual(['4', expect.any(String)]);
  },
  60_000,
);

test('an outage that outlasts a clock counts against nobody, in any process', async () => {
  const databaseUrl = await freshDatabase();
  const [server, idle] = await times(2, () => serve(databaseUrl));
  const [one, two] = await seatAll(server, { kind: 'connect-four', moveSeconds: 5 });
  const endOutage = beginOutage(databaseUrl);
  try {
    await sendMove(server, one, '4').expect(503);
    await setTimeout(Date.parse(one.deadline) + 1000 - Date.now());
  } finally {
    endOutage();
  }
  await setTimeout(1500);
  await sendMove(idle, one, '4').expect(200);
  // The clock still works.
  expect((await server.get(`/v1/games/${two.id}?wait=20&after=1`)).body.status).toBe('lost');
}, 60_000);

test('a notice outlives SIGKILL during its delivery, and two processes share the rest', async () => {
  const [databaseUrl, receiver] = [await freshDatabase(), await startReceiver()];
  const env = { WEBHOOK: receiver.url, WEBHOOK_SECRET: SECRET };
  const { respond, notices } = receiver;
  receiver.respond = () => {};
  const killed = await serve(databaseUrl, env);
  await annAndBo(killed, { kind: 'connect-four' });
  await until(() => notices.length === 1);
  await killed.kill('SIGKILL');

  receiver.respond = respond;
  const restarted = await serve(databaseUrl, env);
  await until(async () => (await rowsOf(databaseUrl, 'notices')).length === 0);
  expect(notices.splice(0)).toEqual(
    Array(2).fill(expect.objectContaining({ type: 'turn', seat: 1 })),
  );

  const servers = [restarted, await serve(databaseUrl, env)];
  const games = await times(20, (index) => annAndBo(servers[index % 2], { kind: 'connect-four' }));
  await until(async () => (await rowsOf(databaseUrl, 'notices')).length === 0);
  expect(notices.map(({ gameId }) => gameId).sort()).toEqual(
    games.map(({ host }) => host.id).sort(),
  );
}, 60_000);

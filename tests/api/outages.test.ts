import Sqlite from 'better-sqlite3';
import { fakeClock } from '../support/clock';
import { freshSqliteFile } from '../support/databases';
import { checkedTurn, DIVE, movesOf, SEARCH, times } from '../support/dives';
import { expectSound, openSqlite } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { seatAll, sendMove } from '../support/seats';
import { gamesIn, streamPath } from '../support/spectators';
import { until } from '../support/until';

async function start() {
  const pragma = jest.spyOn(Sqlite.prototype, 'pragma');
  const parlor = await startParlor({ databaseUrl: freshSqliteFile() });
  const [own] = pragma.mock.contexts;
  pragma.mockRestore();
  return { parlor, own, other: openSqlite(parlor.databaseUrl) };
}

/** Each breaks the server's `own` connection or uses an `other`, and gives the way to mend it. */
const OUTAGES = {
  'a full disk': ({ own }) => {
    own.pragma(`max_page_count = ${own.pragma('page_count', { simple: true })}`);
    return () => own.pragma('max_page_count = 1000000');
  },
  'a locked database': ({ other }) => {
    other.exec('BEGIN IMMEDIATE');
    return () => other.exec('ROLLBACK');
  },
  'a failed commit': ({ other }) => {
    other.exec(`
      CREATE TABLE traps (id TEXT REFERENCES players (id) DEFERRABLE INITIALLY DEFERRED);
      CREATE TRIGGER trap AFTER INSERT ON turns BEGIN INSERT INTO traps VALUES ('nobody'); END`);
    return () => other.exec('DROP TRIGGER trap');
  },
};

test.each(Object.keys(OUTAGES))('%s is 503, keeps nothing, and passes', async (name) => {
  const { parlor, own, other } = await start();
  const games = await times(3, async () => parlor.play(await parlor.newGame(DIVE), 'search'));
  // Long enough to need pages that a full disk does not have.
  const batch = { moves: Array(1000).fill('search') };
  const send = (game) => parlor.post(`${movesOf(game)}/batch`, batch).set('Idempotency-Key', 'k');

  const mend = OUTAGES[name]({ own, other });
  for (const answer of await Promise.all(games.map(send))) {
    expect(answer.body).toMatchObject({ status: 503, code: 'unavailable' });
    expect(answer.text).not.toMatch(/sqlite|parlor\.db/i);
  }
  for (const game of games) {
    expect(await parlor.fetchGame(game)).toEqual(game);
    expect(await checkedTurn(parlor, game)).toBe(1);
  }

  mend();
  for (const game of games) {
    expect((await send(game).expect(200)).get('Idempotent-Replayed')).toBeUndefined();
    expect(await checkedTurn(parlor, game)).toBe(1001);
  }
  expectSound(parlor.databaseUrl);
});

test('a move waits out a short lock, and holds up no reader', async () => {
  const { parlor, other } = await start();
  const game = await parlor.newGame(DIVE);
  other.exec('BEGIN IMMEDIATE');
  const moving = parlor.play(game, 'search');
  expect(await checkedTurn(parlor, game)).toBe(0);
  other.exec('ROLLBACK');
  expect(await moving).toMatchObject({ turn: 1 });
});

test('a database that cannot be read is not ready, and makes no token look bad', async () => {
  const { parlor, other } = await start();
  const player = await parlor.signUp();
  const game = await player.newGame(DIVE);
  const rename = (from, to) => {
    for (const table of ['migrations', 'players']) {
      other.exec(`ALTER TABLE ${from}${table} RENAME TO ${to}${table}`);
    }
  };
  rename('', 'lost_');
  await parlor.get('/readyz').expect(503);
  await parlor.get('/healthz').expect(200);
  await player.post(movesOf(game), SEARCH).expect('Access-Control-Allow-Origin', '*').expect(503);
  rename('lost_', '');
  await parlor.get('/readyz').expect(200);
  await player.play(game, 'search');
});

test('a commit waits for the disk, so that it survives a power cut', async () => {
  const { own } = await start();
  const FULL = 2;
  expect(own.pragma('synchronous', { simple: true })).toBe(FULL);
});

test('a spectator who reconnects during an outage is kept, and told what was missed', async () => {
  const { parlor, other } = await start();
  const game = await parlor.play(await parlor.newGame(DIVE), 'search');
  other.exec('ALTER TABLE games RENAME TO lost_games');
  const stream = await fetch(parlor.url + streamPath(game), { headers: { 'Last-Event-ID': '0' } });
  expect(stream.status).toBe(200);

  other.exec('ALTER TABLE lost_games RENAME TO games');
  await parlor.play(game, 'quit');
  const events = gamesIn(await stream.text()).flatMap((sent) => sent.events);
  expect(events.map(({ turn }) => turn)).toEqual([1, 2]);
});

describe('an outage gives the mover their time again', () => {
  async function failFor(ms, { parlor, own, other }, clock) {
    const seats = await seatAll(parlor, { kind: 'duel', moveSeconds: 8 });
    own.pragma('query_only = 1');
    await sendMove(parlor, seats[0], 'pick 1').expect(503);
    clock.skip(ms);
    await sendMove(parlor, seats[0], 'pick 1').expect(503);
    own.pragma('query_only = 0');
    const savedEnd = other.prepare('SELECT ended_at FROM last_outage').pluck();
    await until(() => savedEnd.get() === Date.now());
    return seats;
  }

  async function expectEightSeconds(server, [one, two], clock) {
    const deadline = Date.now() + 8000;
    clock.skip(7999);
    await sendMove(server, one, 'pick 1').expect(200);
    await until(async () => Date.parse((await server.fetchGame(two)).deadline) === deadline);
    clock.skip(1);
    expect((await server.get(`/v1/games/${two.id}?wait=9`)).body.status).toBe('lost');
  }

  test('where it outlasts their clock', async () => {
    const [clock, server] = [fakeClock(), await start()];
    await expectEightSeconds(server.parlor, await failFor(9000, server, clock), clock);
  });

  test('where it ends just before their clock, and in a process that saw none of it', async () => {
    const [clock, server] = [fakeClock(), await start()];
    const second = await startParlor({ databaseUrl: server.parlor.databaseUrl });
    const seats = await failFor(7900, server, clock);
    await server.parlor.stop();
    await expectEightSeconds(second, seats, clock);
  });
});

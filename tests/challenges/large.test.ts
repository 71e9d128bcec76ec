import { once } from 'node:events';
import { get, ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { adminOf } from '../support/admin';
import { rowsOfCsv, startChallenge } from '../support/challenges';
import { clientOf } from '../support/client';
import { fakeClock, MINUTE } from '../support/clock';
import { freshSqliteFile, postgresUrl, queryPostgres } from '../support/databases';
import { oneTo } from '../support/dives';
import { openSqlite, rowsOf } from '../support/inspection';
import { expectProblem } from '../support/playthrough';
import { until } from '../support/until';

const SIZE = 510;

/** The first and last entrants have a real round in play. The rest have rows that stand for some. */
async function startLarge(finished, databaseUrl?) {
  const started = await startChallenge({ rounds: 100 }, { databaseUrl });
  const [first] = await started.enrol('First');
  const names = oneTo(SIZE - 2).map((number) => `Bot ${number}`);
  await started.organiser.post(`${started.path}/entrants`, { names: names.splice(500) });
  await started.organiser.post(`${started.path}/entrants`, { names });
  const [last] = await started.enrol('Last');
  const sql = `
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n <= ${finished})
    INSERT INTO rounds (entrant_seq, round, challenge_id, status, updated_at)
    SELECT seq, n, challenge_id, CASE WHEN n <= ${finished} THEN 'lost' END, 0
    FROM entrants, numbers WHERE name LIKE 'Bot%';
    UPDATE entrants SET played = ${finished} WHERE name LIKE 'Bot%'`;
  const url = started.parlor.databaseUrl;
  await (postgresUrl && !databaseUrl ? queryPostgres(url, sql) : openSqlite(url).exec(sql));
  const games = [await started.begin(first), await started.begin(last)];
  return { ...started, first, last, games };
}

/** Fails each commit in which this happens, as a full disk does. Gives the way to mend that. */
function failCommits(file, event) {
  const other = openSqlite(file);
  other.exec(`
    CREATE TABLE IF NOT EXISTS traps (id TEXT REFERENCES players (id) DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER trap AFTER ${event} BEGIN INSERT INTO traps VALUES ('nobody'); END`);
  return () => other.exec('DROP TRIGGER trap');
}

test('a large challenge is closed, written out and deleted whole', async () => {
  const { parlor, organiser, path, last, games, close } = await startLarge(4);
  await close();
  expect((await last.fetchGame(games[1])).endReason).toBe('challenge-closed');
  const sheet = async (name) =>
    rowsOfCsv((await parlor.get(`${path}/${name}?format=csv`).expect(200)).text);
  const results = await sheet('results');
  expect(new Set(results.map(({ name, round }) => `${name} ${round}`)).size).toBe(results.length);
  expect(results).toHaveLength((SIZE - 2) * 5 + 2);
  expect(results.filter(({ status }) => status === 'ended')).toHaveLength(SIZE);
  const played = (await sheet('leaderboard')).map((row) => row.played);
  expect(played).toEqual(['1', ...Array(SIZE - 2).fill('5'), '1']);

  await organiser.delete(path).expect(204);
  for (const table of ['challenges', 'entrants', 'rounds']) {
    expect(await rowsOf(parlor.databaseUrl, table)).toEqual([]);
  }
});

test('a closing that stops halfway shows no seed and takes no move, and is finished later', async () => {
  const { parlor, organiser, path, first, last, games } = await startLarge(0, freshSqliteFile());
  const mend = failCommits(parlor.databaseUrl, `UPDATE ON games WHEN new.id = '${games[1].id}'`);
  await organiser.post(`${path}/close`).expect(503);

  const ended = await first.fetchGame(games[0]);
  expect([ended.endReason, ended.seed]).toEqual(['challenge-closed', undefined]);
  await expectProblem(first.get(`/v1/games/${ended.id}/replay`), 409, 'challenge-rules');
  await last.post(`/v1/games/${games[1].id}/moves`, { move: 'win' }).expect(503);
  await first.post(`${path}/games`).expect(503);

  mend();
  const later = clientOf((await parlor.restart()).url, last.token);
  const seed = expect.any(String);
  expect(await later.fetchGame(games[1])).toMatchObject({ endReason: 'challenge-closed', seed });
});

test('a deletion that stops halfway leaves nothing to see, and is finished at start-up', async () => {
  const { parlor, organiser, path, last, games } = await startLarge(4, freshSqliteFile());
  const mend = failCommits(parlor.databaseUrl, `DELETE ON entrants WHEN old.name = 'Last'`);
  await organiser.delete(path).expect(204);
  const count = (table) =>
    openSqlite(parlor.databaseUrl).prepare(`SELECT 1 FROM ${table}`).all().length;
  expect(count('entrants')).toBeGreaterThan(0);
  expect(count('entrants')).toBeLessThan(SIZE);

  await organiser.get(path).expect(404);
  await last.get('/v1/challenges').expect({ items: [] });
  expect((await last.fetchGame(games[1])).challenge).toBeUndefined();
  expect(await adminOf(parlor).json('usage')).toMatchObject({ challenges: 0 });

  mend();
  await parlor.restart();
  await until(() => count('challenges') === 0);
});

test('a sheet whose challenge is deleted midway is cut off, and holds up no other', async () => {
  const { parlor, organiser, path } = await startLarge(4, freshSqliteFile());
  // Stands for a reader who stalls, since filling a socket's buffers takes megabytes.
  const stalled = new Set();
  const { prototype } = ServerResponse;
  const { write, emit } = prototype;
  const stalling = jest.spyOn(prototype, 'write').mockImplementation(function (...values) {
    stalled.add(this);
    this.emit = (event, ...rest) => event !== 'drain' && emit.call(this, event, ...rest);
    return write.apply(this, values) && false;
  });
  const sheet = `${path}/results?format=csv`;
  const Authorization = `Bearer ${organiser.token}`;
  const [response] = await once(
    get(parlor.url + sheet, { headers: { Authorization } }),
    'response',
  );
  const old = connect(Number(new URL(parlor.url).port), '127.0.0.1');
  old.write(`GET ${sheet} HTTP/1.0\r\nAuthorization: ${Authorization}\r\n\r\n`);
  const endings = [response, old].map((stream) => text(stream).catch(({ code }) => code));
  await until(() => stalled.size === 2);
  stalling.mockRestore();

  await organiser.get(sheet).expect(200, /Last/);
  await organiser.delete(path).expect(204);
  for (const one of stalled) emit.call(one, 'drain');
  expect(await Promise.all(endings)).toEqual(['ECONNRESET', 'ECONNRESET']);
});

test('on a full disk reads go on, and a seed stays secret until the closing is stored', async () => {
  const clock = fakeClock();
  const closesAt = new Date(Date.now() + MINUTE).toISOString();
  const started = await startChallenge({ closesAt }, { databaseUrl: freshSqliteFile() });
  const { parlor, organiser, path, enrol, playRounds } = started;
  const [ann] = await enrol('Ann');
  const [won, game] = await playRounds(ann, ['win'], ['5']);
  clock.skip(2 * MINUTE);

  const mend = failCommits(parlor.databaseUrl, 'UPDATE ON challenges');
  const reads = ['/v1/challenges', '/v1/games', path, `${path}/results`, `/v1/games/${won.id}`];
  for (const read of [...reads, `/v1/games/${game.id}`, `/v1/watch/${game.watchId}`]) {
    expect((await ann.get(read).expect(200)).text).not.toContain('"seed"');
  }
  await organiser.get(`${path}/leaderboard?format=csv`).expect(200, /Ann,1,1/);
  await ann.post(`/v1/games/${game.id}/moves`, { move: 'win' }).expect(503);
  await organiser.patch(path, { closesAt: '2999-01-01T00:00Z' }).expect(503);

  mend();
  expect((await ann.fetchGame(won)).seed).toEqual(expect.any(String));
  expect((await ann.get(path)).body).toMatchObject({ status: 'closed', closesAt });
});

test('on a full disk a renewed token works, and takes over once that can be stored', async () => {
  const { parlor, organiser } = await startChallenge({}, { databaseUrl: freshSqliteFile() });
  const { token } = (await organiser.post('/v1/players/me/token').expect(201)).body;
  const renewed = clientOf(parlor.url, token);
  const mend = failCommits(parlor.databaseUrl, 'UPDATE ON players');
  await renewed.get('/v1/players/me').expect(200);
  mend();
  await renewed.get('/v1/players/me').expect(200);
  await organiser.get('/v1/players/me').expect(401);
});

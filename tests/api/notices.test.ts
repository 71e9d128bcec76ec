import { createApp } from '../../src/app';
import { MOST_NOTICES } from '../../src/services/notices/delivery';
import { DAY, fakeClock } from '../support/clock';
import { postgresUrl, queryPostgres } from '../support/databases';
import { times } from '../support/dives';
import { openSqlite, rowsOf } from '../support/inspection';
import { startLeague } from '../support/leagues';
import { annAndBo, SECRET, startReceiver } from '../support/notices';
import { startParlor } from '../support/parlor';
import { idleGame } from '../support/searching';
import { claims } from '../support/seated-games';
import { seatAll } from '../support/seats';
import { until } from '../support/until';

const connectFour = require('../../docs/examples/games/connect-four.js');

const games = [connectFour, claims, idleGame(() => {})];
const FOUR = { kind: 'connect-four' };

const waitingIn = ({ databaseUrl }) => rowsOf(databaseUrl, 'notices');
const inBrief = ({ player, type, turn, status }) => [player.name, type, status ?? turn].join(' ');
const metricsOf = async ({ url }) => (await fetch(`${url}/metrics`)).text();

/** `told` waits until nothing is left to deliver, and gives what has come since it was last called. */
function listener() {
  const notices = [];
  const told = async (parlor) => {
    await until(async () => (await waitingIn(parlor)).length === 0);
    return notices.splice(0).map(inBrief).sort();
  };
  return { notices, told, onNotice: (notice) => notices.push(notice) };
}

async function startListening() {
  const { notices, told, onNotice } = listener();
  const parlor = await startParlor({ games, onNotice });
  return { parlor, notices, told: () => told(parlor) };
}

const sqliteRows = (statement) => (statement.reader ? statement.all() : statement.run());
const failing = () => jest.fn().mockRejectedValue(new Error('down'));

test('a player is told of each move that another gives them, and of the end', async () => {
  const { parlor, notices, told } = await startListening();
  const { ann, bo, host, guest } = await annAndBo(parlor, { ...FOUR, moveSeconds: 60 });
  await until(() => notices.length === 1);
  expect(notices[0]).toStrictEqual({
    id: expect.stringMatching(/^notice_\w+$/),
    type: 'turn',
    kind: 'connect-four',
    watchId: host.watchId,
    turn: 0,
    seat: 1,
    deadline: guest.deadline,
    gameId: host.id,
    player: { id: (await ann.get('/v1/players/me')).body.id, name: 'Ann' },
  });
  expect(await told()).toEqual(['Ann turn 0']);
  await ann.play(host, '1');
  expect(await told()).toEqual(['Bo turn 1']);
  await bo.play(guest, 'quit');
  expect(await told()).toEqual(['Ann ended won', 'Bo ended lost']);
  const next = (await ann.post(`/v1/games/${host.id}/rematch`).expect(201)).body;
  // With the seat that it waits for deleted, the rematch is called off.
  await bo.delete(`/v1/games/${guest.id}`).expect(204);
  expect(await told()).toEqual(['Ann ended ended']);
  await ann.delete(`/v1/games/${next.id}`).expect(204);
  expect(await told()).toEqual([]);
  expect(await metricsOf(parlor)).toContain(
    'parlor_notices_total{kind="connect-four",outcome="delivered"} 5',
  );
});

test('guests, one-player games and the replies that a request waits for give none', async () => {
  const { parlor, told } = await startListening();
  const [one] = await seatAll(parlor, FOUR);
  await parlor.play(await parlor.play(one, '1'), 'quit');
  const ann = await parlor.signUp('Ann');
  await ann.play(await ann.newGame({ kind: 'pokemon' }), 'quit');
  await ann.play(await ann.newGame(FOUR), '1');
  const searched = await ann.play(
    await ann.newGame({ kind: 'idle', botLevel: 1, seat: 2 }),
    'this',
  );
  expect(await told()).toEqual([]);

  await ann.post(`/v1/games/${searched.id}/moves?wait=0`, { move: 'this' }).expect(200);
  await ann.get(`/v1/games/${searched.id}?wait=20`);
  expect(await told()).toEqual(['Ann turn 7']);
});

test('one who runs out of time is told once, and so is whoever gets the move', async () => {
  const clock = fakeClock();
  const { parlor, told } = await startListening();
  const setup = { kind: 'claims', moveSeconds: 60, opponents: ['invite', 'invite'] };
  const { bo, host, guest } = await annAndBo(parlor, setup);
  const last = (await parlor.post('/v1/seats', { invite: host.invites[1].code })).body;
  expect(await told()).toEqual(['Ann turn 0']);
  clock.skip(60_000);
  await bo.get(`/v1/games/${guest.id}?wait=20`);
  expect(await told()).toEqual(['Ann ended lost', 'Bo turn 1']);
  await parlor.play(last, 'quit');
  expect(await told()).toEqual(['Bo ended won']);
});

test('a league that closes tells those who play and those who wait', async () => {
  const { told, onNotice } = listener();
  const { parlor, seat, organiser, path } = await startLeague({}, { onNotice });
  await seat(...(await Promise.all(['Ann', 'Bo', 'Cy'].map(parlor.signUp))));
  expect(await told(parlor)).toEqual(['Ann turn 0']);
  await organiser.post(`${path}/close`).expect(200);
  expect(await told(parlor)).toEqual(['Ann ended ended', 'Bo ended ended', 'Cy ended ended']);
});

test('with no setting, nothing is stored', async () => {
  const parlor = await startParlor({ games });
  await annAndBo(parlor, FOUR);
  expect(await waitingIn(parlor)).toEqual([]);
  expect(await metricsOf(parlor)).not.toContain('notices');
});

test('a failure is tried again with the same id, later each time, for a day', async () => {
  const clock = fakeClock();
  const onNotice = failing();
  const parlor = await startParlor({ games, onNotice });
  await annAndBo(parlor, FOUR);
  const dueIn = async () => Number((await waitingIn(parlor))[0].due_at) - Date.now();
  await until(async () => (await dueIn()) === 1000);
  clock.skip(1000);
  await until(async () => (await dueIn()) === 4000);
  const [[first], [second]] = onNotice.mock.calls;
  expect(second).toEqual(first);
  expect(await metricsOf(parlor)).toMatch(/outcome="failed"} 2\n[^]*parlor_notices_waiting 1\n/);

  clock.skip(DAY);
  await until(async () => (await metricsOf(parlor)).includes('outcome="abandoned"} 1'));
  expect([await waitingIn(parlor), onNotice.mock.calls.length]).toEqual([[], 2]);
});

test('what waits outlives a restart, but not its turn, its seat or its player', async () => {
  let parlor = await startParlor({ games, onNotice: failing() });
  const [moved, seatGone, playerGone] = await times(3, () => annAndBo(parlor, FOUR));
  for (const move of '12') {
    await moved.ann.play(moved.host, move);
    await moved.bo.play(moved.guest, move);
  }
  await seatGone.ann.delete(`/v1/games/${seatGone.host.id}`).expect(204);
  await playerGone.ann.delete('/v1/players/me').expect(204);
  const kept = [moved.host, moved.guest, seatGone.guest, playerGone.guest].map(({ id }) => id);
  expect((await waitingIn(parlor)).map((row) => row.game_id).sort()).toEqual(kept.sort());

  const { told, onNotice } = listener();
  parlor = await parlor.restart({ onNotice });
  expect(await told(parlor)).toEqual(['Ann turn 4', 'Bo ended won', 'Bo ended won']);
});

test('a receiver that hangs holds up no move and no shutdown, and loses nothing', async () => {
  const hanging = jest.fn(() => new Promise(() => {}));
  const first = await startParlor({ games, onNotice: hanging });
  const { ann, host } = await annAndBo(first, FOUR);
  await until(() => hanging.mock.calls.length === 1);
  const { told, onNotice } = listener();
  await ann.play(host, '1');
  await until(() => hanging.mock.calls.length === 2);
  await first.stop();
  expect(await told(await first.restart({ onNotice }))).toEqual(['Bo turn 1']);
});

test('a backlog past its limit loses its oldest', async () => {
  const parlor = await startParlor({ games, onNotice: failing() });
  const { host } = await annAndBo(parlor, FOUR);
  await parlor.stop();
  const fill = `INSERT INTO notices
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${MOST_NOTICES})
    SELECT 'notice_' || i, '${host.id}', 'other ' || i, 0, NULL, ${Date.now() + DAY}, 0 FROM n`;
  const run = (sql) =>
    postgresUrl
      ? queryPostgres(parlor.databaseUrl, sql)
      : sqliteRows(openSqlite(parlor.databaseUrl).prepare(sql));
  await run(fill);
  const again = await parlor.restart();
  expect(await metricsOf(again)).toContain(`parlor_notices_waiting ${MOST_NOTICES}\n`);
  expect(await run("SELECT id FROM notices WHERE type = 'turn'")).toEqual([]);
});

describe('a webhook', () => {
  test("is signed as the specification's library expects, and is not redirected", async () => {
    const receiver = await startReceiver();
    const { respond } = receiver;
    receiver.respond = (response) => {
      receiver.respond = respond;
      response.writeHead(307, { Location: '/elsewhere' }).end();
    };
    const parlor = await startParlor({ games, webhook: receiver.url, webhookSecret: SECRET });
    const zoe = await parlor.signUp('Zoë 🎲');
    await seatAll(zoe, FOUR, 2, parlor);
    await until(async () => (await waitingIn(parlor)).length === 0);
    expect(receiver.paths).toEqual(['/notices', '/notices']);
    expect(receiver.notices.map(inBrief)).toEqual(['Zoë 🎲 turn 0', 'Zoë 🎲 turn 0']);
  });

  test.each([
    [{ webhook: 'http://127.0.0.1/' }, /needs WEBHOOK_SECRET/],
    [{ webhook: 'http://127.0.0.1/', webhookSecret: 'whsec_c2hvcnQ=' }, /at least 24 random bytes/],
    [
      { webhook: 'http://127.0.0.1/', webhookSecret: 'a long phrase that is not base64 at all' },
      /base64/,
    ],
    [{ webhook: 'localhost:4000', webhookSecret: SECRET }, /http:\/\/ or https:/],
    [{ webhook: 'http://me:pw@127.0.0.1/', webhookSecret: SECRET }, /no user name/],
    [{ onNotice: 'notify' }, /must be a function/],
  ])('%j is refused at the start', async (options, advice) => {
    const making = createApp({ databaseUrl: ':memory:', ...options });
    await expect(making).rejects.toThrow(advice);
  });
});

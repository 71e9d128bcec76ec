import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf } from '../support/client';
import { fakeClock } from '../support/clock';
import { bisect } from '../support/games';
import { rowsOf } from '../support/inspection';
import { kindNames } from '../support/kinds';
import { migrationDigests } from '../support/migrations';
import { startParlor } from '../support/parlor';
import { byHints, essenceOf, playOn } from '../support/playthrough';
import { promisedProgress } from '../support/progress';
import { RELEASES, restore } from '../support/releases';
import { join as takeSeat } from '../support/seats';
import { sweep } from '../support/sweeps';
import { until } from '../support/until';

/** A deadline that has passed is moved when a server starts, and a duel's events now name players. */
function asPromised(key, value) {
  if (key === 'deadline') return undefined;
  const afterSeat = key === 'message' && /^Seat \d(.+)/.exec(value)?.[1];
  return afterSeat ? expect.stringContaining(afterSeat) : value;
}

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const read = (name) => readFileSync(join(RELEASES, release, name), 'utf8');
  const kept = JSON.parse(read('kept.json'), asPromised);
  const { token, diverId, games, answers, migrations, duels, challenge, outsideId, tables } = kept;
  const { teams, due } = kept;
  const outside = readdirSync(join(RELEASES, release))
    .filter((name) => name.endsWith('.js'))
    .map((name) => require(join(RELEASES, release, name)));

  async function openDatabase(options?) {
    const databaseUrl = await restore(read('database.sql'));
    const { url } = await startParlor({ databaseUrl, games: outside, ...options });
    return { ...clientOf(url, token), databaseUrl };
  }

  const finish = async (parlor, game) => (await playOn(parlor, game, byHints(parlor))).at(-1);

  async function expectToPlayOn(parlor, game) {
    const lastTurn = game.turn + sweep(15, Infinity);
    const choose = (now) => (now.turn < lastTurn ? byHints(parlor)(now) : undefined);
    const { status, turn } = (await playOn(parlor, game, choose)).at(-1);
    if (turn < lastTurn) expect(status).toBe('won');
    else expect(['playing', 'won']).toContain(status);
  }

  test('gives the answers that it gave, if with more fields', async () => {
    const parlor = await openDatabase();
    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await parlor.get(`/v1/${path}`).expect(200);
      // A later release may have more kinds to count.
      if (path === 'players/me')
        body.games = body.games.filter(({ kind }) => answer.games.some((one) => one.kind === kind));
      expect(body).toMatchObject(answer);
    }
  });

  test('has progress in each game, its watch view and the list', async () => {
    const parlor = await openDatabase();
    const { items } = (await parlor.get('/v1/games').expect(200)).body;
    expect(items.some(({ progress }) => progress > 0 && progress < 100)).toBe(true);
    for (const item of items.filter(({ kind }) => kindNames.includes(kind))) {
      const game = await parlor.fetchGame(item);
      const watched = (await parlor.get(`/v1/watch/${game.watchId}`).expect(200)).body;
      const promised = promisedProgress(game);
      expect([item, game, watched].map(({ progress }) => progress)).toEqual(
        Array(3).fill(promised),
      );
    }
  });

  test('plays on, from each game and from its diver', async () => {
    const parlor = await openDatabase();
    const resumed = await parlor.newGame({ kind: 'subnautica', subnautica: { diverId } });
    for (const game of [...games, resumed]) {
      await expectToPlayOn(parlor, await parlor.fetchGame(game));
    }
  });

  test.each(games.filter(({ replay }) => replay))(
    'imports from $replay',
    async ({ id, replay }) => {
      const parlor = await startParlor();
      const { body } = await parlor.post('/v1/replays', read(replay)).expect(201);
      expect(body).toMatchObject(essenceOf(answers[`games/${id}`]));
      await expectToPlayOn(parlor, body);
    },
  );

  if (outsideId) {
    test('rewinds its outside games, unless their rules have changed', async () => {
      const parlor = await openDatabase();
      const rows = await rowsOf(parlor.databaseUrl, 'games');
      const names = outside.map(({ name }) => name);
      const played = rows.filter((row) => names.includes(row.kind) && !row.seat && row.turn > 0);
      const rewinds = (server) =>
        Promise.all(
          played.map(async (row) => (await server.get(`/v1/watch/${row.watch_id}?turn=0`)).status),
        );
      expect(new Set(await rewinds(parlor))).toEqual(new Set([200]));

      const changed = outside.map((game) => ({
        ...game,
        start(setup) {
          const opening = game.start(setup);
          return { ...opening, state: { ...opening.state, bonus: 1 } };
        },
        play(turn) {
          const step = game.play(turn);
          return { ...step, state: { ...step.state, bonus: 2 } };
        },
      }));
      const later = await startParlor({ databaseUrl: parlor.databaseUrl, games: changed });
      expect(new Set(await rewinds(later))).toEqual(new Set([409]));
    });

    test('plays on in its duel, its challenge and its outside game', async () => {
      const parlor = await openDatabase();
      const seats = duels.seats.map((id) => ({ id }));
      while ((await parlor.fetchGame(seats[0])).status === 'playing') {
        for (const seat of seats)
          await playOn(parlor, await parlor.fetchGame(seat), ({ legalMoves }) => legalMoves[0]);
      }
      const imported = await parlor.post('/v1/replays', read('duel-over.replay.json')).expect(201);
      expect(imported.body).toMatchObject(essenceOf(answers[`games/${duels.over}`]));

      const entrant = clientOf(parlor.url, challenge.token);
      const path = `/v1/challenges/${challenge.id}`;
      for (const status of [200, 201])
        await finish(entrant, (await entrant.post(`${path}/games`).expect(status)).body);
      expect((await parlor.get(`${path}/leaderboard`)).body.items).toMatchObject([
        { name: 'Grace', played: 3 },
      ]);

      const guesses = await playOn(parlor, await parlor.fetchGame({ id: outsideId }), bisect);
      expect(guesses.at(-1).status).toBe('won');
    });
  }

  if (tables) {
    test('fills its table and its invitation, and plays on without its leaver', async () => {
      const parlor = await openDatabase();
      const stranger = await parlor.signUp();
      const seated = await stranger.post('/v1/seats', { table: tables.waitingWatchId }).expect(201);
      expect(seated.body.legalMoves).toEqual(['1', '2']);
      expect((await takeSeat(stranger, tables.invite)).legalMoves).toEqual(['1', '2']);

      const { seats } = await parlor.play({ id: tables.lastToBidId }, '7');
      expect(seats.map(({ place }) => place)).toEqual([3, 2, 1]);
      const imported = await parlor.post('/v1/replays', read('auction-over.replay.json'));
      expect(imported.body.seats.map(({ place }) => place)).toEqual([3, 1, 2]);
    });

    test('plays its league to the end', async () => {
      const parlor = await openDatabase();
      const path = `/v1/challenges/${tables.league.id}`;
      const entrants = tables.league.tokens.map((one) => clientOf(parlor.url, one));
      for (const [index, entrant] of entrants.entries()) {
        await entrant.play((await entrant.post(`${path}/games`).expect(200)).body, `${5 - index}`);
      }
      expect((await parlor.get(`${path}/leaderboard`)).body.items).toMatchObject([
        { name: 'Grace', played: 2, points: 2 },
        { name: 'Linus', played: 2, points: 0 },
      ]);
    });
  }

  if (teams) {
    test('plays on from an open move, and gives a team its places', async () => {
      const parlor = await openDatabase();
      const [giver, , , guesser] = teams.seats.map((id) => ({ id }));
      const { items } = (await parlor.get(`/v1/games/${giver.id}/moves`).expect(200)).body;
      expect(items[0].move).toBe('clue {"word":"kept","count":2}');
      await parlor.play(guesser, 'pass');
      const { seats } = await parlor.play(giver, 'quit');
      expect(seats.map(({ team, place }) => [team, place > 1])).toEqual([
        [1, true],
        [2, false],
        [1, true],
        [2, false],
      ]);
      const imported = await parlor.post('/v1/replays', read('tip-off-over.replay.json'));
      expect(imported.body).toMatchObject(essenceOf(answers[`games/${teams.over}`]));
    });

    test("plays the bot's turn that was due, and delivers its notice", async () => {
      expect(read('database.sql')).toContain('"botTurn"');
      // A notice is given up after a day.
      fakeClock().skip(due.at - Date.now());
      const notices = [];
      const { url } = await openDatabase({ onNotice: (notice) => notices.push(notice) });
      const { body } = await clientOf(url, due.token).get(`/v1/games/${due.thinkingId}?wait=25`);
      expect(body).toMatchObject({ turn: 2, legalMoves: expect.arrayContaining(['4']) });
      await until(() => notices.some(({ gameId }) => gameId === due.noticedId));
      expect(notices.find(({ gameId }) => gameId === due.noticedId)).toMatchObject({
        type: 'turn',
        turn: 1,
        player: { name: 'Grace' },
      });
    });
  }

  test('has migrations that were never edited', () => {
    expect(migrationDigests()).toMatchObject(migrations);
  });
});

test('the invitations of release 1.1.0 can be taken, and keep the results that they had', async () => {
  const read = (name) => readFileSync(join(RELEASES, '1.1.0', name), 'utf8');
  const { token, open, abandoned, replay, timedId } = JSON.parse(
    read('invitations.json'),
    asPromised,
  );
  const server = await startParlor({ databaseUrl: await restore(read('invitations.sql')) });
  const ada = clientOf(server.url, token);

  expect(await ada.fetchGame(open)).toMatchObject(open);
  const guest = await takeSeat(server, open.invites[0], 'Grace');
  await server.play(guest, 'pick 1');
  expect((await ada.play(open, 'pick 1')).turn).toBe(2);

  const { items } = (await ada.get('/v1/games?myTurn=true').expect(200)).body;
  expect(items.map(({ id }) => id)).toEqual([timedId, open.id]);
  expect((await ada.play({ id: timedId }, 'pick 1')).status).toBe('playing');

  expect(await ada.fetchGame(abandoned)).toMatchObject(abandoned);
  const imported = (await ada.post('/v1/replays', replay).expect(201)).body;
  expect(imported).toMatchObject({ status: 'lost', winners: [2] });
});

test('a table of release 1.2.0 is hidden until its invitation has been taken', async () => {
  const read = (name) => readFileSync(join(RELEASES, '1.2.0', name), 'utf8');
  const games = [require(join(RELEASES, '1.2.0', 'auction.js'))];
  const listed = async (dump) => {
    const parlor = await startParlor({ databaseUrl: await restore(dump), games });
    return (await parlor.get('/v1/tables').expect(200)).body.items.map((one) => one.watchId);
  };
  const dump = read('database.sql');
  expect(await listed(dump)).toEqual([JSON.parse(read('kept.json')).tables.waitingWatchId]);
  const seats = '{"isFree":true},{"invite":"invite_0"}],"table":{"key"';
  expect(await listed(dump.replace('{"isFree":true}],"table":{"key"', seats))).toEqual([]);
});

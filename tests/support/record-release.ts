// Records what this release stores, for every later one to open: `npx tsx tests/support/record-release.ts`.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { createApp, readSpec } from '../../src';
import auction from './auction.js';
import { kindNames } from './kinds';
import { clientOf } from './client';
import { migrationDigests } from './migrations';
import { byHints, playOn } from './playthrough';
import { seatAll } from './seats';
import { useSpec } from './spec';

const BOOK = readFileSync(join(__dirname, '../../docs/examples/pantry-submarine.csv'));
const EXAMPLES = join(__dirname, '../../docs/examples/games');
const EXAMPLE_FILES = ['connect-four.js', 'guess.js', 'tip-off.js'];
const FAR_AHEAD = '2200-01-01T00:00:00Z';
const folder = join(__dirname, '../fixtures/releases', readSpec().info.version);

async function followHints(client, start, lastTurn) {
  const choose = (game) => (game.turn < lastTurn ? byHints(client)(game) : undefined);
  return (await playOn(client, start, choose)).at(-1);
}

async function keepReplay(client, { id }, name) {
  const { text } = await client.get(`/v1/games/${id}/replay`).expect(200);
  writeFileSync(join(folder, `${name}.replay.json`), text);
}

/** A duel between two people in which one has chosen, and the replay of one that is over. */
async function recordDuels(ada, anyone) {
  const seats = await seatAll(ada, { kind: 'duel' }, 2, anyone);
  const moveOnce = async (seat) => {
    const { legalMoves } = await ada.fetchGame(seat);
    if (legalMoves[0]) await ada.play(seat, legalMoves[0]);
  };
  for (let round = 0; round < 4; round++) for (const seat of seats) await moveOnce(seat);
  await moveOnce(seats[0]);

  const over = await followHints(ada, await ada.newGame({ kind: 'duel', seed: 7 }), Infinity);
  await keepReplay(ada, over, 'duel-over');
  return { seats: seats.map(({ id }) => id), over: over.id };
}

/** A challenge with one round over, one in play and one to come. */
async function recordChallenge(ada) {
  const terms = {
    title: 'Kept',
    kind: 'subnautica',
    difficulty: 'hard',
    rounds: 3,
    hints: true,
    closesAt: FAR_AHEAD,
  };
  const { id } = (await ada.post('/v1/challenges', terms).expect(201)).body;
  const [{ token }] = (
    await ada.post(`/v1/challenges/${id}/entrants`, { names: ['Grace'] }).expect(201)
  ).body.items;
  const grace = clientOf(ada.url, token);
  for (const lastTurn of [Infinity, 10]) {
    await followHints(
      grace,
      (await grace.post(`/v1/challenges/${id}/games`).expect(201)).body,
      lastTurn,
    );
  }
  return { id, token };
}

/** A ladder with one game over and one in play. */
async function recordLeague(ada) {
  const terms = { title: 'Kept league', kind: 'auction', rounds: 2, closesAt: FAR_AHEAD };
  const { id } = (await ada.post('/v1/challenges', terms).expect(201)).body;
  const path = `/v1/challenges/${id}`;
  const roster = await ada.post(`${path}/entrants`, { names: ['Grace', 'Linus'] }).expect(201);
  const tokens = roster.body.items.map(({ token }) => token);
  const [grace, linus] = tokens.map((token) => clientOf(ada.url, token));
  const sit = async (client) => (await client.post(`${path}/games`).expect(201)).body;
  const seats = [await sit(grace), await sit(linus)];
  await grace.play(seats[0], '2');
  await linus.play(seats[1], '1');
  await sit(grace);
  await sit(linus);
  return { id, tokens };
}

/** A waiting table, an open invitation, and two games that a seat has left, of which one is over. */
async function recordTables(ada, anyone) {
  const waiting = await ada.newGame({ kind: 'auction', opponents: ['open'] });
  const { invites } = await ada.newGame({ kind: 'auction', opponents: ['invite'] });
  async function leaveOne(...bids) {
    const seats = await seatAll(ada, { kind: 'auction' }, 3, anyone);
    for (const [index, move] of ['quit', ...bids].entries()) await ada.play(seats[index], move);
    return seats;
  }
  const [inPlay, over] = [await leaveOne('5'), await leaveOne('5', '2')];
  await keepReplay(ada, over[0], 'auction-over');
  copyFileSync(join(__dirname, 'auction.js'), join(folder, 'auction.js'));
  return {
    waitingWatchId: waiting.watchId,
    invite: invites[0],
    leaverId: inPlay[0].id,
    lastToBidId: inPlay[2].id,
    league: await recordLeague(ada),
  };
}

/** A game of teams in which an open move has been played, and the replay of one that is over. */
async function recordTeams(ada, anyone) {
  const seats = await seatAll(ada, { kind: 'tip-off' }, 4, anyone);
  const clue = { move: 'clue', args: { word: 'kept', count: 2 } };
  await ada.post(`/v1/games/${seats[0].id}/moves`, clue).expect(200);
  await ada.play(seats[2], 'pass');
  await ada.play(seats[1], 'clue too');

  const start = await ada.newGame({ kind: 'tip-off', seed: 7 });
  const choose = ({ legalMoves, status }) =>
    status === 'playing' ? (legalMoves[0] ?? 'clue kept 1') : undefined;
  const over = (await playOn(ada, start, choose)).at(-1);
  await keepReplay(ada, over, 'tip-off-over');
  return { seats: seats.map(({ id }) => id), over: over.id };
}

/** A notice that was refused, and a bot's turn that the closing of the server cuts short. */
async function recordDueWork(anyone) {
  const grace = await anyone.signUp('Grace');
  const [first, second] = await seatAll(anyone, { kind: 'connect-four' }, 2, grace);
  await anyone.play(first, '4');
  const { id } = await grace.newGame({ kind: 'connect-four', botLevel: 2 });
  await grace.post(`/v1/games/${id}/moves?wait=0`, { move: '4' }).expect(200);
  return { token: grace.token, noticedId: second.id, thinkingId: id, at: Date.now() };
}

async function populate(anyone) {
  const ada = await anyone.signUp('Ada');
  const games = [];
  for (const kind of kindNames) {
    const inPlay = await followHints(ada, await ada.newGame({ kind, seed: 7, label: 'kept' }), 24);
    const over = await followHints(anyone, await anyone.newGame({ kind }), Infinity);
    for (const [name, { id }] of Object.entries({ 'in-play': inPlay, over })) {
      await keepReplay(ada, { id }, `${kind}-${name}`);
      games.push({ id, replay: `${kind}-${name}.replay.json` });
    }
  }

  const book = (await ada.post('/v1/recipe-books', BOOK).type('csv').expect(201)).body;
  const dive = await ada.newGame({ kind: 'subnautica', subnautica: { recipeBookId: book.id } });
  await ada
    .post(`/v1/games/${dive.id}/moves/batch`, { moves: Array(5).fill('search') })
    .expect(200);
  const fork = (await ada.post(`/v1/games/${dive.id}/forks`, { turn: 3 }).expect(201)).body;
  const diver = (await ada.post('/v1/divers', { gameId: dive.id, label: 'kept' }).expect(201)).body;
  games.push({ id: dive.id }, { id: fork.id });

  const duels = await recordDuels(ada, anyone);
  const challenge = await recordChallenge(ada);
  const tables = await recordTables(ada, anyone);
  let outside = await ada.newGame({ kind: 'guess', seed: 7, guess: { max: 100 } });
  for (const move of ['1', '100']) outside = await ada.play(outside, move);
  const teams = await recordTeams(ada, anyone);

  const others = [
    ...duels.seats,
    duels.over,
    outside.id,
    tables.leaverId,
    ...teams.seats,
    teams.over,
  ].map((id) => ({ id }));
  const paths = ['players/me', 'games', 'divers', `recipe-books/${book.id}`].concat(
    [challenge, tables.league].flatMap(({ id }) =>
      ['', '/leaderboard', '/results'].map((rest) => `challenges/${id}${rest}`),
    ),
    [...games, ...others].flatMap(({ id }) => [
      `games/${id}`,
      `games/${id}?turn=2`,
      `games/${id}/moves?limit=8`,
    ]),
  );
  const answers = {};
  for (const path of paths) answers[path] = (await ada.get(`/v1/${path}`).expect(200)).body;
  return {
    token: ada.token,
    diverId: diver.id,
    games,
    duels,
    challenge,
    tables,
    teams,
    outsideId: outside.id,
    answers,
    migrations: migrationDigests(),
    due: await recordDueWork(anyone),
  };
}

function dump(path) {
  const database = new Sqlite(path, { readonly: true });
  const objects = database
    .prepare('SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL')
    .all();
  const statements = objects.flatMap(({ type, name, sql }) => {
    if (type !== 'table') return sql;
    const values = database.pragma(`table_info(${name})`).map((column) => `quote(${column.name})`);
    const rows = database.prepare(`SELECT ${values} FROM ${name}`).raw().all();
    return [sql, ...rows.map((row) => `INSERT INTO ${name} VALUES (${row})`)];
  });
  database.close();
  return statements.map((statement) => `${statement};\n`).join('');
}

async function record() {
  // Fails where the folder exists, since what a release recorded is never replaced.
  mkdirSync(folder);
  const scratch = mkdtempSync(join(tmpdir(), 'parlor-'));
  const databaseUrl = join(scratch, 'parlor.db');
  for (const name of EXAMPLE_FILES) copyFileSync(join(EXAMPLES, name), join(folder, name));
  const { app, close } = await createApp({
    databaseUrl,
    games: [auction, ...EXAMPLE_FILES.map((name) => require(join(EXAMPLES, name)))],
    onNotice: () => Promise.reject(new Error('It stays undelivered.')),
    logLevel: 'silent',
  });
  useSpec((await clientOf(app).get('/openapi.json')).body);
  const kept = await populate(clientOf(app));
  await close();
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(readSpec()));
  writeFileSync(join(folder, 'kept.json'), JSON.stringify(kept));
  writeFileSync(join(folder, 'database.sql'), dump(databaseUrl));
  rmSync(scratch, { recursive: true });
}

record();

import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import { isPostgres } from '../../src/store/urls';
import { enrol, organise } from './challenges';
import { connectionsTo } from './loads';
import { gather } from './measure';

const CROWD = 10_000;
const ROUNDS = 100;

/** A million rounds would take an hour to play, so only their results are stored. */
const STORE_RESULTS = `
  INSERT INTO rounds (entrant_seq, round, challenge_id, status, end_reason, progress, turn, updated_at)
  WITH RECURSIVE n (round) AS (SELECT 1 UNION ALL SELECT round + 1 FROM n WHERE round < ${ROUNDS})
  SELECT seq, round, challenge_id, 'ended', 'quit', 50, 100, created_at FROM entrants, n ORDER BY seq, round;
  UPDATE entrants SET played = ${ROUNDS}, progress_sum = ${ROUNDS * 50}, progress_squares = ${ROUNDS * 2500}`;

/** Entrants meet in pairs, by their place on the roster. */
const STORE_OPPONENTS = `
  UPDATE rounds SET shared_id = 'shared_' || ((entrant_seq + 1) / 2) || '_' || round,
    seat = 1 + entrant_seq % 2, place = 1, rating = 1500, rating_change = 0`;

const SOLO = { kind: 'subnautica', rounds: ROUNDS };
const LEAGUE = { kind: 'duel', rounds: ROUNDS, moveSeconds: 86_400 };

async function largestChallenge({ server, databaseUrl }, terms) {
  const store = terms === LEAGUE ? `${STORE_RESULTS}; ${STORE_OPPONENTS}` : STORE_RESULTS;
  const { path, token } = await enrol(connectionsTo(server)[0], CROWD, terms);
  if (isPostgres(databaseUrl)) {
    const client = new Client(databaseUrl);
    await client.connect();
    await client.query(`${store}; ANALYZE rounds, entrants`).finally(() => client.end());
  } else {
    new Sqlite(databaseUrl).exec(store).close();
  }
  return asOrganiser(server, path, token);
}

const asOrganiser =
  ({ url }, path, token) =>
  (method, rest = '') =>
    fetch(url + path + rest, { method, headers: { Authorization: `Bearer ${token}` } });

const secondsSince = (time) => `${((Date.now() - time) / 1000).toFixed(1)} s`;

const timed = (work) => async () => {
  const start = Date.now();
  return `${await work()} in ${secondsSince(start)}`;
};

/** Starts duels between two people, and gives the time by which all have run out. */
async function startClocks(lanes, token, count, secondsFor) {
  const deadlines = await gather(count, async (_, lane) => {
    const terms = { kind: 'duel', opponents: ['invite'], moveSeconds: secondsFor() };
    const { invites } = await lanes[lane].json('POST', '/v1/games', terms, token);
    const { deadline } = await lanes[lane].json('POST', '/v1/seats', { invite: invites[0].code });
    return Date.parse(deadline);
  });
  return Math.max(...deadlines);
}

async function writingOut(parlor, terms) {
  const send = await largestChallenge(parlor, terms);
  return parlor.beside(
    timed(async () => {
      const { status, body } = await send('GET', '/results?format=csv');
      let lines = 0;
      for await (const bytes of body) for (const byte of bytes) if (byte === 10) lines++;
      return `${status}, ${lines} lines`;
    }),
  );
}

async function deleting(parlor, terms) {
  const send = await largestChallenge(parlor, terms);
  return parlor.beside(timed(async () => (await send('DELETE')).status));
}

async function closing({ server, beside }, terms) {
  const { path, token } = await organise(connectionsTo(server), CROWD, terms);
  const send = asOrganiser(server, path, token);
  return beside(timed(async () => (await send('POST', '/close')).status));
}

/** The cases of the part `cost` whose size is that of a crowd. They run on each database. */
export const crowds = {
  'CSV of a million results': (parlor) => writingOut(parlor, SOLO),
  "CSV of a league's million": (parlor) => writingOut(parlor, LEAGUE),
  'deleting a million results': (parlor) => deleting(parlor, SOLO),
  "deleting a league's million": (parlor) => deleting(parlor, LEAGUE),
  'closing 10,000 rounds': (parlor) => closing(parlor, SOLO),
  'closing a league of 10,000': (parlor) => closing(parlor, LEAGUE),

  async 'long bot runs in 256 games'({ signUp, beside }) {
    const hog = await signUp();
    const moves = await gather(256, async () => {
      const game = await hog('/games', { kind: 'knockout', maxTurns: 20_000 });
      return { gameId: game.json().id, move: 'pass' };
    });
    return beside(
      timed(async () => {
        const { items } = (await hog('/moves', { moves })).json();
        return `${items.filter(({ game }) => game).length} played`;
      }),
    );
  },

  async '10,000 clocks'({ server, beside }) {
    const lanes = connectionsTo(server);
    const signUp = async () => (await lanes[0].json('POST', '/v1/players', { name: 'A' })).token;
    // A trial says how long starting them all will take, so that all can run out in one second.
    const trial = Date.now();
    await startClocks(lanes, await signUp(), CROWD / 10, () => 86_400);
    const due = Date.now() + 15 * (Date.now() - trial) + 10_000;
    const token = await signUp();
    const last = await startClocks(lanes, token, CROWD, () => Math.ceil((due - Date.now()) / 1000));
    await setTimeout(due - Date.now() - 1000);

    const inPlay = () => lanes[0].json('GET', '/v1/games?status=playing&limit=1', undefined, token);
    return beside(async () => {
      while ((await inPlay()).items.length > 0) await setTimeout(100);
      return `the last ended ${secondsSince(last)} late`;
    });
  },
};

import { once, setMaxListeners } from 'node:events';
import { get } from 'node:http';
import spec from '../../openapi/openapi.json';
import { wideBook } from '../support/books';
import { csvOf, LONGEST } from '../support/costly';
import { gather } from './measure';

const AT_ONCE = 500;
const ROWS = 1000;
/** By then every request has arrived. The flood's callers hang up, and their queued work is dropped. */
const SECONDS = Number(process.env.BENCH_FLOOD_SECONDS ?? 5);
const STONES = '🪨'.repeat(50);
const INCLUDE = 'include=gameText,rulesText,boardText,gameBoard';

/** A long game in which every move finds a description of 300 characters. */
export async function wordyGame(call) {
  const bank = (await call('/item-banks', `${'🧦'.repeat(300)}\n`)).json();
  const robotfindskitten = { mode: 'classic', items: 100, itemBankId: bank.id };
  const isWordy = ({ events = [] }) => events.some(({ type }) => type === 'item-examined');
  for (let seed = 0; seed < 100; seed++) {
    const game = await call('/games', { kind: 'robotfindskitten', seed, robotfindskitten });
    const path = `/games/${game.json().id}`;
    await call(`${path}/moves`, { move: 'left' });
    if (!isWordy((await call(`${path}/moves`, { move: 'left' })).json())) continue;
    const replay = (await call(`${path}/replay`)).json();
    const long = (await call('/replays', { ...replay, moves: Array(LONGEST).fill('left') })).json();
    if (isWordy(long)) return long;
  }
  throw new Error('No seed leaves the robot beside an item');
}

/** A game of 1,000 materials with long names, half of them in hand. */
export async function wideGame(call) {
  const csv = csvOf(wideBook(1000)).replace(/Ore|Tool/g, (word) => word + STONES);
  const book = (await call('/recipe-books', csv)).json();
  const inventory = book.materials
    .filter(({ type }) => type === 'raw')
    .map(({ name }) => ({ material: name, quantity: 9 }));
  const subnautica = { recipeBookId: book.id, inventory };
  return (await call('/games', { kind: 'subnautica', subnautica })).json();
}

/** A closed league whose 1,000 entrants have each played a game. */
async function closedLeague(owner, as) {
  const terms = { title: 'A', kind: 'duel', moveSeconds: 86_400, pairingSystem: 'ladder' };
  const path = `/challenges/${(await owner('/challenges', terms)).json().id}`;
  const entrants = [];
  while (entrants.length < ROWS) {
    const names = Array.from({ length: 500 }, (_, index) => `Bot ${entrants.length + index}`);
    entrants.push(...(await owner(`${path}/entrants`, { names })).json().items);
  }
  await gather(ROWS, (index) => as(entrants[index].token)(`${path}/games`, {}));
  await owner(`${path}/close`, {});
  const { entrantId } = (await owner(`${path}/results?limit=1`)).json().items[0];
  return { path, entrantId };
}

/** Stores the most that each GET can be asked for, and gives the paths that ask for it. */
async function furnish({ call, as }) {
  const { token } = (await call('/players', { name: 'Hog' })).json();
  const owner = as(token);
  const [wordy, wide] = [await wordyGame(owner), await wideGame(owner)];
  const { options, inventory } = (await owner('/divers', { gameId: wide.id })).json();
  const { recipeBookId } = options;
  const divers = await gather(100, () => owner('/divers', { gameId: wide.id }));
  const subnautica = {
    recipeBookId,
    inventory: inventory.map(({ name, quantity }) => ({ material: name, quantity })),
  };
  await gather(100, () => owner('/challenges', { title: 'A', kind: 'subnautica', subnautica }));
  const league = await closedLeague(owner, as);
  const table = { kind: 'duel', opponents: ['open'], moveSeconds: 86_400 };
  await gather(ROWS, () => owner('/games', table));
  const lines = Array.from({ length: 3000 }, (_, index) => `${index} ${'x'.repeat(290)}\n`);
  const bank = (await owner('/item-banks', lines.join(''))).json();

  const [book, page] = [`/recipe-books/${recipeBookId}`, `?limit=${ROWS}`];
  const paths = {
    getGame: [`/games/${wide.id}?${INCLUDE}`, `/games/${wordy.id}?turn=${LONGEST - 1}`],
    getWatchedGame: [
      `/watch/${wordy.watchId}?after=0&${INCLUDE}`,
      `/watch/${wide.watchId}?wait=1&${INCLUDE}`,
    ],
    streamGame: `/games/${wide.id}/stream?seconds=1&${INCLUDE}`,
    streamWatchedGame: `/watch/${wide.watchId}/stream?seconds=1&${INCLUDE}`,
    streamPlayerGames: '/players/me/stream?seconds=1',
    listMoves: `/games/${wordy.id}/moves${page}`,
    listWatchedMoves: `/watch/${wordy.watchId}/moves${page}`,
    exportReplay: `/games/${wordy.id}/replay`,
    listGames: [`/games${page}`, '/games?limit=100'],
    listTables: `/tables${page}`,
    listLegalMoves: `/games/${wide.id}/legal-moves`,
    getHint: `/games/${wide.id}/hint`,
    listMaterials: `/games/${wide.id}/materials`,
    getScore: `/games/${wide.id}/score`,
    listDivers: [`/divers${page}`, '/divers?limit=100'],
    getDiver: `/divers/${divers[0].json().id}`,
    getRecipeBook: book,
    getMaterialPlan: `${book}/materials/${encodeURIComponent(`Tool${STONES} 1`)}`,
    getItemBank: `/item-banks/${bank.id}`,
    listChallenges: `/challenges${page}`,
    getChallenge: league.path,
    listEntrants: `${league.path}/entrants${page}`,
    getLeaderboard: [`${league.path}/leaderboard${page}`, `${league.path}/leaderboard?format=csv`],
    listResults: [`${league.path}/results${page}`, `${league.path}/results?format=csv`],
    exportRoundReplay: `${league.path}/entrants/${league.entrantId}/rounds/1/replay`,
  };
  return { token, paths };
}

function largestGets(paths) {
  return Object.entries(spec.paths).flatMap(([template, { get: operation }]) => {
    if (!operation) return [];
    const id = operation.operationId;
    if (!paths[id] && template.includes('{')) throw new Error(`Give ${id} a path in floods.ts`);
    const largest = paths[id] ? [paths[id]].flat().map((path) => `/v1${path}`) : [template];
    return largest.map((path) => [`${id}${/\?\w+(=\w+)?/.exec(path)?.[0] ?? ''}`, path]);
  });
}

async function flood(url, token) {
  const options = { agent: false, headers: { Authorization: `Bearer ${token}` } };
  const signal = AbortSignal.timeout(SECONDS * 1000);
  setMaxListeners(0, signal);
  const statusOf = async (request) => {
    const [response] = await once(request, 'response');
    await once(response.resume(), 'end');
    return response.statusCode;
  };
  const counts = {};
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      const request = get(url, { ...options, signal }).on('error', () => {});
      const outcome = await statusOf(request).catch((error) =>
        signal.aborted ? 'hung up' : error.code,
      );
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }),
  );
  return Object.entries(counts)
    .map(([outcome, count]) => `${count} x ${outcome}`)
    .join(', ');
}

/** The case of the part `cost` that has a row for each GET, each on a server that has just started. */
export const floods = {
  async 'every GET'(start, run, databaseUrl, database) {
    const unlimited = await start(databaseUrl, {});
    const { token, paths } = await furnish(unlimited);
    await unlimited.server.stop();

    const rows = {};
    const only = new RegExp(process.env.BENCH_FLOOD ?? '');
    for (const [name, path] of largestGets(paths).filter(([name]) => only.test(name))) {
      const work = ({ server, beside }) => beside(() => flood(server.url + path, token));
      rows[`${AT_ONCE} x ${name}, ${database}`] = await run(work, databaseUrl, {
        RATE_LIMIT: '6000',
      });
    }
    return rows;
  },
};

import { once } from 'node:events';
import { get } from 'node:http';
import { Connection } from './connection';
import { floor, peer, seat } from './loads';
import { alternate, choose, compare, GAMES, gather, measure } from './measure';
import { startParlor, startRelease } from './servers';

const KITTEN = 'robotfindskitten';
const MINUTES = 5;
const seated = async (kind, stored?, setup?) => seat(await startParlor(), kind, stored, setup);

export async function peers(row?) {
  const { moves, games, connections } = await seated(KITTEN);
  const answers = await gather(GAMES, (index, lane) => {
    return connections[lane].json(
      'GET',
      `/v1/games/${games[index].id}`,
      undefined,
      games[index].token,
    );
  });
  const views = answers.map((game) => game[KITTEN]);
  const inMemory = async () => {
    const load = await peer(views);
    const bytes = JSON.stringify(answers[0]).length;
    console.log(`Bytes in a response: Parlor ${bytes}, boardgame.io ${load.answerBytes()}`);
    return load;
  };

  const rows = {
    'boardgame.io in memory': inMemory,
    floor: () => floor(answers.map((game, index) => ({ ...game, token: games[index].token }))),
    'release 1.2.0': async () => (await seat(await startRelease(), KITTEN)).moves,
  };
  const others = {};
  for (const [name, start] of choose(rows, row)) others[name] = await start();
  const ratio = await alternate({ [KITTEN]: moves, ...others });
  for (const other of Object.keys(others)) ratio(KITTEN, other);
}

/** Each of these starts a server, with the options of `startParlor`, and gives a load for it. */
const movesIn = (kind, setup?) => async (options?) =>
  (await seat(await startParlor(undefined, options), kind, GAMES, setup)).moves;
const kittens = async (options) => seat(await startParlor(undefined, options), KITTEN);

const KINDS = {
  pokemon: movesIn('pokemon'),
  subnautica: movesIn('subnautica'),
  batches: async (options?) => (await kittens(options)).batches,
  'many-games': async (options?) => (await kittens(options)).manyGames(),
};

const HARD = {
  duel: movesIn('duel'),
  'hard-robotfindskitten': movesIn(KITTEN, { difficulty: 'hard' }),
  'hard-pokemon': movesIn('pokemon', { difficulty: 'hard' }),
  'hard-subnautica': movesIn('subnautica', { difficulty: 'hard' }),
};

export const BUILT_IN = { [KITTEN]: movesIn(KITTEN), ...KINDS, ...HARD };

export const kinds = (row?) => compare([KITTEN, movesIn(KITTEN)], KINDS, row);
export const hard = (row?) => compare([KITTEN, movesIn(KITTEN)], HARD, row);

export async function waits() {
  const [plain, busy] = [await seated(KITTEN), await seated(KITTEN)];
  const invited = (server) => seat(server, 'duel', GAMES, { opponents: ['invite'] });
  await invited(plain.moves.server);
  let isOver = false;
  for (const { id, token } of (await invited(busy.moves.server)).games) {
    const connection = new Connection(busy.moves.server.url);
    const wait = () =>
      isOver || connection.send('GET', `/v1/games/${id}?wait=25`, '', token).then(wait);
    wait().catch((error) => isOver || Promise.reject(error));
  }
  const ratio = await alternate({ 'no waits': plain.moves, '1,000 waits': busy.moves });
  ratio('1,000 waits', 'no waits');
  isOver = true;
}

export async function scale() {
  const [small, large] = [await seated(KITTEN, 10_000), await seated(KITTEN, 100_000)];
  const ratio = await alternate({
    'moves among 10,000': small.moves,
    'moves among 100,000': large.moves,
    'lists among 10,000': small.lists,
    'lists among 100,000': large.lists,
  });
  ratio('moves among 100,000', 'moves among 10,000');
  ratio('lists among 100,000', 'lists among 10,000');
}

export async function streams() {
  const [plain, watched] = [await seated(KITTEN), await seated(KITTEN)];
  await seat(plain.moves.server, KITTEN);
  const idle = await seat(watched.moves.server, KITTEN);
  await gather(GAMES, async (index) => {
    const url = `${watched.moves.server.url}/v1/watch/${idle.games[index].watchId}/stream`;
    const [response] = await once(get(url), 'response');
    await once(response, 'data');
  });
  const ratio = await alternate({ 'no streams': plain.moves, '1,000 streams': watched.moves });
  ratio('1,000 streams', 'no streams');
}

async function useMcp({ url }) {
  const params = { name: 'start_game', arguments: { kind: 'duel' } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const headers = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
  };
  await gather(200, async () => {
    const { result } = await (await fetch(`${url}/mcp`, { method: 'POST', headers, body })).json();
    if (result.isError) throw new Error(result.content[0].text);
  });
}

export async function memory() {
  const { moves } = await seated(KITTEN);
  for (let minute = 1; minute <= MINUTES; minute++) {
    await useMcp(moves.server);
    const { rate } = await measure(moves, 60);
    console.log(
      `Minute ${minute}: ${moves.server.megabytes().toFixed(0)} MB, ${rate.toFixed(0)} moves a second`,
    );
  }
  console.log(`Peak: ${moves.server.megabytes('VmHWM').toFixed(0)} MB`);
}

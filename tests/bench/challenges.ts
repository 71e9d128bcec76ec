import { connectionsTo } from './loads';
import { longestWait, timed } from './long-games';
import { alternate, GAMES, gather, median } from './measure';
import { startParlor } from './servers';

const ROSTER = 500;
const PAGE = 100;
const SAMPLE = 200;
const DIVE = { kind: 'subnautica' };

/** A challenge with a roster of this size. */
export async function enrol(connection, size, terms = DIVE) {
  const { token } = await connection.json('POST', '/v1/players', { name: 'Teacher' });
  const { id } = await connection.json('POST', '/v1/challenges', { title: 'A', ...terms }, token);
  const path = `/v1/challenges/${id}`;
  const entrants = [];
  while (entrants.length < size) {
    const names = Array.from({ length: ROSTER }, (_, index) => `Bot ${entrants.length + index}`);
    entrants.push(...(await connection.json('POST', `${path}/entrants`, { names }, token)).items);
  }
  return { path, token, entrants };
}

/** A challenge in which each entrant has begun a round. */
export async function organise(lanes, size, terms?) {
  const { path, token, entrants } = await enrol(lanes[0], size, terms);
  const games = await gather(size, async (index, lane) => {
    const { token } = entrants[index];
    return { token, id: (await lanes[lane].json('POST', `${path}/games`, {}, token)).id };
  });
  return { path, token, games };
}

async function leaderboards() {
  const server = await startParlor();
  const lanes = connectionsTo(server);
  const rows = {};
  for (const size of [1000, 10_000]) {
    const { path, token, games } = await organise(lanes, size);
    await gather(size, (index, lane) => {
      const moves = [...Array(index % 20).fill('search'), 'quit'];
      const { id, token } = games[index];
      return lanes[lane].json('POST', `/v1/games/${id}/moves/batch`, { moves }, token);
    });

    const get = (rest) => () => lanes[0].send('GET', `${path}/${rest}`, '', token);
    const pageAt = (cursor) => get(`leaderboard?limit=${PAGE}&cursor=${cursor}`);
    async function cost(request) {
      const times = [];
      while (times.length < SAMPLE) times.push(await timed(request));
      return Number(median(times).toFixed(2));
    }
    rows[`${size} entrants`] = {
      'ms for the first page': await cost(pageAt(0)),
      'the last': await cost(pageAt(size - PAGE)),
      'ms waited in the last': await longestWait(server.url, pageAt(size - PAGE)),
      'in its CSV': await longestWait(server.url, get('leaderboard?format=csv')),
      'in the CSV of results': await longestWait(server.url, get('results?format=csv')),
    };
  }
  console.table(rows);
  await server.stop();
}

async function searching(makeGames) {
  const server = await startParlor();
  const lanes = connectionsTo(server);
  const games = await makeGames(lanes);
  let sent = 0;
  async function step(lane) {
    const { id, token } = games[sent++ % games.length];
    await lanes[lane].send('POST', `/v1/games/${id}/moves`, '{"move":"search"}', token);
    return 1;
  }
  return { server, step };
}

const ownedGames = (lanes) =>
  gather(GAMES, async (_, lane) => {
    const { token } = await lanes[lane].json('POST', '/v1/players', { name: 'Bot' });
    return { token, id: (await lanes[lane].json('POST', '/v1/games', DIVE, token)).id };
  });

export async function challenges() {
  await leaderboards();
  const reportRatio = await alternate({
    'moves in rounds': await searching(async (lanes) => (await organise(lanes, GAMES)).games),
    'moves in other games': await searching(ownedGames),
  });
  reportRatio('moves in rounds', 'moves in other games');
}

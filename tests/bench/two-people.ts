import { enrol } from './challenges';
import { Stream } from './connection';
import { connectionsTo, inTurn, next, pick, startPeer } from './loads';
import { alternate, choose, compare, GAMES, gather } from './measure';
import { startParlor } from './servers';

const KIND = 'connect-four';
const LEAGUE = 1000;
const MOVE_SECONDS = 3600;

const startWithGame = (options) =>
  startParlor(undefined, { ...options, game: `docs/examples/games/${KIND}.js` });

/** A grid starts with its top row. */
const anyColumn = (grid) => pick([...'1234567'].filter((_, place) => grid[place] === '.'));

/**
 * Plays games whose `seats` are `{id, token}`, the one to move first. `replace` adds to `games` in
 * the place of one that is over. A move counts once each of the game's `streams` has told of it.
 */
function playing(server, games, replace) {
  const lanes = connectionsTo(server);
  async function step(lane) {
    const { seats, streams = [], turn = 0, grid = '.......' } = games.shift();
    const [mover, other] = seats;
    const body = `{"move":"${anyColumn(grid)}"}`;
    const [answer] = await Promise.all([
      lanes[lane].send('POST', `/v1/games/${mover.id}/moves`, body, mover.token),
      ...streams.map((stream) => stream.reaches(turn + 1)),
    ]);
    if (/"status":"(\w+)"/.exec(answer)[1] === 'playing') {
      const top = /"grid":"(.{7})/.exec(answer)[1];
      games.push({ seats: [other, mover], streams, turn: turn + 1, grid: top });
    } else {
      for (const stream of streams) stream.close();
      await replace(lanes[lane], seats);
    }
    return 1;
  }
  return { server, step };
}

export async function invitedGames(
  options?,
  { count = GAMES, isFollowed = false, moveSeconds } = {},
) {
  const server = await startWithGame(options);
  const games = [];
  async function invite(connection, [host, guest]) {
    const terms = { kind: KIND, opponents: ['invite'], moveSeconds };
    const { id, invites } = await connection.json('POST', '/v1/games', terms, host.token);
    const seat = await connection.json(
      'POST',
      '/v1/seats',
      { invite: invites[0].code },
      guest.token,
    );
    const seats = [
      { id, token: host.token },
      { id: seat.id, token: guest.token },
    ];
    const streams = isFollowed ? seats.map((each) => new Stream(server.url, each)) : [];
    await Promise.all(streams.map((stream) => stream.reaches(0)));
    games.push({ seats, streams });
  }
  const lanes = connectionsTo(server);
  await gather(count, async (_, lane) => {
    const signUp = () => lanes[lane].json('POST', '/v1/players', { name: 'Bench' });
    await invite(lanes[lane], [await signUp(), await signUp()]);
  });
  return playing(server, games, invite);
}

async function leagueGames() {
  const server = await startWithGame({});
  const lanes = connectionsTo(server);
  const terms = { kind: KIND, rounds: 10_000, moveSeconds: MOVE_SECONDS };
  const { path, entrants } = await enrol(lanes[0], LEAGUE, terms);
  const [games, tables] = [[], new Map()];

  async function sit(connection, { token }) {
    const { id, watchId, seat } = await connection.json('POST', `${path}/games`, {}, token);
    const other = tables.get(watchId);
    if (!other) return void tables.set(watchId, { id, token, seat });
    tables.delete(watchId);
    // Only the one who filled the table was told their seat.
    const isFirst = seat ? seat === 1 : other.seat === 2;
    games.push({ seats: isFirst ? [{ id, token }, other] : [other, { id, token }] });
  }
  await gather(LEAGUE, (index, lane) => sit(lanes[lane], entrants[index]));
  return playing(server, games, async (connection, seats) => {
    for (const seat of seats) await sit(connection, seat);
  });
}

/** With `isFollowed` each player has a socket, and is sent each move. Otherwise they share one. */
async function peerGames(isFollowed) {
  const { server, connections, openSocket } = await startPeer();
  async function begin(lane, sockets) {
    const lobby = (path, body) => connections[lane].json('POST', `/games/${KIND}/${path}`, body);
    const { matchID } = await lobby('create', { numPlayers: 2 });
    const match = { matchID, sockets, credentials: [] };
    for (const playerID of ['0', '1']) {
      const seated = await lobby(`${matchID}/join`, { playerID, playerName: 'Bench' });
      match.credentials.push(seated.playerCredentials);
      if (!sockets[playerID]) continue;
      sockets[playerID].emit('sync', matchID, playerID, seated.playerCredentials, 2);
      match.state = (await next(sockets[playerID], 'sync')).state;
    }
    return match;
  }
  const matches = await gather(GAMES, (_, lane) =>
    begin(lane, isFollowed ? [openSocket(KIND), openSocket(KIND)] : [openSocket(KIND)]),
  );

  const step = inTurn(matches, async (match, lane) => {
    const { sockets, state, matchID, credentials } = match;
    const playerID = state.ctx.currentPlayer;
    const args = [anyColumn(state.G.grid)];
    const payload = { type: 'drop', args, playerID, credentials: credentials[playerID] };
    const socket = sockets[playerID] ?? sockets[0];
    socket.emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
    [match.state] = await Promise.all(sockets.map((each) => next(each, 'update')));
    const moves = match.state._stateID - state._stateID;
    if (match.state.ctx.gameover) Object.assign(match, await begin(lane, sockets));
    return moves;
  });
  return { server, step };
}

/** In the row `moves` only the mover is answered. In `followed` each seat is told of each move. */
export async function connectFour(row?) {
  for (const [name, isFollowed] of choose({ moves: false, followed: true }, row)) {
    const [ours, theirs] = [`Connect Four, ${name}`, 'boardgame.io in memory'];
    const loads = {
      [ours]: await invitedGames({}, { isFollowed }),
      [theirs]: await peerGames(isFollowed),
    };
    (await alternate(loads))(ours, theirs);
    for (const { server } of Object.values(loads)) await server.stop();
  }
}

/** What it costs Connect Four that its hooks can be stopped. */
export const hookTimeout = () =>
  compare(['HOOK_TIMEOUT=0', () => invitedGames({ env: { HOOK_TIMEOUT: '0' } })], {
    'HOOK_TIMEOUT=2': () => invitedGames({ env: { HOOK_TIMEOUT: '2' } }),
  });

/** A league's games always have a clock, so the second row tells how much of its cost is that. */
export const league = (row?) =>
  compare(
    ['games by invitation', () => invitedGames({}, { count: LEAGUE / 2 })],
    {
      'a league of 1,000': leagueGames,
      'by invitation, with a clock': () =>
        invitedGames({}, { count: LEAGUE / 2, moveSeconds: MOVE_SECONDS }),
    },
    row,
  );

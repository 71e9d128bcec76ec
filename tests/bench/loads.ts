import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Connection } from './connection';
import { GAMES, gather, IN_FLIGHT } from './measure';
import { scratchPath, startServer } from './servers';

const PLAYERS = 50;
const GAMES_IN_A_REQUEST = 64;
export const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' };

export const pick = (items) => items[Math.floor(Math.random() * items.length)];
export const connectionsTo = ({ url }) =>
  Array.from({ length: IN_FLIGHT }, () => new Connection(url));

/** Reads one list out of an answer, which is far cheaper than parsing all of it. */
const legalMovesIn = (answer) => JSON.parse(/"legalMoves":(\[.*?\])/.exec(answer)[1]);

/** Takes each game in turn, and never one that has a move in flight. */
export const inTurn = (games, play) => async (lane) => {
  const game = games.shift();
  const moves = await play(game, lane);
  games.push(game);
  return moves;
};

/** Fills a Parlor with games that belong to 50 players. Those played are spread evenly among them. */
export async function seat(server, kind, stored = GAMES, setup = {}) {
  const connections = connectionsTo(server);
  const tokens = await gather(PLAYERS, async (_, lane) => {
    return (await connections[lane].json('POST', '/v1/players', { name: 'Bench' })).token;
  });
  const create = async (lane, token = pick(tokens)) => {
    const body = JSON.stringify({ kind, label: pick(['week 1', 'week 2']), ...setup });
    const answer = await connections[lane].send('POST', '/v1/games', body, token);
    const { id, watchId, legalMoves } = JSON.parse(answer);
    return { id, watchId, legalMoves, token };
  };
  const all = await gather(stored, (_, lane) => create(lane));
  const games = all.filter((_, index) => index % Math.ceil(stored / GAMES) === 0);

  /** A game that is over is replaced, in the server's time but for no credit. */
  const load = (route, bodyFor, movesIn) => ({
    server,
    step: inTurn(games, async (game, lane) => {
      if (game.legalMoves.length === 0) {
        Object.assign(game, await create(lane, game.token));
        return 0;
      }
      const body = JSON.stringify(bodyFor(pick(game.legalMoves)));
      const answer = await connections[lane].send(
        'POST',
        `/v1/games/${game.id}/${route}`,
        body,
        game.token,
      );
      game.legalMoves = legalMovesIn(answer);
      return movesIn(answer);
    }),
  });
  const backAndForth = (move) => ({
    moves: Array.from({ length: 100 }, (_, index) => (index % 2 && OPPOSITES[move]) || move),
  });
  /** Four requests of 64 games each are in flight. A request has one token, so these games share one. */
  const manyGames = async () => {
    const own = await gather(GAMES, (_, lane) => create(lane, tokens[0]));
    const step = async (lane) => {
      const chosen = own.splice(0, GAMES_IN_A_REQUEST);
      const moves = chosen.map(({ id, legalMoves }) => ({ gameId: id, move: pick(legalMoves) }));
      const answer = await connections[lane].send(
        'POST',
        '/v1/moves',
        JSON.stringify({ moves }),
        tokens[0],
      );
      const lists = [...answer.matchAll(/"legalMoves":(\[.*?\])/g)];
      if (lists.length !== chosen.length || answer.includes('"problem":')) throw new Error(answer);
      for (const [index, game] of chosen.entries()) {
        game.legalMoves = JSON.parse(lists[index][1]);
        own.push(game.legalMoves.length > 0 ? game : await create(lane, tokens[0]));
      }
      return chosen.length;
    };
    return { server, step, lanes: 4 };
  };
  const filters = ['', `&kind=${kind}`, '&status=playing', '&status=lost', '&label=week+2'];

  return {
    games,
    connections,
    manyGames,
    moves: load(
      'moves',
      (move) => ({ move }),
      () => 1,
    ),
    batches: load('moves/batch', backAndForth, (answer) =>
      Number(/"applied":(\d+)/.exec(answer)[1]),
    ),
    lists: {
      server,
      step: (lane) =>
        connections[lane]
          .send('GET', `/v1/games?limit=50${pick(filters)}`, '', pick(tokens))
          .then(() => 1),
    },
  };
}

/** `games` are responses of Parlor's, each with its `token`. */
export async function floor(games) {
  const server = await startServer([join(__dirname, 'floor.js'), scratchPath()]);
  const connections = connectionsTo(server);
  const made = await gather(games.length, async (index, lane) => {
    const { token, ...game } = games[index];
    return { ...(await connections[lane].json('POST', '/', game, token)), token };
  });
  const step = inTurn(made, async ({ id, token }, lane) => {
    await connections[lane].send('POST', `/${id}`, '{"move":"up"}', token);
    return 1;
  });
  return { server, step };
}

const PEER = join(__dirname, 'peer/server.js');

export const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (_, data) => resolve(data)));

export async function startPeer() {
  const { io } = createRequire(PEER)('socket.io-client');
  const server = await startServer([PEER], { NODE_ENV: 'production' });
  const options = { transports: ['websocket'], forceNew: true, reconnection: false };
  const openSocket = (game) => io(`${server.url}/${game}`, options);
  return { server, connections: connectionsTo(server), openSocket };
}

/** boardgame.io, with a socket for each match as its own client has. `views` are its levels. */
export async function peer(views) {
  const { server, connections, openSocket } = await startPeer();
  const matches = await gather(GAMES, async (index, lane) => {
    const lobby = (path, body) => connections[lane].json('POST', `/games/walk/${path}`, body);
    const { matchID } = await lobby('create', { numPlayers: 1, setupData: views[index] });
    const seated = await lobby(`${matchID}/join`, { playerID: '0', playerName: 'Bench' });
    const socket = openSocket('walk');
    socket.emit('sync', matchID, '0', seated.playerCredentials, 1);
    const { state } = await next(socket, 'sync');
    return { matchID, socket, state, credentials: seated.playerCredentials };
  });

  const step = inTurn(matches, async (match) => {
    const { socket, state, matchID, credentials } = match;
    const payload = { type: 'step', args: [pick(state.G.legalMoves)], playerID: '0', credentials };
    socket.emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, '0');
    match.state = await next(socket, 'update');
    return match.state._stateID - state._stateID;
  });
  return { server, step, answerBytes: () => JSON.stringify(matches[0].state).length };
}

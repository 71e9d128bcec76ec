import { DIVE, movesOf, SEARCH, times } from './dives';

/** Each diver has a game, and `game` is always the last answer that the server gave them. */
export const newDivers = (server, count) =>
  times(count, async () => ({ game: await server.newGame(DIVE) }));

export const nextMove = (server, { game }) =>
  server.post(movesOf(game), SEARCH).set('Idempotency-Key', `after-${game.turn}`);

/** Has every diver search, until `stop` is called or the server is gone. */
export function startLoad(server, divers) {
  let isStopped = false;
  const dive = async (diver) => {
    while (!isStopped) {
      const answer = await nextMove(server, diver).catch(unlessDisconnected);
      if (!answer) return;
      expect(answer.status).toBe(200);
      diver.game = answer.body;
      load.moves++;
    }
  };
  const load = {
    moves: 0,
    ended: Promise.all(divers.map(dive)),
    stop: () => {
      isStopped = true;
      return load.ended;
    },
  };
  return load;
}

export function unlessDisconnected(error) {
  if (!/ECONNRESET|ECONNREFUSED|EPIPE/.test(error.code ?? error.message)) throw error;
}

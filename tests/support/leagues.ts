import auction from './auction.js';
import { startChallenge } from './challenges';
import { clientOf } from './client';
import { startParlor } from './parlor';

export const ROUND_ROBIN = { pairingSystem: 'round-robin', rounds: undefined };

export const namesAt = ({ seats }) => seats.map(({ playerName }) => playerName).sort();

/** A server with a league of auctions. */
export async function startLeague(terms = {}, options = {}) {
  const started = await startChallenge(
    { kind: 'auction', ...terms },
    { games: [auction], ...options },
  );
  const { parlor, path, begin } = started;

  /** Seats them one after another, and gives their games once the last has sat down. */
  async function seat(...clients) {
    const games = [];
    for (const client of clients) games.push(await begin(client));
    return Promise.all(games.map((game, index) => clients[index].fetchGame(game)));
  }

  return {
    ...started,
    seat,
    next: (client) => client.post(`${path}/games`),
    /** Plays one game, given each player and their bid. */
    async meet(...bidders) {
      const games = await seat(...bidders.map(([client]) => client));
      for (const [index, [client, bid]] of bidders.entries())
        await client.play(games[index], `${bid}`);
      return games;
    },
    /** Starts a second server, and gives the way to send a client to either. */
    async addServer() {
      const twin = await startParlor({ games: [auction], databaseUrl: parlor.databaseUrl });
      return ({ token }, index) => clientOf([parlor, twin][index % 2].url, token);
    },
  };
}

import { loadGames } from '../load-games';
import type { PlaySettings } from './settings';

/** A silent server inside this process, so that play goes through the public API either way. */
export async function hostLocally({ databaseUrl, game, hookTimeout }: PlaySettings) {
  const { startServer } = await import('../../server.js');
  return startServer({
    databaseUrl,
    games: await loadGames(game),
    hookTimeout,
    logLevel: 'silent',
    host: '127.0.0.1',
    port: 0,
    requestTimeout: 30,
  });
}

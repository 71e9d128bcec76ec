import { loadGames } from '../load-games';
import { hasCode, ServerClient, type KindGuide } from '../server-client';
import { uiOf } from './games';
import { plain } from './games/plain';
import { openGame, resume } from './open-game';
import { howToJoin, howToRematch, howToResume } from './resume';
import { COMMANDS, Session } from './session';
import type { PlaySettings } from './settings';
import { Terminal } from './terminal';

export async function play(kind: string, settings: PlaySettings): Promise<void> {
  // Before the terminal takes over Ctrl-C, which must still stop a database that is slow to open.
  const host = settings.server ? { url: settings.server } : await hostLocally(settings);
  const terminal = new Terminal();
  try {
    const api = new ServerClient(host.url, {
      token: settings.token,
      signal: terminal.left,
      warn: (sentence) => terminal.complain(sentence),
    });
    await playOn(api, terminal, kind, settings);
  } catch (error) {
    if (terminal.left.aborted) return;
    terminal.complain(`error: ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    terminal.close();
    if ('close' in host) await host.close();
  }
}

async function playOn(api: ServerClient, terminal: Terminal, kind: string, settings: PlaySettings) {
  const guides = await api.kinds();
  // A stored game plays on, though the server may no longer offer its kind, or that kind's routes.
  const game = settings.resume
    ? await resume(api, kind.toLowerCase(), settings.resume)
    : await openGame(api, terminal, findKind(guides, kind), settings);
  const isOffered = guides.some((guide) => guide.kind === game.state.kind);
  const session = new Session(api, terminal, game);
  for (const advice of howToJoin(game.state, settings)) terminal.say(advice, '');
  if (terminal.isInteractive && session.isPlaying) terminal.say(COMMANDS);

  let isDeleted = false;
  try {
    // An invitation works once, so it is played even if it is to another kind than was named.
    await (isOffered ? uiOf(game.state.kind) : plain).play(session);
    for (const advice of howToRematch(session.game, settings)) terminal.say('', advice);
  } catch (error) {
    isDeleted = hasCode(error, 'not-found');
    throw error;
  } finally {
    if (session.isPlaying && !isDeleted) terminal.say('', howToResume(session.game, settings));
  }
}

function findKind(guides: readonly KindGuide[], name: string): KindGuide {
  const guide = guides.find(({ kind }) => kind === name.toLowerCase());
  if (guide) return guide;
  const kinds = guides.map(({ kind }) => kind);
  throw new Error(`There is no game "${name}"; choose from ${kinds.join(', ')}.`);
}

/** A silent server inside this process, so that play goes through the public API either way. */
async function hostLocally({ databaseUrl, game, hookTimeout }: PlaySettings) {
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

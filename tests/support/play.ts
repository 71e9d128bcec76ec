import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterThisTest } from './cleanup';
import { runParlor } from './processes';

/** `parlor play` with these lines piped in at once, run to its end. */
export async function playPiped(args, lines = [], options?) {
  const run = runParlor(['play', ...args], options);
  // The command may rightly leave before it has read everything.
  run.child.stdin.on('error', () => {}).end(lines.join('\n'));
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr, id: savedId(run.stdout) };
}

export const savedId = (output) => /--resume (\w+)/.exec(output)?.[1];

/** Waits until a process has printed this text. */
export function shown(run, text) {
  return new Promise((resolve, reject) => {
    const look = () => run.stdout.includes(text) && resolve(undefined);
    run.child.stdout.on('data', look);
    run.exited.then(() => reject(new Error(`No "${text}" in:\n${run.stdout}${run.stderr ?? ''}`)));
    look();
  });
}

/** Serves a request handler on loopback until the end of this test, and gives its URL. */
export async function serveHandler(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterThisTest(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Follows the hints to the end of a game, and gives the game before each move, with the move. */
export async function rehearse(parlor, setup) {
  const steps = [];
  let game = await parlor.newGame(setup);
  while (game.status === 'playing') {
    const { move } = (await parlor.get(`/v1/games/${game.id}/hint`).expect(200)).body;
    steps.push({ game, move });
    game = await parlor.play(game, move);
  }
  return { steps, moves: steps.map(({ move }) => move), end: game };
}

export const movesOf = async (parlor, id) =>
  (await parlor.get(`/v1/games/${id}/moves?limit=1000`).expect(200)).body.items.map(
    ({ move }) => move,
  );

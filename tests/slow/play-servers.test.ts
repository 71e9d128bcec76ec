import express from 'express';
import { createApp } from '../../src';
import { afterThisTest } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { movesOf, playPiped, serveHandler, shown } from '../support/play';
import { proxyTo } from '../support/proxy';
import { runParlor } from '../support/processes';
import { refusingUrl } from '../support/raw-http';

async function expectError(args, sentence) {
  const { code, stderr } = await playPiped(args);
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(sentence);
  expect(code).toBe(1);
  return stderr;
}

async function realApp() {
  const { app, close } = await createApp({ databaseUrl: ':memory:' });
  afterThisTest(close);
  return app;
}

/** A server from a later release, with a game of counting to two. */
function countingServer(board = 'Count:') {
  const game = {
    id: 'game_1',
    kind: 'constructor',
    status: 'playing',
    prompt: 'Next?',
    turn: 0,
    legalMoves: ['add'],
    events: [],
  };
  const text = () => `${board} ${game.turn}\nMoves: add\n${game.prompt}\n`;
  const app = express()
    .get('/v1/kinds', (_request, response) => response.json({ items: [{ kind: game.kind }] }))
    .post('/v1/games', (_request, response) => response.status(201).json(game))
    .get('/v1/games/:id', (_request, response) => response.json({ ...game, gameText: text() }))
    .post('/v1/games/:id/moves', express.json(), ({ body }, response) => {
      const refusal = { status: 422, code: 'unknown-move', detail: `${board} Try add.` };
      if (body.move !== 'add') return response.status(422).json(refusal);
      if (++game.turn === 2) Object.assign(game, { status: 'won', prompt: 'Done.' });
      response.json(game);
    });
  return serveHandler(app);
}

test('a kind with no menus of its own plays through the text form', async () => {
  const args = ['constructor', '--server', await countingServer()];
  const { stdout } = await playPiped(args, ['add', 'no', 'add']);
  expect(stdout).toContain('Count: 1\nMoves: add\nNext? no\nCount: Try add.\nNext? add\n');
  expect(stdout).toMatch(/Count: 2\n.*\nDone\.\n$/);
});

test('what a server sends reaches the terminal only as text', async () => {
  const url = await countingServer('\x1b[2J\x9b1m\r\x07');
  const { stdout } = await playPiped(['constructor', '--server', url], ['no']);
  expect(stdout).toContain('�[2J�1m�� 0');
  expect(stdout).toContain('�[2J�1m�� Try add.');

  const problem = { status: 500, code: 'broken', detail: '\x1b[2JBroken.' };
  const broken = express().use((_request, response) => response.status(500).json(problem));
  await expectError(['pokemon', '--server', await serveHandler(broken)], 'error: �[2JBroken.');
});

test('plays under a path prefix', async () => {
  const url = await serveHandler(express().use('/arcade/parlor', await realApp()));
  const args = ['subnautica', '--server', `${url}/arcade/parlor/`];
  const { stdout } = await playPiped(args, ['JD', '2']);
  expect(stdout).toContain(' Found!');
  expect(stdout).toContain(`--server ${url}/arcade/parlor\n`);
  await expectError(['subnautica', '--server', url], /HTTP 404, not as Parlor does/);
});

test('waits out a rate limit, and loses no move', async () => {
  let attempts = 0;
  const door = express().post('/v1/games/:id/moves', (_request, response, next) =>
    ++attempts === 1 ? response.set('Retry-After', '1').sendStatus(429) : next(),
  );
  const url = await serveHandler(door.use(await realApp()));
  const { stdout } = await playPiped(['subnautica', '--server', url], ['JD', '2']);
  expect(stdout).toContain(' Found!');
  expect(attempts).toBe(2);
});

test('waits for a server that is down, and plays a move whose response was lost once', async () => {
  const parlor = await startParlor();
  const proxy = await proxyTo(parlor.url);
  proxy.next(/^POST .*\/moves/, [503], 'lose-request', 'lose-response');
  const { id, stderr } = await playPiped(['subnautica', '--server', proxy.url], ['JD', '2']);
  expect(stderr).toBe('Waiting for the server…\n');
  expect(await movesOf(parlor, id)).toEqual(['search']);
});

test('says so when the server is not there, or is not Parlor', async () => {
  const parlor = await startParlor();
  await expectError(['pokemon', '--server', `${parlor.url}/v1`], /comes before \/v1/);
  const nowhere = await refusingUrl(parlor.url);
  await expectError(['pokemon', '--server', nowhere], /Cannot reach .*ECONNREFUSED/);
  for (const body of ['<html>', '{}']) {
    const url = await serveHandler((_request, response) => response.end(body));
    await expectError(['pokemon', '--server', url], /does not respond as Parlor does/);
  }
});

test.each([
  [['chess'], /no game "chess"; choose from robotfindskitten, pokemon, subnautica/],
  [['pokemon', '--name', ' '], /playerName/],
  [['pokemon', '--resume', 'game_0'], /There is no game game_0/],
  [['pokemon', '--resume', '..'], /must be a game's id/],
  [['pokemon', '--resume', 'game_0', '--seed', '1'], /cannot be used with/],
  [['pokemon', '--server', 'localhost'], /must be like http/],
  [['pokemon', '--token', 'wrong'], /token/],
  [['pokemon', '--option', 'battles'], /a name and a value/],
  [['pokemon', '--name', 'Jo', '--option', 'battle=full'], /battles/],
  [['robotfindskitten', '--option', 'items=many'], /items/],
  [['robotfindskitten', '--difficulty', 'easy'], /one of normal, hard/],
  [['pokemon', '--invite'], /has one player/],
  [['duel', '--invite', '--database-url', ':memory:'], /Nobody can join/],
  [['duel', '--join', 'invite_0'], /used or unknown/],
])('refuses %j in one line', (args, sentence) => expectError(args, sentence));

test('does not repeat a malformed token', async () => {
  expect(await expectError(['pokemon', '--token', 'se\ncret'], /malformed/)).not.toContain('cret');
});

test("resumes a game only as its own kind, and a player's only with their token", async () => {
  const player = await (await startParlor()).signUp();
  const args = ['--server', player.url, '--resume', (await player.newGame({ kind: 'pokemon' })).id];
  await expectError(['pokemon', ...args], /There is no game/);
  await expectError(['subnautica', ...args, '--token', player.token], /with "play pokemon"/);
  const env = { PARLOR_TOKEN: player.token };
  expect((await playPiped(['pokemon', ...args], [], { env })).stdout).toContain('Ash, enter a');
});

test.each([
  ['ended', (parlor, game) => parlor.play(game, 'quit'), '2', 0, /The game is over\.\n$/],
  ['deleted', (parlor, { id }) => parlor.delete(`/v1/games/${id}`), '4', 1, /error: .*game/],
])('stops when the game is %s elsewhere', async (_how, act, choice, code, ending) => {
  const parlor = await startParlor();
  const game = await parlor.newGame({ kind: 'subnautica' });
  const run = runParlor(['play', 'subnautica', '--server', parlor.url, '--resume', game.id]);
  await shown(run, '5. Quit');
  await act(parlor, game);
  run.child.stdin.write(`${choice}\n`);

  expect(await run.exited).toBe(code);
  expect(run.stdout + run.stderr).toMatch(ending);
  expect(run.stdout).not.toContain('saved');
});

test('a stored game is resumed, though the server no longer offers its kind', async () => {
  const earlier = await startParlor();
  const { id } = await earlier.newGame({ kind: 'subnautica' });
  const parlor = await earlier.restart({ kinds: ['duel'] });
  await expectError(['subnautica', '--server', parlor.url], /choose from duel/);
  await playPiped(['subnautica', '--server', parlor.url, '--resume', id], ['search']);
  expect((await (await fetch(`${parlor.url}/v1/games/${id}`)).json()).turn).toBe(1);
});

import { join } from 'node:path';
import tricks from '../../docs/examples/games/tricks';
import { scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { playPiped, rehearse, shown } from '../support/play';
import { runParlor } from '../support/processes';
import { join as takeSeat } from '../support/seats';

const CHESS = join(__dirname, '../../docs/examples/games/chess.js');

async function invite(args) {
  const host = runParlor(['play', ...args, '--name', 'Misty', '--invite']);
  await shown(host, 'to join…');
  return { host, code: /--join (\w+)/.exec(host.stdout)[1] };
}

test('a duel against the bot is played to its end by the menus', async () => {
  const parlor = await startParlor();
  const { steps, end } = await rehearse(parlor, { kind: 'duel', seed: 1 });
  const keys = steps.flatMap(({ game: { duel }, move }) => {
    const [verb, slot] = move.split(' ');
    if (verb === 'use') return duel.moves.findIndex(({ name }) => move === `use ${name}`) + 1;
    return duel.phase === 'battling' ? [5, slot] : slot;
  });
  const { stdout } = await playPiped(['duel', '--seed', '1', '--server', parlor.url], keys);
  expect(stdout).toContain(end.events.at(-1).message);
  expect(stdout).toMatch(new RegExp(`You ${end.status}\\.\\nThe game is over\\.\\n$`));
});

test('two terminals that share a database file play any game with seats', async () => {
  const place = ['--database-url', join(scratchFolder(), 'shared.db'), '--game', CHESS];
  const { host, code } = await invite(['chess', ...place]);
  host.child.stdin.write('f2f3\ng2g4\n');
  const guest = await playPiped(['chess', '--join', code, ...place], ['e7e5', 'd8h4']);

  expect(await host.exited).toBe(0);
  expect(host.stdout).toMatch(/You lost\.\n\nFor a rematch:\n.+\n$/);
  expect(guest.stdout).toMatch(/You won\.\n\nFor a rematch:\n.+\n$/);

  const rematchOf = ({ stdout }) => [
    'chess',
    '--rematch',
    /--rematch (\w+)/.exec(stdout)[1],
    ...place,
  ];
  const [asBlack] = await Promise.all([
    playPiped(rematchOf(host), ['e5', 'Qh4#']),
    playPiped(rematchOf(guest), ['f3', 'g4']),
  ]);
  expect(asBlack.stdout).toMatch(/Checkmate[^]+You won\./);
});

test('it waits for the other, tells each event once, and sees them resign', async () => {
  const parlor = await startParlor();
  const { host, code } = await invite(['duel', '--server', parlor.url]);
  const guest = await takeSeat(parlor, { code }, 'Brock');
  host.child.stdin.write('1\n2\n3\n');
  await shown(host, 'Waiting for Brock (seat 2) to move…');
  for (const slot of [1, 2, 3]) await parlor.play(guest, `pick ${slot}`);
  await shown(host, 'What would you like to do?');
  const id = guest.id;
  await parlor.play({ id }, 'quit');

  expect(await host.exited).toBe(0);
  expect(host.stdout).toMatch(/Brock resigned\.[^]+You won\./);
  const picks = host.stdout.match(/^You pick.+$/gm);
  expect(picks).toHaveLength(3);
});

test('the clock is shown, and running out ends the game with no input', async () => {
  const parlor = await startParlor();
  const run = runParlor(['play', 'duel', '--server', parlor.url, '--move-seconds', '5']);
  expect(await run.exited).toBe(0);
  expect(run.stdout).toMatch(/The clock has \d seconds? left\.[^]+ran out of time[^]+You lost\./);
});

test('--open fills a table with whoever comes, and the result has places', async () => {
  const parlor = await startParlor({ games: [tricks] });
  const run = runParlor(['play', 'tricks', '--name', 'Ann', '--open', '--server', parlor.url]);
  await shown(run, 'Waiting for 3 more players to join…');
  const others = [];
  for (const playerName of ['Ben', 'Cy', 'Di']) {
    others.push(
      await parlor.newGame({ kind: 'tricks', playerName, opponents: ['open', 'open', 'open'] }),
    );
  }
  for (const other of others) await parlor.play(other, 'quit');
  expect(await run.exited).toBe(0);
  expect(run.stdout).toMatch(/Place 1: Ann .+\nPlace 2: Di .+left[^]+You won\./);
});

test('--seat, --bot-level and --no-hints set the game up', async () => {
  const parlor = await startParlor({ games: [tricks] });
  const flags = ['--seat', '3', '--bot-level', '1', '--no-hints', '--server', parlor.url];
  const { id, stdout } = await playPiped(['tricks', ...flags], ['hint', 'help']);
  expect(await parlor.fetchGame({ id })).toMatchObject({ seat: 3, botLevel: 1, hints: false });
  expect(stdout).toContain('This game gives no hints.\nYour move: help');
  expect(stdout).toContain((await parlor.get(`/v1/games/${id}?include=rulesText`)).body.rulesText);
  expect(stdout).toContain('Bot #1: 0, Bot #2: 0, Player: 0, Bot #4: 0');
});

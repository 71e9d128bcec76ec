import { startParlor } from '../support/parlor';
import { movesOf, playPiped, rehearse } from '../support/play';

let parlor;
beforeEach(async () => (parlor = await startParlor()));

const play = (args, lines?) => playPiped([...args, '--server', parlor.url], lines);
const resume = (game, lines?) => play([game.kind, '--resume', game.id], lines);
const count = (text, part) => text.split(part).length - 1;

describe('robotfindskitten', () => {
  test('shows the welcome, the grid and the prompt, and asks again after bad input', async () => {
    const twin = await parlor.newGame({ kind: 'robotfindskitten', seed: 1 });
    const { code, stdout, id } = await play(['robotfindskitten', '--seed', '1'], ['x', '', 'W']);

    const opening = [twin.events[0].message, ...twin.robotfindskitten.grid, 'R.O.B. [0]> x'];
    expect(stdout.split('\n').slice(0, opening.length)).toEqual(opening);
    expect(stdout).toContain('"x" is not a move');
    expect(await movesOf(parlor, id)).toEqual(['up']);
    expect(code).toBe(0);
  });

  test('plays to the kitten, and then offers nothing to resume', async () => {
    const { moves } = await rehearse(parlor, { kind: 'robotfindskitten', seed: 1 });
    const run = await play(['robotfindskitten', '--seed', '1', '--name', "$& O'Bot"], moves);

    expect(run.stdout).toMatch(/You found kitten! Way to go, robot\. .+ <3 \$& O'Bot\n/);
    expect(count(run.stdout, 'You found kitten!')).toBe(1);
    expect(run).toMatchObject({ code: 0, id: undefined });
  });
});

describe('pokemon', () => {
  const setup = { kind: 'pokemon', seed: 1 };
  const byMenu = ({ game, move }) => {
    if (move === 'attack') return ['2'];
    if (!move.startsWith('choose')) return [move[0].toUpperCase()];
    const slot = move.split(' ')[1];
    return game.pokemon.phase === 'choosing' ? [slot] : ['3', slot];
  };

  test('asks for a name until it gets a good one, and plays to the end by its menus', async () => {
    const { steps, end } = await rehearse(parlor, { ...setup, playerName: 'Misty' });
    const lines = ['x'.repeat(41), 'Misty', ...steps.flatMap(byMenu)];
    const { stdout } = await play(['pokemon', '--seed', '1'], lines);

    expect(count(stdout, 'What is your name?')).toBe(2);
    expect(stdout).toContain('Misty, enter a direction (N, W, S, or E) to move:');
    expect(stdout).toContain('1. Run Away\n2. Attack\n3. Change Pokemon\n');
    expect(stdout).toMatch(/Wild .+: \d+\/\d+ HP\nYour .+: \d+\/\d+ HP\n/);
    expect(end.status).toBe('won');
    expect(stdout).toContain(end.events.at(-1).message);
  });

  test('an empty name is the default one', async () => {
    expect((await play(['pokemon'], ['', ''])).stdout).toContain('Ash, enter a direction');
  });

  test.each([
    ['0', 'run'],
    ['9,fly,1,1', 'choose 1,run'],
    ['1,4,3,x,0,3,1,run away', 'choose 1,run'],
  ])('in a battle, %s plays %s', async (lines, moves) => {
    const game = await parlor.newGame(setup);
    const approach = ['north', 'north', 'east', 'east'];
    await parlor.post(`/v1/games/${game.id}/moves/batch`, { moves: approach }).expect(200);
    await resume(game, lines.split(','));
    expect(await movesOf(parlor, game.id)).toEqual([...approach, ...moves.split(',')]);
  });
});

describe('subnautica', () => {
  const MENU = `What would you like to do?
1. Display your Diver's Materials
2. Search for Raw Materials
3. Attempt to Merge Materials
4. See Score
5. Quit
`;
  const QUESTION = 'Which materials would you like to merge?\nTo list known materials enter -1\n';
  const holding = (material, goalDepth = 1000) =>
    parlor.newGame({
      kind: 'subnautica',
      subnautica: { goalDepth, inventory: [{ material, quantity: 2 }] },
    });

  test('has its menu, whose Quit leaves the game saved', async () => {
    const { stdout, id } = await play(['subnautica'], ['J D', '1', '2', '6', '4', '5', '2']);

    expect(stdout).toContain(
      `50 materials loaded.\nWhat is the name of your Diver? J D\n\n${MENU}`,
    );
    expect(stdout).toContain('> 1\n1. Cave Sulfur 0\n');
    expect(stdout).toMatch(/> 2\n[\w ]+ Found!\n/);
    expect(stdout).toContain('> 6\nEnter a number from 1 to 5.\n');
    expect(stdout).toContain(
      '***The Diver***\nThe Great Diver J D\nMaximum Depth: 1000\nCurrent Depth: 0\n',
    );
    expect(await parlor.fetchGame({ id })).toMatchObject({ status: 'playing', turn: 1 });
  });

  test('a merge asks twice, lists on -1, and asks again when out of range', async () => {
    const lines = ['3', '-1', '0', '51', '1.5', '9', '9', '3', '9', '9'];
    const { stdout } = await resume(await holding('Silver Ore'), lines);

    expect(count(stdout, QUESTION)).toBe(8);
    expect(count(stdout, '\n9. Silver Ore 2\n')).toBe(1);
    expect(count(stdout, 'Enter a number from 1 to 50.')).toBe(3);
    expect(stdout).toContain(
      'Silver Ore combined with Silver Ore to make Wiring Kit!\nYour diver has built Wiring Kit.\n',
    );
    expect(stdout).toContain(
      'You do not have enough Silver Ore or Silver Ore to attempt that merge',
    );
  });

  test('ends with the score once the goal is reached', async () => {
    const { stdout } = await resume(await holding('Silicone Rubber', 100), ['3', '31', '31', '2']);
    expect(stdout).toMatch(/You win!\n(.+\n){3}Current Depth: 100\nThe game is over\.\n$/);
  });

  test('loses no line of a long input, with Windows line ends and no last one', async () => {
    const padding = ' '.repeat(1000);
    const { id } = await play(['subnautica', '--name', 'JD'], Array(100).fill(`2${padding}\r`));
    expect((await parlor.fetchGame({ id })).turn).toBe(100);
  });
});

test.each(['robotfindskitten', 'pokemon', 'subnautica'])(
  'resuming a finished game of %s shows how it ended',
  async (kind) => {
    const game = await parlor.play(await parlor.newGame({ kind, playerName: 'Jo' }), 'quit');
    const run = await resume(game, ['2']);
    expect(run.stdout).toMatch(/^Jo quit the game\.\n[^]+\nThe game is over\.\n$/);
    expect(run.code).toBe(0);
  },
);

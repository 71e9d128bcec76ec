import { guess } from '../support/games';
import { startParlor } from '../support/parlor';
import { movesOf, playPiped, rehearse } from '../support/play';

const asker = { ...guess, name: 'asker', legalMoves: () => ['help'] };
asker.play = ({ state }) => ({ state, ending: { status: 'won' } });

let parlor;
beforeEach(async () => (parlor = await startParlor({ games: [guess, asker] })));

const play = (args, lines?) => playPiped([...args.split(' '), '--server', parlor.url], lines);

test('--option is typed by the schema, and wins over --difficulty', async () => {
  const flags = '--difficulty hard --option clues=false --option items=24 --max-turns 9';
  const { id, stdout } = await play(`robotfindskitten ${flags}`);
  expect(await parlor.fetchGame({ id })).toMatchObject({
    maxTurns: 9,
    robotfindskitten: { options: { sight: 'visited', items: 24 } },
  });
  expect(stdout).toContain('Turn 0 of 9, progress 0%\n');
  expect((await play('guess --option max=3')).stdout).toContain(
    'Between 1 and 3\nMoves: 1, 2, 3\n',
  );
});

test.each(['robotfindskitten', 'pokemon', 'subnautica', 'duel', 'guess'])(
  'help and hint answer in %s, and cost no turn',
  async (name) => {
    const { id, stdout } = await play(`${name} --name Jo`, ['HELP', 'hint']);
    const guide = (await parlor.get('/v1/kinds')).body.items.find(({ kind }) => kind === name);
    const { move } = (await parlor.get(`/v1/games/${id}/hint`)).body;
    const { rulesText } = (await parlor.get(`/v1/games/${id}?include=rulesText`)).body;
    expect(stdout).toContain(rulesText);
    expect(stdout).toContain(guide.hasHints ? `Hint: ${move}` : 'This game gives no hints.');
    expect(await movesOf(parlor, id)).toEqual([]);
  },
);

test('a game may have a move called help', async () => {
  expect((await play('asker', ['help'])).stdout).toMatch(/The game is over\.\n$/);
});

test('clues are shown', async () => {
  const setup = { kind: 'robotfindskitten', seed: 1, robotfindskitten: { clues: true } };
  const { steps, moves } = await rehearse(parlor, setup);
  const turn = steps.findIndex(({ game }) => game.robotfindskitten.examined.length > 0);
  const { id, stdout } = await play(
    'robotfindskitten --seed 1 --option clues=true --max-turns 99',
    moves.slice(0, turn),
  );
  const { text } = await parlor.get(`/v1/games/${id}?format=text`);
  expect(stdout).toContain(text.slice(0, text.indexOf('\nTurn ')));
  expect(stdout).toContain(`progress ${steps[turn].game.progress}%`);
});

describe('pokemon', () => {
  test('prints the world again after bad input', async () => {
    const { id, stdout } = await play('pokemon --name Jo', ['', 'x']);
    const [top] = (await parlor.fetchGame({ id })).pokemon.grid;
    expect(stdout.split(`${top}\n`).length - 1).toBe(3 * 2);
  });

  test.each([
    [{}, true],
    [{ battles: 'full' }, false],
    [{ sight: 'met' }, false],
  ])('with %j, a warning that running forfeits the win is %s', async (pokemon, isWarned) => {
    const { steps, moves } = await rehearse(parlor, {
      kind: 'pokemon',
      seed: 1,
      maxTurns: 40,
      pokemon,
    });
    const approach = moves.slice(
      0,
      steps.findIndex(({ game }) => game.pokemon.battle),
    );
    const game = await parlor.newGame({ kind: 'pokemon', seed: 1, pokemon });
    const { stdout } = await play(`pokemon --resume ${game.id}`, approach);
    expect(stdout).toContain('Run Away');
    expect(stdout.includes('forfeits the win')).toBe(isWarned);
  });

  test('a game with full battles is played by its menus', async () => {
    const setup = { kind: 'pokemon', seed: 1, maxTurns: 150, pokemon: { battles: 'full' } };
    const { steps, moves } = await rehearse(parlor, setup);
    const byMenu = ({ game: { pokemon }, move }) => {
      const [verb, slot] = move.split(' ');
      if (verb === 'use')
        return pokemon.battle.moves.findIndex(({ name }) => move === `use ${name}`) + 1;
      if (verb === 'choose') return pokemon.phase === 'choosing' ? slot : [5, slot];
      if (verb === 'potion') return [pokemon.battle ? 7 : 'p', slot];
      return { throw: 6, run: 0 }[verb] ?? move[0];
    };
    const game = await parlor.newGame(setup);
    await play(`pokemon --resume ${game.id}`, steps.flatMap(byMenu));
    expect(moves).toContain('throw');
    expect(await movesOf(parlor, game.id)).toEqual(moves);
  });
});

test("Subnautica's hints say what to enter, also with biomes", async () => {
  const setup = { kind: 'subnautica', seed: 1, maxTurns: 12, subnautica: { biomes: true } };
  const { steps, moves } = await rehearse(parlor, setup);
  const keys = steps.map(({ game: { subnautica }, move }) => {
    const [, verb, rest] = /(\w+) (.+)/.exec(move);
    const named = verb === 'search' ? subnautica.biomes : subnautica.inventory;
    const numbers = rest.split(' + ').map((name) => named.find((one) => one.name === name).number);
    return [verb === 'search' ? 2 : 3, ...numbers];
  });
  const game = await parlor.newGame(setup);
  const lines = keys.flatMap((entered) => ['hint', ...entered]);
  const { stdout } = await play(`subnautica --resume ${game.id}`, lines);
  expect(stdout.match(/(?<=\(enter ).+?(?=\))/g)).toEqual(keys.map((one) => one.join(', then ')));
  expect(moves.join()).toMatch(/search \w.*merge/);
  expect(await movesOf(parlor, game.id)).toEqual(moves);
});

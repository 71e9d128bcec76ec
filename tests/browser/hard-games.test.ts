import {
  button,
  expectAccessible,
  expectInSight,
  gameOn,
  movesOf,
  openGame,
  panel,
  PHONE,
  playedByHints,
  press,
  sharedParlor,
  startGame,
  told,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor();
const fullBattles = (isFarEnough) =>
  playedByHints(parlor, { kind: 'pokemon', pokemon: { battles: 'full' } }, isFarEnough);

test('a difficulty is chosen in the lobby, and an option beside it wins', async () => {
  const { items } = (await parlor.get('/v1/kinds')).body;
  const { presets } = items.find(({ kind }) => kind === 'pokemon');
  const hard = presets.find(({ difficulty }) => difficulty === 'hard');
  const page = await visit(parlor.url);
  await page.getByRole('radio', { name: /^Pokémon Eighteen/ }).check();
  await page.getByLabel('Difficulty').selectOption('Hard');
  await page.getByText('Options', { exact: true }).click();
  expect(await page.getByLabel('Battles', { exact: true }).inputValue()).toBe(hard.options.battles);
  await page.getByLabel('Sight', { exact: true }).selectOption('all');
  await startGame(page, 'Pokémon');
  await page.getByText(`of ${hard.maxTurns}`, { exact: true }).waitFor();
  const { options } = (await parlor.fetchGame(gameOn(page))).pokemon;
  expect(options).toMatchObject({ ...hard.options, sight: 'all' });
});

test('a full battle shows moves and damage, and is played by buttons and keys', async () => {
  const game = await fullBattles(
    ({ pokemon: { battle }, events, legalMoves }) =>
      battle?.moves &&
      legalMoves.includes(`potion ${battle.activeSlot}`) &&
      events.some(({ type, by }) => type === 'attacked' && by === 'trainer'),
  );
  const { moves, activeSlot, catchChance } = game.pokemon.battle;
  const page = await openGame(parlor, game);
  const buttons = await page
    .getByRole('group', { name: 'Moves' })
    .getByRole('button')
    .allTextContents();
  expect(buttons).toEqual(
    moves.map(({ name, pp, maxPp, type }) =>
      expect.stringContaining(`${name}${pp}/${maxPp} PP${type}`),
    ),
  );
  const { damage } = game.events.findLast(
    ({ type, by }) => type === 'attacked' && by === 'trainer',
  );
  expect(await page.locator('.side:not(.near) .cues').textContent()).toContain(`−${damage}`);
  const { speed } = game.pokemon.party[activeSlot - 1].stats;
  expect(await page.locator('.side .stats').allTextContents()).toEqual([
    expect.stringContaining(`Speed ${speed}`),
  ]);
  await button(page, `Ball ${Math.round(catchChance * 100)}%`).waitFor();
  expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe(
    `${game.progress}`,
  );
  await expectAccessible(page);

  await button(page, 'Potion').click();
  await expectAccessible(page);
  await press(page.getByRole('dialog'), game.pokemon.party[activeSlot - 1].species);
  await turnShown(page, game.turn + 1);
  expect((await movesOf(parlor, gameOn(page))).at(-1)).toBe(`potion ${activeSlot}`);
  for (const [key, move] of [
    ['z', `use ${moves[0].name}`],
    ['b', 'throw'],
    ['r', 'run'],
  ]) {
    await page.keyboard.press('u');
    await turnShown(page, game.turn);
    await page.keyboard.press(key);
    await turnShown(page, game.turn + 1);
    expect((await movesOf(parlor, gameOn(page))).at(-1)).toBe(move);
  }
});

test('a status, a stage and effectiveness show, and a full battle fits a phone', async () => {
  const game = await fullBattles(({ pokemon }) => pokemon.battle?.moves);
  const { battle, party } = game.pokemon;
  const changed = {
    ...game,
    pokemon: {
      ...game.pokemon,
      party: party.map((member) => ({ ...member, stages: { defense: 2, speed: -1 } })),
      battle: {
        ...battle,
        wild: { ...battle.wild, status: 'sleep', isConfused: true },
        moves: battle.moves.map((move, index) => ({
          ...move,
          effectiveness: [0, 0.5, 1, 4][index],
        })),
      },
    },
  };
  // Play seldom brings all of these together, so the answer is dressed with them.
  const page = await visit(parlor.url, '/', PHONE);
  await page.route(`**/games/${game.id}?*`, (route) => route.fulfill({ json: changed }));
  await page.route('**/stream?*', () => {});
  await page.goto(`${parlor.url}/#play/${game.id}`);
  await turnShown(page, game.turn);
  expect(await page.locator('.battle .conditions span').allTextContents()).toEqual([
    'Asleep',
    'Confused',
    'Def +2',
    'Speed −1',
  ]);
  expect(await page.locator('.battle-moves .badges small').allTextContents()).toEqual([
    'No effect',
    'Weak ×0.5',
    `Power ${battle.moves[2].power}`,
    'Strong ×4',
  ]);
  await expectInSight(page, '.side .card, .controls button');
  await expectAccessible(page);
});

test('a turn’s events are animated one after another', async () => {
  const game = await fullBattles(
    ({ pokemon, events }) =>
      pokemon.battle && events.filter(({ type }) => type === 'attacked').length === 2,
  );
  const page = await openGame(parlor, game, { reducedMotion: 'no-preference' });
  const motions = await page.locator('.fighter > :first-child').evaluateAll((sprites) =>
    sprites.flatMap((sprite) => {
      const { animationName, animationDelay } = getComputedStyle(sprite);
      const delays = animationDelay.split(', ').map(parseFloat);
      return animationName.split(', ').map((name, index) => [delays[index], name]);
    }),
  );
  const inOrder = motions.sort(([a], [b]) => a - b).map(([, name]) => name);
  expect(inOrder).toEqual(['lunge', 'shake', 'lunge', 'shake']);
});

test('Pokémon that have not been met are drawn without names, and potions are drawn', async () => {
  const game = await playedByHints(
    parlor,
    { kind: 'pokemon', pokemon: { sight: 'met', battles: 'full' } },
    ({ turn }) => turn === 0,
  );
  const page = await openGame(parlor, game, PHONE);
  expect(await page.locator('.world-map .unmet').count()).toBe(18);
  expect(await page.locator('.world-map .name').count()).toBe(0);
  expect(await page.locator('.world-map .potion').count()).toBe(game.pokemon.groundPotions.length);
  await panel(page, 'In the wild').getByText('18 not met yet').waitFor();
  await expectInSight(page, '.world-map, .controls button');
});

test('unseen rooms are covered, and each clue is drawn at its item', async () => {
  const game = await playedByHints(
    parlor,
    { kind: 'robotfindskitten', robotfindskitten: { sight: 'visited', clues: true } },
    ({ robotfindskitten }) => robotfindskitten.examined.length === 2,
  );
  const { grid, examined } = game.robotfindskitten;
  const page = await openGame(parlor, game);
  const covered = await page.locator('.unseen-cells').getAttribute('d');
  expect(covered.match(/M/g)).toHaveLength(grid.join('').match(/░/g).length);
  expect((await page.locator('.clue').allTextContents()).sort()).toEqual(
    examined.map(({ distance }) => `${distance}`).sort(),
  );
  await expectAccessible(page);
});

test('biomes are searched by button and key, and what each holds is listed', async () => {
  const game = await parlor.newGame({ kind: 'subnautica', subnautica: { biomes: true } });
  const [first, second] = game.subnautica.biomes;
  const deepest = game.subnautica.biomes.at(-1);
  const page = await openGame(parlor, game, PHONE);
  await button(page, first.name).tap();
  await page.keyboard.press('s');
  await turnShown(page, 2);
  expect(await movesOf(parlor, game)).toEqual([`search ${first.name}`, `search ${second.name}`]);
  const { biomes } = (await parlor.fetchGame(game)).subnautica;
  await told(page, biomes[1].found[0]);
  const finds = panel(page, 'Found in each biome').locator('dd');
  expect(await finds.first().textContent()).toContain(biomes[0].found[0]);
  expect(await button(page, `${deepest.name} at ${deepest.opensAt} m`).isDisabled()).toBe(true);
  await expectInSight(page, '.depth, .controls button');
  await expectAccessible(page);
});

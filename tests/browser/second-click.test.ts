import {
  button,
  clickTwice,
  confirm,
  diverWith,
  expectAccessible,
  movesOf,
  openGame,
  panel,
  playedByHints,
  press,
  sharedParlor,
  toLobby,
  told,
  turnShown,
} from './browser';

const parlor = sharedParlor();

/** A hint is answered only after whatever was clicked before it. */
async function settle(page) {
  await page.keyboard.press('h');
  await button(page, 'Play it').waitFor();
}

async function battleEnteredFromTheWest(seed = 0) {
  const setup = { kind: 'pokemon', seed };
  const game = await playedByHints(parlor, setup, ({ pokemon }) => pokemon.battle);
  const step = (await movesOf(parlor, game)).at(-1);
  return step === 'east' ? game : battleEnteredFromTheWest(seed + 1);
}

test('a second click on an arrow does not land on the battle that the first began', async () => {
  const model = await battleEnteredFromTheWest();
  const { body: game } = await parlor.post(`/v1/games/${model.id}/forks`, { turn: model.turn - 1 });
  const page = await openGame(parlor, game);
  const east = button(page.getByRole('group', { name: 'Move' }), 'east');
  await clickTwice(east, () => turnShown(page, model.turn));
  expect(await page.locator('button:hover').textContent()).toContain('Run away');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await settle(page);
  expect(await movesOf(parlor, game)).toEqual(await movesOf(parlor, model));
});

test('running away says first that it gives up the win, and only while there is one', async () => {
  const game = await playedByHints(parlor, { kind: 'pokemon' }, ({ pokemon }) => pokemon.battle);
  const page = await openGame(parlor, game);
  await page.keyboard.press('r');
  await page.getByRole('dialog', { name: 'give up the win' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await settle(page);
  expect((await parlor.fetchGame(game)).turn).toBe(game.turn);

  await page.keyboard.press('r');
  await confirm(page, 'Run away');
  await told(page, 'You ran away');
  let later = await parlor.fetchGame(game);
  while (!later.pokemon.battle) {
    later = await parlor.play(game, (await parlor.get(`/v1/games/${game.id}/hint`)).body.move);
  }
  await turnShown(page, later.turn);
  await page.keyboard.press('r');
  await turnShown(page, later.turn + 1);
});

test('a second click does not make the merge that moved under the pointer', async () => {
  const game = await parlor.newGame(
    diverWith({ Quartz: 2, 'Creepvine Sample': 2, 'Copper Ore': 2 }),
  );
  const page = await openGame(parlor, game);
  const tile = panel(page, 'Ready to merge').getByRole('button').first();
  await clickTwice(tile, () => turnShown(page, 1));
  expect(await page.locator('.merges button:hover').count()).toBe(1);
  await settle(page);
  expect(await movesOf(parlor, game)).toHaveLength(1);
});

test('a second click on the same button counts', async () => {
  const page = await openGame(parlor, await parlor.newGame({ kind: 'subnautica' }));
  await button(page, 'Search').dblclick();
  await turnShown(page, 2);
});

test('quick taps count on a button whose details change with each', async () => {
  const dive = await parlor.newGame({ kind: 'subnautica', difficulty: 'hard' });
  const setup = { kind: 'pokemon', difficulty: 'hard' };
  const battle = await playedByHints(parlor, setup, ({ pokemon }) => pokemon.battle?.moves);
  for (const [game, group] of [
    [dive, 'Search'],
    [battle, 'Moves'],
  ]) {
    const page = await openGame(parlor, game);
    const buttons = page.getByRole('group', { name: group, exact: true });
    await clickTwice(buttons.getByRole('button', { disabled: false }).last(), () =>
      turnShown(page, game.turn + 1),
    );
    await turnShown(page, game.turn + 2);
  }
});

test('deleting a diver or a game is confirmed', async () => {
  const game = await parlor.newGame(diverWith({ Fins: 1 }));
  const page = await openGame(parlor, game);
  const saving = page.waitForResponse('**/v1/divers');
  await button(page, 'Save diver').click();
  const diver = await (await saving).json();
  await page.getByText('Saved at 100 m').waitFor();
  await toLobby(page);

  await button(page, 'Delete JD').dblclick();
  await confirm(page, 'Cancel');
  await parlor.get(`/v1/divers/${diver.id}`).expect(200);
  await page.locator('[aria-label="Delete JD"][aria-disabled=false]').press('Enter');
  await confirm(page, 'Delete');
  await panel(page, 'Saved divers').waitFor({ state: 'detached' });
  await parlor.get(`/v1/divers/${diver.id}`).expect(404);

  await press(page, 'Delete Subnautica');
  await confirm(page, 'Delete');
  await panel(page, 'Your games').waitFor({ state: 'detached' });
  await parlor.get(`/v1/games/${game.id}`).expect(404);
});

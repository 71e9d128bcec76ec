import {
  alerted,
  button,
  confirm,
  expectAccessible,
  expectInSight,
  gameOn,
  openGame,
  panel,
  PHONE,
  press,
  sharedParlor,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor();
const seatShows = (page, text) =>
  page
    .getByRole('list', { name: 'Seats' })
    .getByRole('listitem')
    .filter({ hasText: text })
    .waitFor();
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const invitationOn = async (page) =>
  (await panel(page, 'Invitations').locator('code').textContent()).replace(parlor.url, '');

async function join(path, name, options = {}) {
  const page = await visit(parlor.url, path, options);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the game').click();
  await turnShown(page, 0);
  return page;
}

test('two people duel by a link, with a clock, a spectator and a rematch', async () => {
  const ash = await visit(parlor.url);
  await ash.getByRole('radio', { name: 'Pokémon duel' }).check();
  await ash.getByLabel('Your name').fill('Ash');
  await ash.getByLabel('Opponent').selectOption('invite');
  await ash.getByLabel('Time for each move').selectOption('1 day');
  await button(ash, 'Play Pokémon duel').click();
  const invitation = await invitationOn(ash);
  await expectAccessible(ash);

  const misty = await join(invitation, 'Misty', PHONE);
  await seatShows(ash, 'Misty thinking…');
  expect(await ash.getByRole('timer').textContent()).toMatch(/^(23 h 5\d|24 h 0) min$/);
  expect(await button(ash, /Hint|Undo/).count()).toBe(0);
  await ash.keyboard.type('123');
  await heading(ash, 'Your team is picked');
  await expectAccessible(misty);
  await misty.keyboard.type('456');

  await press(ash.locator('.battle-moves'), /PP/);
  await seatShows(ash, /^Seat 1 Ash $/);
  const game = await parlor.fetchGame(gameOn(ash));
  const spectator = await visit(parlor.url, `/#watch/${game.watchId}`);
  await seatShows(spectator, 'Misty thinking…');
  await expectInSight(misty, '.side .card, .controls button, .clock');
  await misty.keyboard.press('z');
  await turnShown(ash, 8);
  await turnShown(spectator, 8);
  const { sides } = (await parlor.fetchGame(game)).duel;
  const [own, other] = sides.map(({ team: [{ hp, maxHp }] }) => `${hp}/${maxHp}`);
  for (const page of [ash, spectator]) {
    expect(await page.locator('.battle .health').allTextContents()).toEqual([other, own]);
  }
  await expectAccessible(spectator);

  await press(misty, 'Resign');
  await confirm(misty, 'Resign');
  await heading(ash, 'You win the duel!');
  await heading(spectator, 'Ash won');
  await press(misty, 'Rematch');
  expect(await invitationOn(misty)).toMatch(/^\/#join\/[\w-]+\/duel\/86400$/);

  await misty.goto(parlor.url + invitation);
  await heading(misty, 'Ash won');
  await spectator.goto(parlor.url + invitation);
  await expectAccessible(spectator);
  await press(spectator, 'Join the game');
  await alerted(spectator, 'This invitation has been used');
});

test('against the bot, an undo takes back the player’s own move', async () => {
  let game = await parlor.newGame({ kind: 'duel', seed: 'parlor' });
  for (const slot of [1, 2, 3]) game = await parlor.play(game, `pick ${slot}`);
  const page = await openGame(parlor, game);
  await page.keyboard.type('zu');
  await page.getByText(`You went back to turn ${game.turn} `).waitFor();
  expect((await parlor.fetchGame(gameOn(page))).duel).toEqual(game.duel);
});

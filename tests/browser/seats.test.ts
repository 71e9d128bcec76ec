import tricks from '../../docs/examples/games/tricks';
import { join as takeSeat } from '../support/seats';
import { until } from '../support/until';
import {
  alerted,
  button,
  confirm,
  expectAccessible,
  expectInSight,
  gameOn,
  isInSight,
  link,
  openGame,
  panel,
  PHONE,
  PLAIN_HOST,
  press,
  setVisibility,
  sharedParlor,
  toLobby,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor({ games: [tricks] });
const seatShows = (page, text) =>
  page
    .getByRole('list', { name: 'Seats' })
    .getByRole('listitem')
    .filter({ hasText: text })
    .waitFor();
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const ending = (page, text) => page.locator('.ending').getByText(text).waitFor();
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
  await seatShows(ash, /^Seat 1 Ash \(you\) $/);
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
  for (const page of [ash, misty, spectator]) await ending(page, 'Misty resigned');
  await press(misty, 'Rematch');
  await heading(misty, 'Waiting for 1 more player');
  await ending(ash, 'Misty wants a rematch.');
  await press(ash, 'Accept the rematch');
  await seatShows(misty, 'Seat 2 Ash thinking…');
  expect(await parlor.fetchGame(gameOn(misty))).toMatchObject({ seat: 1, moveSeconds: 86_400 });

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

test('four strangers meet at a table, and three play on when one leaves', async () => {
  const terms = { kind: 'tricks', opponents: ['open', 'open', 'open'], moveSeconds: 300 };
  const ann = await visit(parlor.url);
  await ann.getByRole('radio', { name: 'Tricks' }).check();
  await ann.getByLabel('Your name').fill('Ann');
  for (const opponent of [1, 2, 3])
    await ann.getByLabel(`Opponent ${opponent}`).selectOption('Anyone');
  await ann.getByLabel('Time for each move').selectOption('5 minutes');
  await button(ann, 'Play Tricks').click();
  await heading(ann, 'Waiting for 3 more players');
  await expectAccessible(ann);

  const ben = await visit(parlor.url, '/', { ...PHONE, viewport: { width: 360, height: 640 } });
  await panel(ben, 'Waiting tables').getByText('3 seats free, 5 minutes a move').waitFor();
  await link(ben, 'Join: Tricks with Ann').tap();
  await ben.getByLabel('Your name').fill('Ben');
  await press(ben, 'Join the game');
  await press(ben, 'Leave the table');
  await ending(ben, 'The game never began');
  await press(ben, 'Try again');
  await heading(ann, 'Waiting for 2 more players');
  await heading(ben, 'Waiting for 2 more players');
  const [cy, di] = [
    await parlor.newGame({ ...terms, playerName: 'Cy' }),
    await parlor.newGame({ ...terms, playerName: 'Di' }),
  ];

  await press(ann, 'Resign');
  await confirm(ann, 'Resign');
  await ending(ann, 'The others play on');
  await seatShows(ben, 'Ann left');
  const { seat } = await parlor.fetchGame(gameOn(ben));
  const spectator = await visit(parlor.url, `/#watch/${cy.watchId}`);
  let game;
  while ((game = await parlor.fetchGame(cy)).status === 'playing') {
    const active = game.seats.find(({ isActive }) => isActive);
    if (active.seat === seat) {
      await turnShown(ben, game.turn);
      await ben
        .getByRole('group', { name: 'Your hand' })
        .locator('[data-next]')
        .first()
        .press('Enter');
      await turnShown(ben, game.turn + 1);
    } else {
      const other = active.playerName === 'Cy' ? game : await parlor.fetchGame(di);
      await parlor.play(other, other.legalMoves[0]);
    }
  }

  const rows = game.seats.toSorted((a, b) => a.place - b.place);
  for (const [page, own] of [[ann, 'Ann'], [ben, 'Ben'], [spectator]]) {
    const places = page.getByRole('table', { name: 'Places' }).locator('tbody tr');
    await places.first().waitFor();
    expect(await places.allTextContents()).toEqual(
      rows.map(({ place, playerName, score }) => {
        const notes = `${playerName === own ? ' (you)' : ''}${playerName === 'Ann' ? ', left' : ''}`;
        return `${place}${playerName}${notes}${score}`;
      }),
    );
  }
  expect(rows[3]).toMatchObject({ playerName: 'Ann', place: 4 });
  expect(await isInSight(button(ben, 'Rematch'))).toBe(true);
  await expectAccessible(ben);
});

test.each([
  ['a token', true],
  ['no token', false],
])(
  'with %s, hidden tabs hold no stream, and titles and the lobby say whose move it is',
  async (_, hasToken) => {
    const base = parlor.url.replace('127.0.0.1', PLAIN_HOST);
    const first = await visit(base);
    const client = hasToken ? await parlor.signUp('Ann') : parlor;
    if (hasToken)
      await first.evaluate(
        (token) => localStorage.setItem('parlor:/:token', JSON.stringify(token)),
        client.token,
      );
    await first.reload();
    const second = await first.context().newPage();
    const titled = (tab, title) => until(async () => (await tab.title()) === title);

    async function hiddenGame(tab, maker) {
      const opponents = ['invite', 'bot', 'bot'];
      const own = await maker.newGame({ kind: 'tricks', playerName: 'Ann', opponents, seat: 2 });
      const other = await takeSeat(parlor, own.invites[0], 'Ben');
      const opened = tab.waitForResponse('**/stream?*');
      await tab.goto(`${base}/#play/${own.id}`);
      await opened;
      expect(await tab.title()).toBe('Tricks · Parlor');
      const closed = tab.waitForEvent('requestfailed', (request) =>
        request.url().includes('/stream'),
      );
      await setVisibility(tab, 'hidden');
      await closed;
      return { own, other };
    }
    // The first is nobody's, so a token's list of games does not have it.
    const games = [await hiddenGame(first, parlor), await hiddenGame(second, client)];

    for (const { other } of games) await parlor.play(other, other.legalMoves[0]);
    for (const tab of [first, second]) await titled(tab, '● Your move · Tricks · Parlor');

    await second.close();
    await parlor.play(games[0].own, 'quit');
    await titled(first, 'Tricks · Parlor');

    const newer = await client.newGame({ kind: 'duel' });
    await setVisibility(first, 'visible');
    await first.goto(`${base}/#play/${newer.id}`);
    await heading(first, 'Pokémon duel');
    await toLobby(first);
    await panel(first, 'Your games').getByText('1 waiting for you').waitFor();
    await titled(first, '● Your move · Parlor');
    expect(await panel(first, 'Your games').getByRole('listitem').allTextContents()).toEqual([
      expect.stringMatching(/^TricksYour moveAnn against Ben/),
      expect.stringMatching(/^Pokémon duel/),
      expect.stringMatching(/^TricksAnn against Ben.+lost/),
    ]);
  },
);

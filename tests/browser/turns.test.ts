import connectFour from '../../docs/examples/games/connect-four';
import tricks from '../../docs/examples/games/tricks';
import { seatAll } from '../support/seats';
import { until } from '../support/until';
import {
  button,
  confirm,
  expectAccessible,
  gameOn,
  link,
  movesOf,
  openGame,
  panel,
  press,
  setVisibility,
  sharedParlor,
  toLobby,
  told,
  turnShown,
  visit,
} from './browser';
import { shown, visitAs } from './classroom';

const parlor = sharedParlor({ games: [connectFour, tricks] });
const FOUR = { kind: 'connect-four' };

const seatLine = (page) => page.getByRole('list', { name: 'Seats' });
const titled = (page, title) => until(async () => (await page.title()).startsWith(title));
const rows = (page) => panel(page, 'Your games').getByRole('listitem');

/** Holds back the requests that match until the function that it gives is called. */
async function holdBack(page, pattern, shouldSend = false) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    const response = shouldSend && (await route.fetch());
    await released;
    await (response ? route.fulfill({ response }) : route.continue());
  });
  return release;
}

test('on a slow link a move shows at once, and a second click is not the next move', async () => {
  const [own, other] = await seatAll(parlor, FOUR);
  const page = await visit(parlor.url);
  const releaseStream = await holdBack(page, '**/stream?*');
  const releaseMove = await holdBack(page, '**/moves?include=*', true);
  await page.goto(`${parlor.url}/#play/${own.id}`);
  await press(page, 'Column 4, row 6');
  await shown(seatLine(page), 'move sent');
  await until(async () => (await parlor.fetchGame(own)).turn === 1);
  await parlor.play(other, '1');
  await press(page, 'Column 4, row 6');
  releaseMove();
  await turnShown(page, 1);
  expect(await page.getByLabel('Type a move').getAttribute('placeholder')).not.toContain('wait=');
  await page.getByLabel('Type a move').fill('4');
  await page.keyboard.press('Enter');
  await told(page, 'The game had moved on');
  releaseStream();
  await turnShown(page, 2);
  expect(await movesOf(parlor, own)).toEqual(['4', '1']);
});

test('a move is shown while the bot still thinks', async () => {
  const game = await parlor.newGame({ ...FOUR, botLevel: 3 });
  const page = await visit(parlor.url);
  const release = await holdBack(page, '**/stream?*');
  await page.goto(`${parlor.url}/#play/${game.id}`);
  await press(page, 'Column 4, row 6');
  await turnShown(page, 1);
  await shown(seatLine(page), 'Bot thinking…');
  release();
  await turnShown(page, 2);
});

test('looking back keeps the clock, the title and the end in sight', async () => {
  const [own, other] = await seatAll(parlor, { ...FOUR, moveSeconds: 300 });
  await parlor.play(own, '4');
  const page = await openGame(parlor, { ...own, turn: 1 });
  await page.keyboard.press(',');
  await turnShown(page, 0);
  await page.getByRole('timer').waitFor();
  expect(await page.title()).not.toContain('Your move');
  await parlor.play(other, '4');
  await titled(page, '● Your move');
  await parlor.play(own, 'quit');
  await page.locator('.ending').waitFor();
  await titled(page, 'Connect Four');

  expect(await button(page, 'Undo').count()).toBe(0);
  await page.keyboard.press('u');
  await told(page, 'cannot be undone');
  expect(gameOn(page).id).toBe(own.id);
});

test('an undo against the bot says first that it leaves the clock', async () => {
  const game = await parlor.play(await parlor.newGame({ ...FOUR, moveSeconds: 300 }), '4');
  const page = await openGame(parlor, game);
  await shown(panel(page, 'Replay'), 'when the game ends');
  await page.keyboard.press('u');
  await shown(page.getByRole('dialog'), 'a copy that has no clock');
  await confirm(page, 'Undo');
  await turnShown(page, 0);
  expect((await parlor.fetchGame(game)).deadline).toBeUndefined();
});

test.each(['subnautica', 'connect-four'])(
  'a run of undos in %s is one game on any device, and is deleted as one',
  async (kind) => {
    const player = await parlor.signUp('Ann');
    let game = await player.newGame({ kind });
    for (let moves = 0; moves < 3; moves++) game = await player.play(game, game.legalMoves[0]);
    const page = await visitAs(player, `/#play/${game.id}`);
    await turnShown(page, game.turn);
    await page.keyboard.type('uuu');
    await turnShown(page, 0);
    const stored = async () => (await player.get('/v1/games')).body.items.length;
    await until(async () => (await stored()) === (game.seats ? 2 : 4));

    const other = await visitAs(player, '/');
    await link(other, /Continue.*turn 0/).waitFor();
    expect(await rows(other).count()).toBe(game.seats ? 2 : 1);
    await toLobby(page);
    await shown(page, '1 other version');
    await press(page, 'Delete');
    await confirm(page, 'Delete');
    await panel(page, 'Your games').waitFor({ state: 'detached' });
    expect(await stored()).toBe(0);

    for (const state of ['hidden', 'visible']) await setVisibility(other, state);
    await player.newGame({ kind: 'pokemon' });
    await link(other, 'Continue Pokémon').waitFor();
    expect(await rows(other).count()).toBe(1);
  },
);

test('a spectator follows an undo of a finished game, and stops asking for a deleted one', async () => {
  const game = await parlor.newGame({ kind: 'subnautica' });
  for (const move of ['search', 'quit']) await parlor.play(game, move);
  const page = await visit(parlor.url, `/#watch/${game.watchId}`);
  await page.clock.install();
  await page.reload();
  await shown(page, 'Finished');
  const undo = { turn: 1, takeSpectators: true };
  const { body: fork } = await parlor.post(`/v1/games/${game.id}/forks`, undo).expect(201);
  await shown(page, 'Watching live');

  for (const { id } of [game, fork]) await parlor.delete(`/v1/games/${id}`).expect(204);
  await shown(page, 'There is no game at this link');
  await page.evaluate(() => {
    window['sent'] = 0;
    window.fetch = () => (window['sent']++, new Promise(() => {}));
  });
  await page.clock.runFor(60_000);
  expect(await page.evaluate('sent')).toBe(0);
});

async function askAnyone(page) {
  await page.getByRole('radio', { name: 'Connect Four' }).check();
  await page.getByLabel('Opponent').selectOption('Anyone');
  expect(await page.getByLabel('Time for each move').inputValue()).toBe('60');
  await press(page, 'Play Connect Four');
  await turnShown(page, 0);
  return gameOn(page);
}

test('strangers are told apart, and their rematch is seen everywhere and stays theirs', async () => {
  const [ann, ben] = [await visit(parlor.url), await visit(parlor.url)];
  const table = await askAnyone(ann);
  await toLobby(ann);
  expect(await askAnyone(ann)).toEqual(table);
  await askAnyone(ben);
  for (const page of [ann, ben]) {
    await shown(seatLine(page), '(you)');
    expect(await seatLine(page).locator('bdi').allTextContents()).toEqual([
      expect.stringMatching(/ #1$/),
      expect.stringMatching(/ #2$/),
    ]);
  }

  await parlor.play(table, 'quit');
  await shown(ben, /A rematch would wait for .*, who left/);
  await button(ben, 'Play others').waitFor();
  await expectAccessible(ben);
  await ann.locator('.ending').waitFor();
  await setVisibility(ann, 'hidden');
  await press(ben, /^Rematch$/);
  await titled(ann, '● Rematch offered');
  await setVisibility(ann, 'visible');
  await toLobby(ann);
  await shown(rows(ann), 'Rematch offered');

  await press(ben, 'Leave the table');
  await titled(ann, 'Parlor');
  await press(ben, 'Try again');
  await titled(ann, '● Rematch offered');
  expect((await parlor.get('/v1/tables')).body.items).toEqual([]);
});

test('a card that cannot be played says why, and a leaver is told that they left', async () => {
  const [host, second] = await seatAll(parlor, { kind: 'tricks' }, 4);
  const page = await openGame(parlor, second);
  const hand = page.getByRole('group', { name: 'Your hand' });
  await hand.getByRole('button').first().press('Enter');
  await shown(page, 'It is not your move yet.');

  await parlor.play(host, host.legalMoves[0]);
  await turnShown(page, 1);
  // The card on the table, since a hand may have none that cannot follow.
  await page.locator('.cell[aria-disabled=true]').first().press('Enter');
  await shown(page, 'the rules allow no move with this now');
  await parlor.play(second, 'quit');
  await page.getByPlaceholder('You have left the game').waitFor({ state: 'attached' });
});

import chess from '../../docs/examples/games/chess';
import connectFour from '../../docs/examples/games/connect-four';
import { join } from '../support/seats';
import {
  button,
  expectAccessible,
  gameOn,
  isInSight,
  movesOf,
  openGame,
  overflow,
  PHONE,
  press,
  sharedParlor,
  turnShown,
  visit,
} from './browser';

const lastColumnByButton = {
  ...connectFour,
  name: 'by-button',
  title: 'By button',
  board(seen) {
    const { areas, moves } = connectFour.board(seen);
    return { areas, moves: moves.filter(({ move }) => move !== '7') };
  },
};

const parlor = sharedParlor({ games: [chess, connectFour, lastColumnByButton] });
const labelsOf = (cells) => cells.locator('.unseen').allTextContents();

test('chess is played by touch, keyboard and typing, and shown at any turn and to anyone', async () => {
  const white = await parlor.newGame({ kind: 'chess', opponents: ['invite'], moveSeconds: 300 });
  const black = await join(parlor, white.invites[0]);
  let game;
  for (const [turn, move] of 'a4 b5 axb5 Nf6 b6 e6 bxc7 Be7'.split(' ').entries()) {
    game = await parlor.play(turn % 2 ? black : white, move);
  }
  const phone = { ...PHONE, viewport: { width: 360, height: 640 } };
  const page = await openGame(parlor, { ...game, id: white.id }, phone);
  for (const each of [button(page, 'a8, '), button(page, 'h1, '), page.getByRole('timer')]) {
    expect(await isInSight(each)).toBe(true);
  }
  expect(await overflow(page)).toBe(0);
  expect(await page.getByRole('group', { name: 'Moves' }).count()).toBe(0);

  await button(page, 'g1, white knight').tap();
  expect(await labelsOf(page.locator('[data-next]'))).toEqual(['f3, empty', 'h3, empty']);
  await button(page, 'c7, white pawn').tap();
  await button(page, 'b8, black knight').tap();
  const question = page.getByRole('dialog', { name: 'Which move?' });
  for (const piece of ['knight', 'queen']) {
    expect(await isInSight(button(question, `promote to a ${piece}`))).toBe(true);
  }
  await expectAccessible(page);
  await press(question, 'promote to a rook');
  await button(page, 'b8, white rook, last move').waitFor();

  const other = await openGame(parlor, { id: black.id, turn: 9 });
  expect((await labelsOf(other.locator('.cell')))[0]).toBe('h1, white rook');
  await button(other, 'a8, black rook').press('Enter');
  await other.keyboard.press('ArrowLeft');
  await other.keyboard.press('Space');
  await turnShown(page, 10);
  await page.getByLabel('Type a move').fill('Nf3');
  await page.keyboard.press('Enter');
  await turnShown(page, 11);
  expect((await movesOf(parlor, white)).slice(-3)).toEqual(['c7b8r', 'a8b8', 'g1f3']);

  await page.getByRole('slider').fill('0');
  await button(page, 'a2, white pawn').waitFor();
  expect(await page.locator('.cell[aria-disabled=false]').count()).toBe(0);
  await other.goto(`${parlor.url}/#watch/${white.watchId}`);
  await other.getByText('Watching live').waitFor();
  await parlor.play(black, 'O-O');
  await button(other, 'g8, black king').waitFor();

  // A phone counts two quick taps as a double click, even on two cells.
  await press(page, 'Back to now');
  await turnShown(page, 12);
  await button(page, 'e2, white pawn').tap();
  await button(page, 'e3, empty').dispatchEvent('click', { detail: 2 });
  await button(other, 'e3, white pawn').waitFor();
});

test('Connect Four is played to its end against a bot of the chosen level', async () => {
  const page = await visit(parlor.url);
  await page.getByRole('radio', { name: 'Connect Four' }).check();
  await page.getByLabel('Bot’s strength').selectOption('Level 1');
  await page.getByLabel('Your seat').selectOption('Seat 2');
  await button(page, 'Play Connect Four').click();
  await turnShown(page, 1);
  let game = await parlor.fetchGame(gameOn(page));
  expect(game).toMatchObject({ seat: 2, botLevel: 1 });

  await button(page, 'Column 1, row 6').dblclick();
  await button(page, /^Column 1, row \d, yellow/).waitFor();
  const afterReply = async () => (await parlor.get(`/v1/games/${game.id}?wait=25`)).body;
  while ((game = await afterReply()).status === 'playing') {
    await turnShown(page, game.turn);
    expect(await button(page, 'yellow').count()).toBe((game.turn - 1) / 2);
    await press(page, `Column ${game.legalMoves[0]}, row 6`);
    await page.getByText(`Turn ${game.turn}`, { exact: true }).waitFor({ state: 'detached' });
  }
  await page.locator('.ending').getByText('Four in a line').waitFor();
});

test('a legal move that has no cells is a button', async () => {
  const game = await parlor.newGame({ kind: 'by-button', opponents: ['bot'] });
  const page = await openGame(parlor, game);
  const moves = page.getByRole('group', { name: 'Moves' });
  expect(await moves.getByRole('button').allTextContents()).toEqual(['7']);
  await press(moves, '7');
  await button(page, 'Column 7, row 1, red').waitFor();
});

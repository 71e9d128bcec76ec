import tipOff from '../../docs/examples/games/tip-off';
import { forms } from '../support/typed-games';
import {
  button,
  expectAccessible,
  movesOf,
  openGame,
  overflow,
  PHONE,
  press,
  sharedParlor,
  turnShown,
} from './browser';

const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'black', 'white'];
const cells = COLOURS.flatMap((fill) =>
  [undefined, ...COLOURS].map((colour) => {
    const id = `${colour} on ${fill}`;
    return { id, text: colour ?? 'a', label: id, colour, fill };
  }),
);
const palette = {
  ...forms,
  name: 'palette',
  board: () => ({ areas: [{ label: 'Colours', style: 'squares', columns: 9, cells }], moves: [] }),
};

const parlor = sharedParlor({ games: [tipOff, forms, palette] });

test('a clue is given in a form on a phone, is kept when refused, and stays text', async () => {
  const game = await parlor.newGame({ kind: 'tip-off', seed: 1, playerName: 'Ann' });
  const page = await openGame(parlor, game, PHONE);
  const form = page.getByRole('form', { name: 'Give a clue' });
  await expectAccessible(page);
  expect(await overflow(page)).toBe(0);
  expect(await page.getByRole('list', { name: 'Seats' }).innerText()).toMatch(/\(you\)\s+team 1/);

  await form.getByLabel('Word').fill('<img/src=x>');
  await form.getByLabel('Count').fill('7');
  await press(form, 'Give a clue');
  await page.getByText('count must be a whole number from 1 to 3').first().waitFor();
  await form.getByLabel('Count').fill('2');
  await page.keyboard.press('Enter');
  await page.getByText('Ann gives the clue "<img/src=x>" for 2.').first().waitFor();
  expect((await movesOf(parlor, game))[0]).toBe('clue {"word":"<img/src=x>","count":2}');
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

test('a form has choices and defaults, and is empty again once its move is played', async () => {
  const game = await parlor.newGame({ kind: 'forms' });
  const page = await openGame(parlor, game);
  const form = page.getByRole('form', { name: 'bid' });
  await form.getByLabel('Suit').selectOption('No trumps');
  await form.getByLabel('Level').fill('3');
  await button(form, 'bid').click();
  await turnShown(page, 1);
  expect(await movesOf(parlor, game)).toEqual([
    'bid {"suit":"No trumps","level":3,"isDoubled":false}',
  ]);
  expect(await form.getByLabel('Level').inputValue()).toBe('');
});

test.each(['light', 'dark'])(
  'in the %s theme, any colour is readable on any fill, in one size',
  async (colorScheme) => {
    const page = await openGame(parlor, await parlor.newGame({ kind: 'palette' }), { colorScheme });
    const styles = await page.locator('.cell').evaluateAll((all) =>
      all.map((cell) => {
        const { color, backgroundColor, fontSize, webkitTextStrokeColor } = getComputedStyle(cell);
        return { color, backgroundColor, fontSize, outline: webkitTextStrokeColor };
      }),
    );
    const luminance = (rgb) =>
      rgb
        .match(/\d+/g)
        .map((byte) => byte / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
    const contrast = (a, b) => Math.exp(Math.abs(Math.log(luminance(a) / luminance(b))));
    const faint = cells.filter((_, index) => {
      const { color, outline, backgroundColor } = styles[index];
      return [color, outline].every((ink) => contrast(ink, backgroundColor) < 4.5);
    });
    expect(faint).toEqual([]);
    expect(new Set(styles.map(({ backgroundColor }) => backgroundColor)).size).toBe(COLOURS.length);
    expect(new Set(styles.map(({ fontSize }) => fontSize)).size).toBe(1);
  },
);

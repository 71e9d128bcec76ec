import { clientOf } from '../support/client';
import {
  alerted,
  button,
  diverWith,
  expectAccessible,
  gameOn,
  isInSight,
  link,
  openGame,
  panel,
  PHONE,
  press,
  sharedParlor,
  startGame,
  toLobby,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor();
const BOOK = 'Sand,raw,0,0,0\nMask,unique,Sand,Sand,10\nTank,unique,Mask,Sand,30\n';

async function optionsOf(title, options = {}) {
  const page = await visit(parlor.url, '/', options);
  await page.getByRole('radio', { name: title }).first().check();
  await page.getByText('Options', { exact: true }).click();
  return page;
}

async function begin(page) {
  await press(page, /^Play /);
  await turnShown(page, 0);
  return parlor.fetchGame(gameOn(page));
}

const upload = (page, label, name, text) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the starter is picked from a list', async () => {
  const page = await optionsOf('Pokémon');
  await page.getByLabel('Starter', { exact: true }).selectOption('Snorlax');
  await expectAccessible(page);
  expect((await begin(page)).pokemon.party[0].species).toBe('Snorlax');
});

test('classic mode is played with an uploaded bank', async () => {
  const page = await optionsOf('robotfindskitten');
  await page.getByLabel('Mode').selectOption('classic');
  await page.getByLabel('Items', { exact: true }).fill('2');
  await upload(page, 'Item bank', 'attic.nki', 'A sock.\nA box.\n');
  await page.getByText('attic.nki: 2 descriptions').waitFor();
  await expectAccessible(page);
  const { options } = (await begin(page)).robotfindskitten;
  expect(options).toMatchObject({ mode: 'classic', items: 2 });
  expect((await parlor.get(`/v1/item-banks/${options.itemBankId}`)).body.count).toBe(2);
});

test('a book’s faults are given by line, and the mended book is played', async () => {
  const page = await optionsOf('Subnautica');
  await upload(page, 'Recipe book', 'beach.csv', BOOK.replace('Mask,Sand', 'Musk,Sand'));
  await alerted(page, /^Line 3: .*Musk/);
  await expectAccessible(page);
  await upload(page, 'Recipe book', 'beach.csv', BOOK);
  await page.getByText('beach.csv: 3 materials, down to 40 m').waitFor();
  await page.getByLabel('Goal depth').fill('10');
  await page.getByLabel('Head start').selectOption('Sand');
  await page.getByLabel('Head start').selectOption('Sand');
  expect((await begin(page)).subnautica).toMatchObject({
    options: { goalDepth: 10 },
    inventory: [{ name: 'Sand', quantity: 2 }],
  });
});

test('a refused field is told beside it, by its label', async () => {
  const page = await optionsOf('robotfindskitten', PHONE);
  await page.getByLabel('Your name').fill('x'.repeat(41));
  await press(page, /^Play /);
  await alerted(page, /^Your name must be 1 to 40 characters/);
  expect(await isInSight(page.getByRole('alert'))).toBe(true);

  await page.getByLabel('Your name').fill('Tin');
  await page.getByLabel('Rooms wide').fill('9');
  await page.getByText('Options', { exact: true }).click();
  await press(page, /^Play /);
  await alerted(page, /^Rooms wide must be a whole number from 1 to 8/);
  expect(await isInSight(page.getByRole('alert'))).toBe(true);
  await expectAccessible(page);
});

test('a shared setup gives each visitor their own game, and playing again keeps it', async () => {
  const page = await optionsOf('Pokémon');
  await page.getByLabel('Starter', { exact: true }).selectOption('Mew');
  await page.getByLabel('Turn limit').fill('1');
  await page.getByLabel('Seed (optional)').fill('café #1');
  await page.getByText('Share this setup').click();
  const address = await page.locator('form code').textContent();
  const first = await begin(page);

  const visitor = await visit(parlor.url, address.replace(parlor.url, ''));
  await visitor.getByText('Someone has set up Pokémon for you').waitFor();
  await expectAccessible(visitor);
  const second = await begin(visitor);
  await visitor.keyboard.press(second.legalMoves[0][0]);
  await button(visitor, 'Play again').click();
  await turnShown(visitor, 0);
  const third = await parlor.fetchGame(gameOn(visitor));

  expect(new Set([first.id, second.id, third.id]).size).toBe(3);
  for (const game of [second, third]) {
    expect(game).toMatchObject({ seed: 'café #1', maxTurns: 1, pokemon: first.pokemon });
  }
  await visitor.goto(address.slice(0, -9));
  await alerted(visitor, 'That link is cut short');
});

test('a game made elsewhere is played again with its options', async () => {
  const robotfindskitten = { mode: 'classic', items: 3 };
  const game = await parlor.newGame({ kind: 'robotfindskitten', robotfindskitten });
  const page = await openGame(parlor, await parlor.play(game, 'quit'));
  await page.waitForLoadState('networkidle');
  await button(page, 'Play again').click();
  await turnShown(page, 0);
  expect((await parlor.fetchGame(gameOn(page))).robotfindskitten.options).toEqual(
    game.robotfindskitten.options,
  );
});

test('a diver saved after a win goes deeper, and saving again updates the save', async () => {
  const { body: book } = await parlor.post('/v1/recipe-books', BOOK).expect(201);
  const setup = diverWith({ Sand: 3 }, { recipeBookId: book.id, goalDepth: 10 });
  const page = await openGame(parlor, await parlor.newGame(setup));
  await button(page, 'Save diver').click();
  await page.getByText('Saved at 0 m').waitFor();
  await press(page, 'Sand + Sand');
  await press(page, 'Save diver');
  await page.getByText('Saved at 10 m').waitFor();
  await toLobby(page);
  const saves = panel(page, 'Saved divers').getByRole('listitem');
  await saves.getByText(`10 m of 40, book ${book.id.slice(5, 11)}`).waitFor();
  await expectAccessible(page);

  await button(page, 'Go deeper').click();
  await page.getByText('10 m of 40', { exact: true }).waitFor();
  await press(page.locator('.merges'), 'Tank');
  await press(page, 'Save diver');
  await page.getByText('Saved at 40 m').waitFor();
  await toLobby(page);
  await saves.getByText('as deep as it goes').waitFor();
  expect(await saves.count()).toBe(1);
});

test('a token is made on one device, and lists the games and divers on another', async () => {
  const page = await visit(parlor.url);
  await page.getByLabel('New player').fill('Mina');
  await button(page, 'Make a token').click();
  const token = await panel(page, 'Your player').locator('code').textContent();
  await startGame(page, 'Subnautica', { name: 'Mina' });
  await button(page, 'Save diver').click();
  await page.getByText('Saved at 0 m').waitFor();
  await clientOf(parlor.url, token).newGame({ kind: 'pokemon' });

  const other = await visit(parlor.url);
  await other.getByLabel('Token', { exact: true }).fill(`${token}x`);
  await press(other, 'Sign in');
  await alerted(other, 'does not know this token');
  await other.getByLabel('Token', { exact: true }).fill(`Bearer ${token} `);
  await press(other, 'Sign in');
  await link(other, 'Continue Pokémon').waitFor();
  await panel(other, 'Saved divers').getByText('built-in book').waitFor();
  await link(other, 'Continue Subnautica').click();
  await turnShown(other, 0);

  await toLobby(other);
  await press(other, 'Sign out');
  await button(other, 'Make a token').waitFor();
  expect(await other.getByRole('listitem').count()).toBe(0);
  expect(await other.getByText('No longer on the server').count()).toBe(0);
});

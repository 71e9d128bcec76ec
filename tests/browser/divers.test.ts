import {
  button,
  confirm,
  diverWith,
  expectAccessible,
  gameOn,
  openGame,
  overflow,
  panel,
  press,
  sharedParlor,
  toLobby,
  turnShown,
} from './browser';
import { shown, SMALL } from './classroom';

const parlor = sharedParlor();

async function searchAndSave(page, turn) {
  await page.keyboard.press('s');
  await turnShown(page, turn);
  await press(page, 'Save diver');
}

const saves = (page) => panel(page, 'Saved divers').getByRole('listitem');

test('a save is replaced unasked only by the game that it is the past of', async () => {
  const first = await parlor.newGame(diverWith({ Fins: 1 }));
  const page = await openGame(parlor, first);
  for (const turn of [1, 2]) {
    await searchAndSave(page, turn);
    await shown(page, `on turn ${turn}.`);
  }
  await toLobby(page);
  await press(page, 'Resume: JD');
  await turnShown(page, 0);
  await searchAndSave(page, 1);
  await shown(page, 'on turn 1.');
  const kept = await page.evaluate(() => JSON.parse(localStorage['parlor:/:divers']));
  expect(kept).toHaveLength(1);
  const stored = async () => (await parlor.get(`/v1/divers/${kept[0].id}`)).body;
  const later = await stored();

  await page.goto(`${parlor.url}/#play/${first.id}`);
  await turnShown(page, 2);
  await press(page, 'Save diver');
  await page.getByRole('dialog', { name: 'Replace the save at 100 m?' }).waitFor();
  await expectAccessible(page);
  await confirm(page, 'Cancel');
  await press(page, 'Save diver');
  await confirm(page, 'Keep both');
  await shown(page, 'on turn 2.');
  expect(await stored()).toEqual(later);

  await page.keyboard.press('u');
  await turnShown(page, 1);
  await press(page, 'Save diver');
  await confirm(page, 'Replace');
  await shown(page, 'on turn 1.');
  await toLobby(page);
  await saves(page).first().waitFor();
  expect(await saves(page).count()).toBe(2);
});

test('a diver resumes at the difficulty that they were saved in, or at another', async () => {
  const game = await parlor.newGame({ ...diverWith({ Fins: 1 }), difficulty: 'hard' });
  const page = await openGame(parlor, game, SMALL);
  await press(page, 'Save diver');
  await shown(page, 'Saved at 100 m');
  const resume = async () => {
    await button(page, 'Resume: JD').press('Enter');
    await turnShown(page, 0);
    const { maxTurns, subnautica } = await parlor.fetchGame(gameOn(page));
    return { maxTurns, hasBiomes: 'biomes' in subnautica };
  };
  await toLobby(page);
  await saves(page).waitFor();
  expect(await overflow(page)).toBe(0);
  expect(await resume()).toEqual({ maxTurns: game.maxTurns, hasBiomes: true });
  await toLobby(page);
  await page.getByLabel('Difficulty for JD').selectOption('normal');
  expect(await resume()).toMatchObject({ hasBiomes: false });
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  alerted,
  button,
  diverWith,
  expectAccessible,
  panel,
  gameOn,
  sharedParlor,
  movesOf,
  openGame,
  playedByHints,
  startGame,
  told,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor();

const MARKUP = '<img src=x onerror=alert(1)>';

async function afterTurns(turns, kind = 'robotfindskitten') {
  const game = await playedByHints(parlor, { kind }, ({ turn }) => turn === turns);
  return { game, page: await openGame(parlor, game) };
}

test('a hint is shown, and played on request', async () => {
  const { game, page } = await afterTurns(0);
  const { body: hint } = await parlor.get(`/v1/games/${game.id}/hint`);
  await button(page, 'Hint').click();
  await told(page, hint.reason);
  await button(page, 'Play it').click();
  await turnShown(page, 1);
  expect(await movesOf(parlor, game)).toEqual([hint.move]);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('MAIN');
});

test('undo forks, the keys after it go to the fork, and a reload resumes the fork', async () => {
  const { game, page } = await afterTurns(1, 'subnautica');
  await page.keyboard.type('uusss');
  await turnShown(page, 3);
  await page.reload();
  await turnShown(page, 3);
  expect(await parlor.fetchGame(game)).toMatchObject({ turn: 1 });
  expect(await parlor.fetchGame(gameOn(page))).toMatchObject({
    turn: 3,
    aids: expect.arrayContaining(['forked']),
  });
  expect(await page.locator('.log [data-event=material-found]').count()).toBe(3);
});

test('the slider shows a past turn, from which play can go on', async () => {
  const { game, page } = await afterTurns(8, 'subnautica');
  const { body: then } = await parlor.get(`/v1/games/${game.id}?turn=3`);
  await page.getByRole('slider').fill('4');
  await page.getByRole('slider').press('ArrowLeft');
  await turnShown(page, 3);
  await told(page, then.events[0].message);
  await page.keyboard.press('s');
  await told(page, 'This is a past turn');
  await expectAccessible(page);
  await button(page, 'Back to now').click();
  await turnShown(page, 8);

  await page.keyboard.type(',,,.');
  await turnShown(page, 6);
  await button(page, 'Play on from here').click();
  await page.keyboard.press('s');
  await turnShown(page, 7);
  expect((await parlor.fetchGame(gameOn(page))).turn).toBe(7);
  expect((await parlor.fetchGame(game)).turn).toBe(8);
});

test('a watch link follows to the end, and never learns the game’s id', async () => {
  const { game, page } = await afterTurns(2, 'subnautica');
  const link = await page.getByRole('region', { name: 'Watch link' }).locator('code').textContent();
  const spectator = await visit(parlor.url, link.replace(parlor.url, ''));
  await spectator.getByText('Watching live').waitFor();
  await spectator.keyboard.press('s');
  await page.keyboard.type('sss');
  await turnShown(spectator, 5);
  const story = (tab) => tab.locator('.log li').allTextContents();
  await turnShown(page, 5);
  expect(await story(spectator)).toEqual(await story(page));
  await expectAccessible(spectator);

  await parlor.play(game, 'quit');
  await spectator.getByRole('heading', { name: 'The game is over' }).waitFor();
  await turnShown(spectator, 6);
  const stored = await spectator.evaluate(() => JSON.stringify(localStorage));
  expect(link + stored + (await spectator.content())).not.toContain(game.id);
});

test('fast typing keeps every key in order, across refusals and lost answers', async () => {
  const { game, page } = await afterTurns(0);
  const keys = 'wwwwwwaaaaaaaaaaaatsdsdwdsawddt';
  const twin = await parlor.newGame({ kind: 'robotfindskitten', seed: 'parlor' });
  for (const move of keys) await parlor.post(`/v1/games/${twin.id}/moves`, { move });
  const expected = await movesOf(parlor, twin);
  expect(expected.length).toBeLessThan(keys.length);

  let finishTyping;
  const isTyped = new Promise((resolve) => (finishTyping = resolve));
  let requests = 0;
  await page.route('**/moves?include=*', async (route) => {
    const request = ++requests;
    if (request % 7 === 1) return route.abort();
    await isTyped;
    const response = await route.fetch();
    await (request % 7 === 4 ? route.abort() : route.fulfill({ response }));
  });
  await page.keyboard.type(`${keys}h`);
  await page.getByText('Waiting for the server').waitFor();
  finishTyping();
  await button(page, 'Play it').waitFor();
  expect(await movesOf(parlor, game)).toEqual(expected);
  expect(await page.getByText('Waiting for the server').count()).toBe(0);
});

test('errors are told in words', async () => {
  const { page } = await afterTurns(0);
  await page.keyboard.press('t');
  await alerted(page, 'You do not hold a teleporter');
  await expectAccessible(page);

  await page.goto(`${parlor.url}/#play/game_0`);
  await alerted(page, 'There is no game at this address');
  await expectAccessible(page);
});

test('arrow keys scroll a focused panel, and otherwise move', async () => {
  const { game, page } = await afterTurns(90, 'pokemon');
  const story = page.getByRole('list', { name: 'Events' });
  await story.getByRole('listitem').nth(15).waitFor();
  await story.press('ArrowDown');
  await page.waitForFunction(() => document.querySelector('.log').scrollTop > 0);
  await page.keyboard.press('h');
  await button(page, 'Play it').waitFor();
  expect((await parlor.fetchGame(game)).turn).toBe(90);
});

test('a panel that failed to load can be retried', async () => {
  const game = await parlor.newGame(diverWith({ Quartz: 2 }));
  const page = await visit(parlor.url);
  await page.route('**/recipe-books/book_*', (route) => route.fulfill({ status: 500 }), {
    times: 1,
  });
  await page.goto(`${parlor.url}/#play/${game.id}`);
  await button(panel(page, 'Ready to merge'), 'Try again').click();
  await button(panel(page, 'Ready to merge'), 'Quartz + Quartz').waitFor();
});

test('a name that looks like markup stays text', async () => {
  const page = await visit(parlor.url);
  await startGame(page, 'robotfindskitten', { name: MARKUP });
  expect(await page.locator('.prompt').textContent()).toBe(`${MARKUP} [0]>`);
  expect(await page.locator('main img').count()).toBe(0);
  await page.goBack();
  await page.getByText(`${MARKUP}, turn 0`).waitFor();
  expect(await page.locator('main img').count()).toBe(0);
});

test('the curl pane’s command plays the same move from a shell', async () => {
  const raw = `Bob's "$(echo ore)" \`pwd\` <b>`;
  const cell = `"${raw.replaceAll('"', '""')}"`;
  const csv = `${cell},raw,0,0,0\nBar,advanced,${cell},${cell},0\nBell,unique,Bar,Bar,5\n`;
  const { body: book } = await parlor.post('/v1/recipe-books', csv).expect(201);
  const subnautica = { recipeBookId: book.id, inventory: [{ material: 1, quantity: 4 }] };
  const game = await parlor.newGame({ kind: 'subnautica', subnautica });
  const page = await openGame(parlor, game);
  await button(panel(page, 'Ready to merge'), `${raw} + ${raw}`).click();
  await turnShown(page, 1);

  const command = await page
    .getByRole('region', { name: 'With curl' })
    .locator('code')
    .textContent();
  await promisify(execFile)('sh', ['-c', command]);
  expect(await movesOf(parlor, game)).toEqual(Array(2).fill(`merge ${raw} + ${raw}`));
});

test('the theme follows the system until it is switched, and the choice is kept', async () => {
  const page = await visit(parlor.url, '/', { colorScheme: 'dark' });
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const inTheDark = await ink();
  await button(page, 'Switch to the light theme').click();
  await page.reload();
  await button(page, 'Switch to the dark theme').waitFor();
  expect(await ink()).not.toBe(inTheDark);
});

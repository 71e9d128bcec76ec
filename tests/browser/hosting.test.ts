import { clientOf } from '../support/client';
import { button, gameOn, mountParlor, PLAIN_HOST, startGame, turnShown, visit } from './browser';

const codeIn = (page, pane) => page.getByRole('region', { name: pane }).locator('code');

test('the page and its watch link work under a prefix', async () => {
  const { url } = await mountParlor({ prefix: '/club/games' });
  const page = await visit(url, '');
  await startGame(page, 'Subnautica');
  const link = await codeIn(page, 'Watch link').textContent();
  const spectator = await visit(url, link.replace(url, ''));
  await spectator.getByText('Watching live').waitFor();
  await page.keyboard.press('s');
  await turnShown(spectator, 1);
  expect(await codeIn(page, 'With curl').textContent()).toContain(`'${url}/v1/games/`);
});

test('over plain HTTP it plays, and selects what it cannot copy', async () => {
  const { url } = await mountParlor();
  const page = await visit(url.replace('127.0.0.1', PLAIN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await startGame(page, 'Subnautica');
  await button(page, 'Copy link').click();
  await page.getByText('Selected').waitFor();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(
    await codeIn(page, 'Watch link').textContent(),
  );
});

test('where a token is required it signs up, keeps the token, and replaces a dead one', async () => {
  const parlor = await mountParlor({ requireAuth: true });
  const page = await visit(parlor.url);
  const playerOnPage = async () => {
    const assignment = await codeIn(page, 'With curl').last().textContent();
    return clientOf(parlor.url, assignment.split("'")[1]);
  };
  await startGame(page, 'Subnautica', { name: 'Mina' });
  await page.reload();
  await turnShown(page, 0);
  await page.keyboard.type('ssuh');
  await button(page, 'Play it').waitFor();
  const mina = await playerOnPage();
  expect((await mina.get('/v1/players/me')).body.name).toBe('Mina');
  expect((await mina.fetchGame(gameOn(page))).turn).toBe(1);

  await mina.delete('/v1/players/me').expect(204);
  await page.getByRole('link', { name: 'Parlor' }).click();
  await page.getByText('so you are signed out').waitFor();
  await startGame(page, 'Pokémon');
  expect((await (await playerOnPage()).get('/v1/players/me')).body.name).toBe('Ash');
});

test.each(['', '/club/games'])(
  'Swagger UI creates a game under the prefix "%s"',
  async (prefix) => {
    const parlor = await mountParlor({ prefix });
    const page = await visit(parlor.url);
    await page.getByRole('link', { name: 'Swagger UI' }).click();
    const operation = page.locator('.opblock-post', {
      has: page.locator('[data-path="/v1/games"]'),
    });
    await operation.locator('.opblock-summary-control').click();
    await button(operation, 'Execute').click();
    const answer = operation.locator('.live-responses-table .highlight-code code');
    const game = JSON.parse(await answer.textContent());
    expect(await parlor.fetchGame(game)).toEqual(game);
  },
);

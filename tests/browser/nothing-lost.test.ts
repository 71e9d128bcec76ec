import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterThisTest } from '../support/cleanup';
import { until } from '../support/until';
import {
  alerted,
  button,
  diverWith,
  expectAccessible,
  gameOn,
  isInSight,
  link,
  movesOf,
  openGame,
  panel,
  PHONE,
  playedByHints,
  press,
  setVisibility,
  sharedParlor,
  startGame,
  toLobby,
  told,
  turnShown,
  visit,
} from './browser';

const parlor = sharedParlor();

async function afterSearching(turns) {
  const game = await parlor.newGame({ kind: 'subnautica' });
  return turns > 0 ? search(game, turns) : game;
}

async function search(game, turns) {
  const moves = Array(turns).fill('search');
  return (await parlor.post(`/v1/games/${game.id}/moves/batch`, { moves }).expect(200)).body.game;
}

async function watch(game, url = parlor.url) {
  const page = await visit(url, `/#watch/${game.watchId}`);
  await page.getByText('Watching live').waitFor();
  return page;
}

test('the lobby lists every game, newest first and on the first screen', async () => {
  const page = await visit(parlor.url, '/', PHONE);
  const games = [];
  for (const name of ['One', 'Two', 'Three']) {
    await startGame(page, 'Subnautica', { name });
    games.push(gameOn(page));
    await toLobby(page);
  }
  const other = await playedByHints(parlor, { kind: 'pokemon' }, ({ progress }) => progress > 0);
  await page.goto(`${parlor.url}/#play/${other.id}`);
  await turnShown(page, other.turn);
  await search(games[0], 4);
  await parlor.delete(`/v1/games/${games[1].id}`).expect(204);

  await toLobby(page);
  await page.getByText('off this list: Subnautica (Two, turn 0)').waitFor();
  await page.getByText('One, turn 4').waitFor();
  const rows = panel(page, 'Your games').getByRole('listitem');
  expect(await rows.locator('small').allTextContents()).toEqual([
    'One, turn 4',
    `Ash, turn ${other.turn}`,
    'Three, turn 0',
  ]);
  expect(await rows.nth(1).textContent()).toContain(`${other.progress}%`);
  expect(await isInSight(rows.last())).toBe(true);
  await expectAccessible(page);
});

test('going back says what is left, and offers the way back, in the lobby too', async () => {
  const game = await afterSearching(40);
  const page = await openGame(parlor, game);
  await page.getByRole('slider').fill('10');
  await page.getByText('sets 30 later turns aside').waitFor();
  await button(page, 'Undo').click();
  await page.getByText('You went back to turn 9 and set 31 turns aside').waitFor();
  await page.keyboard.type('us');
  await page.getByText('You went back to turn 8 and set 32 turns aside').waitFor();
  await turnShown(page, 9);
  await page.reload();
  await link(page, 'Return to turn 40').click();
  await turnShown(page, 40);
  expect(gameOn(page).id).toBe(game.id);

  await toLobby(page);
  await page.getByText('1 other version').click();
  await link(page, 'Turn 9').click();
  await turnShown(page, 9);
});

test('spectators go along with an undo and a return, and their link still works', async () => {
  const game = await afterSearching(5);
  const page = await openGame(parlor, game);
  const spectator = await watch(game);
  await page.keyboard.type('uu');
  await turnShown(spectator, 3);
  await page.keyboard.type('sss');
  await turnShown(spectator, 6);
  await spectator.reload();
  await turnShown(spectator, 6);

  const fork = gameOn(page);
  await link(page, 'Return to turn 5').click();
  await turnShown(page, 5);
  await page.keyboard.type('sss');
  await turnShown(spectator, 8);
  await search(fork, 1);
  await turnShown(spectator, 7);
});

test('the page follows moves made elsewhere, and drops a hint for the board before', async () => {
  const game = await afterSearching(1);
  const page = await openGame(parlor, game);
  await page.keyboard.press('h');
  await button(page, 'Play it').waitFor();
  await search(game, 25);
  await turnShown(page, 26);
  expect(await button(page, 'Play it').count()).toBe(0);
  await page.locator('.log li').nth(25).waitFor();

  await parlor.delete(`/v1/games/${game.id}`).expect(204);
  await alerted(page, 'It may have been deleted');
});

test('an undo never drops turns that the page has not shown', async () => {
  const game = await afterSearching(1);
  const page = await openGame(parlor, game);
  await setVisibility(page, 'hidden');
  await search(game, 25);
  await page.keyboard.press('u');
  await told(page, 'played elsewhere, up to turn 26. Nothing was undone');
  await page.keyboard.press('u');
  await turnShown(page, 25);
});

test('hidden tabs let go of their streams, and catch up when they are shown', async () => {
  const game = await afterSearching(1);
  const first = await watch(game);
  let tab = first;
  for (let opened = 1; opened < 7; opened++) {
    await setVisibility(tab, 'hidden');
    tab = await first.context().newPage();
    await tab.goto(first.url());
    await tab.getByText('Watching live').waitFor();
  }
  await search(game, 2);
  await turnShown(tab, 3);
  expect(await first.locator('.turn').textContent()).toBe('Turn 1');
  await setVisibility(first, 'visible');
  await turnShown(first, 3);
});

test('watching outlasts a restart behind a proxy that answers 502', async () => {
  let isDown = false;
  let refusedStreams = 0;
  const proxy = createServer((incoming, outgoing) => {
    if (isDown) {
      if (incoming.url.includes('/stream?')) refusedStreams += 1;
      return void outgoing.writeHead(502).end();
    }
    const upstream = request(parlor.url + incoming.url, { headers: incoming.headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    outgoing.on('close', () => upstream.destroy());
    upstream.on('error', () => outgoing.destroy()).end();
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  afterThisTest(() => proxy.close().closeAllConnections());

  const game = await afterSearching(1);
  const page = await watch(game, `http://127.0.0.1:${proxy.address().port}`);
  isDown = true;
  proxy.closeAllConnections();
  await until(() => refusedStreams > 0);
  await search(game, 2);
  isDown = false;
  await turnShown(page, 3);
  await page.getByText('Watching live').waitFor();
  await search(game, 1);
  await turnShown(page, 4);
});

test('moves and undos queued in an outage outlast a reload, and count once', async () => {
  const game = await afterSearching(0);
  const page = await openGame(parlor, game);
  // The first move reaches the server, and its answer is lost.
  await page.route('**/moves?include=*', (route) =>
    route
      .fetch()
      .then(() => route.abort())
      .catch(() => {}),
  );
  await page.keyboard.type('sssuss');
  await page.getByText('Your moves are kept').waitFor();
  await toLobby(page);
  await link(page, 'Send 6 moves').waitFor();
  await page.reload();
  await page.unroute('**/moves?include=*');
  await link(page, 'Send 6 moves').click();
  await turnShown(page, 4);
  expect(await movesOf(parlor, game)).toHaveLength(3);
  expect(await movesOf(parlor, gameOn(page))).toHaveLength(4);
});

test('Save diver waits for the moves before it', async () => {
  const game = await parlor.newGame(diverWith({ 'Silicone Rubber': 2 }));
  const page = await openGame(parlor, game);
  let isDown = true;
  await page.route('**/moves?include=*', (route) => (isDown ? route.abort() : route.continue()));
  await press(page, 'Fins');
  await page.getByText('Your moves are kept').waitFor();
  await button(page, 'Save diver').click();
  isDown = false;
  await page.getByText('Saved at 100 m on turn 1').waitFor();
});

test('the story reaches the early turns of a long game', async () => {
  const game = await search(await afterSearching(1000), 300);
  const page = await openGame(parlor, game);
  await button(page, 'Show turns before 1101').click();
  await button(page, 'Show turns before 901').waitFor();
  await page.getByRole('slider').fill('3');
  await turnShown(page, 3);
  await page.locator('.log .count').nth(2).waitFor();
  expect(await page.locator('.log .count').allTextContents()).toEqual(['3', '2', '1']);
});

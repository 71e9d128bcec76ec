import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHandler } from '../support/play';
import { proxyTo } from '../support/proxy';
import { relay } from '../support/seated-games';
import { seatAll } from '../support/seats';
import { until } from '../support/until';
import { PLAIN_HOST, setVisibility, sharedParlor, turnShown, visit } from './browser';

const parlor = sharedParlor({ games: [relay] });
const LOOPBACK = 'http://127.0.0.1';

test('the manual’s example is played to its end between two windows, across an outage', async () => {
  const manual = readFileSync(join(__dirname, '../../docs/frontends.md'), 'utf8');
  const proxy = await proxyTo(parlor.url);
  const html = /```html\n(.*?)```/s.exec(manual)[1].replaceAll('http://localhost:3000', proxy.url);
  const site = await serveHandler((_request, response) => response.end(html));
  const host = await visit(LOOPBACK, site.replace(LOOPBACK, ''));
  host.removeAllListeners('console');
  const [guest] = await Promise.all([
    host.context().waitForEvent('page'),
    host.getByRole('link').click(),
  ]);
  const pages = [host, guest];
  for (const page of pages) await page.getByRole('button', { name: 'pick 1' }).waitFor();

  proxy.interfere = () => 'lose-request';
  proxy.cutStreams();
  await host.getByRole('button', { name: 'pick 1' }).click();
  for (const page of pages) await page.getByText('Reconnecting…').waitFor();
  proxy.interfere = () => undefined;
  await host.getByRole('button', { name: 'pick 1' }).waitFor({ state: 'detached' });
  await guest.reload();

  const results = () => Promise.all(pages.map((page) => page.getByRole('status').textContent()));
  await until(async () => {
    for (const page of pages) await page.evaluate(() => document.querySelector('button')?.click());
    return (await results()).every((text) => text.startsWith('Result'));
  });
  const id = host.url().split('#')[1];
  const { status } = await parlor.fetchGame({ id });
  expect((await results())[0]).toBe(`Result: ${status}`);
  const { items } = (await parlor.get(`/v1/games/${id}/moves?limit=1000`)).body;
  const told = items.flatMap(({ events }) => events.map(({ message }) => message));
  const { events: welcome } = (await parlor.get(`/v1/games/${id}?turn=0`)).body;
  expect(await host.getByRole('listitem').allTextContents()).toEqual([
    ...welcome.map(({ message }) => message),
    ...told,
  ]);
});

test('over plain HTTP, ten tabs that are all shown play, and each hears every event once', async () => {
  const base = parlor.url.replace('127.0.0.1', PLAIN_HOST);
  const first = await visit(base);
  expect(await first.evaluate(() => [crypto.randomUUID, navigator.locks])).toEqual([
    undefined,
    undefined,
  ]);
  const tabs = [];
  for (let count = 0; count < 10; count++) {
    const [own, other] = await seatAll(parlor, { kind: 'relay' });
    const tab = await first.context().newPage();
    await tab.goto(base);
    await tab.evaluate(`(async () => {
      const { connect } = await import('/client.js');
      window.game = await connect('.').open('${own.id}');
      window.turns = [];
      game.subscribe((state, events) => turns.push(...events.map(({ turn }) => turn)));
    })()`);
    tabs.push({ tab, other });
  }
  await setVisibility(tabs[9].tab, 'hidden');
  await Promise.all(
    tabs.map(async ({ tab, other }) => {
      for (let round = 0; round < 2; round++) {
        await tab.evaluate(`game.move('go')`);
        await parlor.play(other, 'go');
        await tab.evaluate('game.myTurn()');
      }
      expect(await tab.evaluate('turns')).toEqual([1, 2, 3, 4]);
    }),
  );
});

test('ten tabs of the play page play', async () => {
  const first = await visit(parlor.url);
  const tabs = [];
  for (let count = 0; count < 10; count++) {
    const game = await parlor.newGame({ kind: 'subnautica' });
    const tab = await first.context().newPage();
    await tab.goto(`${parlor.url}/#play/${game.id}`);
    await turnShown(tab, 0);
    tabs.push({ tab, game });
  }
  for (const { tab, game } of tabs) {
    await tab.keyboard.press('s');
    await turnShown(tab, 1);
    await parlor.play(game, 'search');
  }
  for (const { tab } of tabs) await turnShown(tab, 2);
});

import { once } from 'node:events';
import axe from 'axe-core';
import express from 'express';
import { chromium } from 'playwright-core';
import { createApp } from '../../src';
import { afterThisTest } from '../support/cleanup';
import { clientOf } from '../support/client';
import { freshDatabase } from '../support/databases';
import { useSpec } from '../support/spec';

/** Leads to loopback, but a browser does not trust it as it does `localhost`. */
export const PLAIN_HOST = 'parlor.test';
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

let browser;
beforeAll(async () => {
  browser = await chromium.connect(process.env.CHROMIUM_ENDPOINT);
});
afterAll(() => browser?.close());

const faults = [];
afterEach(() => expect(faults.splice(0)).toEqual([]));

async function serve({ prefix = '', ...options }) {
  const parlor = await createApp(options);
  const server = express()
    .use(prefix || '/', parlor.app)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.close().closeAllConnections();
    return parlor.close();
  };
  return { client: clientOf(`http://127.0.0.1:${server.address().port}${prefix}`), close };
}

/** Parlor, mounted in another app under `prefix`, until the end of this test. */
export async function mountParlor(options = {}) {
  const { client, close } = await serve({ databaseUrl: await freshDatabase(), ...options });
  afterThisTest(close);
  return client;
}

/** One Parlor for all the tests of a file. */
export function sharedParlor(options = {}) {
  const parlor = clientOf('');
  let served, restoreSpec;
  beforeAll(async () => {
    served = await serve({ databaseUrl: ':memory:', ...options });
    Object.assign(parlor, served.client);
    if (options.games) restoreSpec = useSpec((await parlor.get('/openapi.json')).body);
  });
  afterAll(() => {
    restoreSpec?.();
    return served.close();
  });
  return parlor;
}

/** A new visitor's page. The test fails if it logs an error or asks for anything outside `base`. */
export async function visit(base, path = '/', options = {}) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 60_000));
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // Chromium logs as errors each refusal from the API, and a header that plain HTTP cannot use.
    const isFromApi = message.location().url.startsWith(`${base}/v1/`);
    const isAboutHttp = message.text().startsWith('The Cross-Origin-Opener-Policy header');
    if (message.type() === 'error' && !isFromApi && !isAboutHttp) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.url().startsWith(base)) faults.push(`A request for ${request.url()}`);
  });
  afterThisTest(() => context.close());
  await page.goto(base + path);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name });
export const turnShown = (page, turn) => page.getByText(`Turn ${turn}`, { exact: true }).waitFor();
export const told = (page, text) => page.locator('.messages').getByText(text).waitFor();
export const gameOn = (page) => ({ id: page.url().split('#play/')[1] });

export const link = (page, name) => page.getByRole('link', { name });
export const panel = (page, name) => page.getByRole('region', { name });
export const alerted = (page, text) => page.getByRole('alert').getByText(text).waitFor();
export const toLobby = (page) => link(page, 'Parlor').click();

/** A headless browser shows every tab. */
export const setVisibility = (page, state) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

/** By the keyboard, since the page ignores a click at the spot of the one just before. */
export const press = (page, name) => button(page, name).first().press('Enter');
export const confirm = (page, name) => press(page.getByRole('dialog'), name);

/** Two clicks at one spot, with the page's answer to the first in between. */
export async function clickTwice(control, hasChanged) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const { mouse } = control.page();
  await mouse.click(x + width / 2, y + height / 2);
  await hasChanged();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Fails on whatever axe-core finds serious, in the light theme and the dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (options) => window['axe'].run(options),
      colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : { resultTypes: ['violations'] },
    );
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
      [],
    );
  }
}

/** Whether all of an element is in the window, with nothing over its centre. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && element.contains(onTop);
  });

const SIZES = [
  [390, 720],
  [720, 390],
  [553, 375],
  [375, 553],
];

export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - visualViewport.width);

/** At each size, and so after each turn of the phone, without scrolling. */
export async function expectInSight(page, selector) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const elements = await page.locator(selector).all();
    const hidden = [];
    for (const element of elements) {
      if (!(await isInSight(element)))
        hidden.push(await element.evaluate(({ outerHTML }) => outerHTML.slice(0, 80)));
    }
    expect(elements.length).toBeGreaterThan(2);
    expect({ width, hidden, overflow: await overflow(page) }).toEqual({
      width,
      hidden: [],
      overflow: 0,
    });
  }
}

export const diverWith = (held, options = {}) => ({
  kind: 'subnautica',
  playerName: 'JD',
  subnautica: {
    inventory: Object.entries(held).map(([material, quantity]) => ({ material, quantity })),
    ...options,
  },
});

export async function startGame(page, title, { name = '', seed = 'parlor' } = {}) {
  await page.getByRole('radio', { name: title }).first().check();
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Seed (optional)').fill(seed);
  await button(page, `Play ${title}`).click();
  await turnShown(page, 0);
}

export async function openGame(parlor, game, options = {}) {
  const page = await visit(parlor.url, `/#play/${game.id}`, options);
  await turnShown(page, game.turn);
  return page;
}

/** Plays a new game by its hints, through the API, to its end or until `isFarEnough`. */
export async function playedByHints(
  parlor,
  setup,
  isFarEnough = (game) => game.status !== 'playing',
) {
  let game = await parlor.newGame({ seed: 'parlor', ...setup });
  while (!isFarEnough(game)) {
    game = await parlor.play(game, (await parlor.get(`/v1/games/${game.id}/hint`)).body.move);
  }
  return game;
}

export async function movesOf(parlor, { id }) {
  const { body } = await parlor.get(`/v1/games/${id}/moves?limit=1000`).expect(200);
  return body.items.map(({ move }) => move);
}

// Playwright needs its own build of Firefox. Puppeteer drives an ordinary one, over WebDriver BiDi.

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import connectFour from '../../docs/examples/games/connect-four';
import { afterThisTest } from '../support/cleanup';
import { join as takeSeat } from '../support/seats';
import { until } from '../support/until';
import { sharedParlor } from './browser';
import { findProgram } from './programs';

const parlor = sharedParlor({ games: [connectFour] });
const PRINTOUT = join(tmpdir(), `parlor-slips-${process.pid}.pdf`);

const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};
/** Under automation, a tab in the background would keep its timers at full speed. */
const REAL_TABS = {
  'dom.min_background_timeout_value': 1000,
  'dom.min_background_timeout_value_without_budget_throttling': 1000,
  'dom.timeout.enable_budget_timer_throttling': true,
};
const PRINT_TO_FILE = {
  'print.always_print_silent': true,
  print_printer: 'Mozilla Save to PDF',
  'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
  'print.printer_Mozilla_Save_to_PDF.print_to_filename': PRINTOUT,
};

let browser;
beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: { ...OFFLINE, ...REAL_TABS, ...PRINT_TO_FILE },
    timeout: 120_000,
  });
});
afterAll(() => browser?.close());

const faults = [];
afterEach(() => expect(faults.splice(0)).toEqual([]));

async function openTab(context, path, viewport = { width: 1280, height: 800 }) {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 60_000));
  page.on('pageerror', (error) => faults.push(error.message));
  await page.setViewport(viewport);
  await page.goto(parlor.url + path);
  return page;
}

async function visit(path, viewport?) {
  const context = await browser.createBrowserContext();
  afterThisTest(() => context.close());
  return openTab(context, path, viewport);
}

const control = (page, name) =>
  page.locator(`::-p-xpath(//*[self::button or self::a or self::label][contains(., "${name}")])`);
const click = (page, name) => control(page, name).click();
const field = (page, label) => page.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for])`);
const shown = (page, text) =>
  page.waitForFunction((text) => document.body.textContent.includes(text), { polling: 100 }, text);

test('a game is started, played, undone, saved and resumed', async () => {
  const page = await visit('/');
  await click(page, 'Subnautica');
  await click(page, 'Play Subnautica');
  await shown(page, 'Turn 0');
  await page.keyboard.type('sssu');
  await shown(page, 'You went back to turn 2');
  await page.reload();
  await click(page, 'Hint');
  await click(page, 'Play it');
  await shown(page, 'Turn 3');
  await click(page, 'Save diver');
  await shown(page, 'Saved at');
  const inventory = async () => {
    const id = await page.evaluate(() => location.hash.split('/')[1]);
    return (await parlor.fetchGame({ id })).subnautica.inventory;
  };
  const saved = await inventory();
  await page.goto(`${parlor.url}/#lobby`);
  await click(page, 'Resume');
  await shown(page, 'Turn 0');
  expect(await inventory()).toEqual(saved);
});

test('a phone plays by quick taps, with its controls in sight', async () => {
  const game = await parlor.newGame({ kind: 'subnautica', difficulty: 'hard' });
  const page = await visit(`/#play/${game.id}`, { width: 360, height: 640 });
  const biome = await control(page, 'known').waitHandle();
  const { right, bottom } = await page.$eval('.controls', (controls) =>
    controls.getBoundingClientRect().toJSON(),
  );
  expect([right <= 360, bottom <= 640]).toEqual([true, true]);
  await page.evaluate(() =>
    addEventListener('pointerdown', ({ pointerType }) => (window['pointer'] = pointerType)),
  );
  for (let taps = 0; taps < 5; taps++) await biome.tap();
  await shown(page, 'Turn 5');
  expect(await page.evaluate('pointer')).toBe('touch');
});

test('a tab in the background says that it is your move, and catches up', async () => {
  const own = await parlor.newGame({ kind: 'connect-four', opponents: ['invite'] });
  const other = await takeSeat(parlor, own.invites[0], 'Ben');
  const page = await visit(`/#play/${own.id}`);
  await click(page, 'Column 4, row 6');
  await shown(page, 'Turn 1');

  const front = await openTab(page.browserContext(), `/#watch/${own.watchId}`);
  await until(async () => (await page.evaluate('document.visibilityState')) === 'hidden');
  await shown(front, 'Watching live');
  await parlor.play(other, '3');
  await shown(front, 'Turn 2');
  await until(async () => (await page.title()).includes('Your move'));
  await page.bringToFront();
  await shown(page, 'Turn 2');
});

test('a teacher prints a roster’s tokens, and a pupil plays a round with one', async () => {
  const teacher = await visit('/');
  await click(teacher, 'Create a challenge');
  await click(teacher, 'Subnautica');
  await field(teacher, 'Title').fill('Year 9');
  await field(teacher, 'Who plays').fill('roster');
  await click(teacher, 'Create challenge');
  await field(teacher, 'Names, one to a line').fill('Class 9B\nAda Quill\nBo Reed');
  await click(teacher, 'Add 2 names');
  afterThisTest(() => rmSync(PRINTOUT, { force: true }));
  await click(teacher, 'Print');
  await until(() => existsSync(PRINTOUT) && readFileSync(PRINTOUT, 'latin1').includes('%%EOF'));
  const [token, entry] = await teacher.evaluate(() => [
    document.querySelector('.slips code').textContent,
    location.hash.replace('organise', 'challenge'),
  ]);

  const pupil = await visit(`/${entry}`);
  await field(pupil, 'Your token').fill(token);
  await click(pupil, 'Sign in');
  await click(pupil, 'Play round 1');
  await click(pupil, 'Give up this round');
  await pupil.locator('dialog .primary').click();
  await shown(pupil, 'Round 1 counts as');
  await teacher.bringToFront();
  await shown(teacher, 'Ada Quill, round 1');
});

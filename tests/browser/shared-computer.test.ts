import { organise } from '../support/challenges';
import {
  button,
  confirm,
  expectAccessible,
  gameOn,
  isInSight,
  link,
  movesOf,
  overflow,
  panel,
  press,
  sharedParlor,
  toLobby,
  turnShown,
  visit,
} from './browser';
import { enterToken, shown, SMALL, visitAs } from './classroom';

const parlor = sharedParlor();

async function startClass(terms = {}) {
  const teacher = await parlor.signUp('Teacher');
  const setup = { title: 'Year 9', kind: 'subnautica', entry: 'roster', ...terms };
  const contest = await organise(teacher, setup);
  const [ada, bo] = await contest.enrol('Ada', 'Bo');
  return { ...contest, teacher, ada, bo, entry: `/#challenge/${contest.challenge.id}` };
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Not by a key, since a page that is still loading takes the focus. */
const signOut = (page) => button(page, 'Done: sign out').dispatchEvent('click');
const asksForToken = (page) => page.getByRole('textbox', { name: 'token' }).waitFor();
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test('a token lasts for its tab, and signing out leaves nothing in any tab or behind Back', async () => {
  const { ada, bo, entry, playRounds } = await startClass({ maxTurns: 2 });
  await playRounds(bo, ['quit']);
  const page = await visitAs(ada, entry, SMALL);
  await press(page, 'Play round 1');
  await turnShown(page, 0);
  await page.reload();
  await turnShown(page, 0);
  expect(await isInSight(page.locator('.signed-in bdi', { hasText: 'Ada' }))).toBe(true);
  expect(await overflow(page)).toBe(0);

  const second = await newTab(page, page.url());
  await enterToken(second, ada.token);
  await turnShown(second, 0);
  const asleep = await newTab(page, parlor.url + entry);
  await enterToken(asleep, ada.token);
  await link(asleep, 'round 1').press('Enter');
  await shown(asleep, 'Watching live');
  await asleep.goto(`${parlor.url}/icon.svg`);

  await page.keyboard.type('ss');
  await shown(
    page,
    /counts as 0 out of 100, and as the full 2 turns. You stand 1st, with a mean of 0.0/,
  );
  await expectAccessible(page);
  expect(await isInSight(button(page.locator('.ending'), 'Done: sign out'))).toBe(true);
  await signOut(page.locator('.ending'));
  await asleep.goBack();
  for (const tab of [page, second, asleep]) {
    await asksForToken(tab);
    expect(await tab.locator('body').innerText()).not.toMatch(/Ada|Turn \d/);
    expect(await stored(tab)).not.toContain(ada.token);
  }
});

test('a browser stays signed in when asked to, by 1.1, or with the only copy of a token', async () => {
  const { ada, bo, entry } = await startClass();
  const page = await visit(parlor.url, entry);
  await page.getByLabel('Remember me on this computer').check();
  await enterToken(page, ada.token);
  await shown(page, 'Signed in as Ada');
  const other = await newTab(page, page.url());
  await signOut(other);
  await asksForToken(page);

  const { id, name } = (await bo.get('/v1/players/me')).body;
  await page.evaluate(
    (kept) => {
      for (const [key, value] of Object.entries(kept))
        localStorage.setItem(`parlor:/:${key}`, JSON.stringify(value));
    },
    { token: bo.token, player: { id, name } },
  );
  await shown(other, 'Signed in as Bo');
  await signOut(other);
  await confirm(other, 'Sign out');

  await toLobby(other);
  await other.getByLabel('New player').fill('Cy');
  await press(other, 'Make a token');
  await shown(page, 'Signed in as Cy');
  await signOut(page);
  await shown(page.getByRole('dialog'), 'will forget the token of Cy');
});

test('unsent moves wait for their own player, in whose lobby they show', async () => {
  const { ada, bo, entry } = await startClass();
  const page = await visitAs(ada, entry);
  await press(page, 'Play round 1');
  await turnShown(page, 0);
  const round = gameOn(page);
  const senders = new Set();
  let isDown = true;
  await page.clock.install();
  await page.route('**/moves?include=*', (route) => {
    senders.add(route.request().headers().authorization);
    return isDown ? route.abort() : route.continue();
  });
  await page.keyboard.type('ss');
  await shown(page, 'Your moves are kept');
  await signOut(page);
  await enterToken(page, bo.token);
  await shown(page, 'Signed in as Bo');
  isDown = false;
  await page.clock.runFor(5000);
  await toLobby(page);
  await link(page, 'Year 9').waitFor();
  expect(await panel(page, 'Moves not yet sent').count()).toBe(0);
  expect(await movesOf(ada, round)).toEqual([]);

  await signOut(page);
  await enterToken(page, ada.token);
  await shown(panel(page, 'Moves not yet sent'), 'Year 9, round 1');
  await link(page, 'Send 2 moves').press('Enter');
  await turnShown(page, 2);
  expect([...senders]).toEqual([`Bearer ${ada.token}`]);
});

test('drafts outlast Back and a reload, and go with their player', async () => {
  const { teacher, challenge } = await startClass();
  const page = await visitAs(teacher, `/#organise/${challenge.id}`);
  const names = page.getByLabel('Names, one to a line');
  await names.fill('Cy Fenn');
  await toLobby(page);
  await link(page, 'Create a challenge').press('Enter');
  const typed = { Title: 'Mocks', Rounds: '3', Closes: '2099-01-02T15:30' };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await page.getByRole('radio', { name: 'Subnautica' }).check();
  await toLobby(page);
  await page.goBack();
  await page.reload();
  for (const [label, text] of Object.entries(typed)) {
    expect(await page.getByLabel(label).inputValue()).toBe(text);
  }
  expect(await page.getByRole('radio', { name: 'Subnautica' }).isChecked()).toBe(true);
  await page.evaluate(() => history.go(-2));
  expect(await names.inputValue()).toBe('Cy Fenn');

  await page.evaluate(() => history.go(2));
  await page.getByLabel('Rounds', { exact: true }).waitFor();
  await signOut(page);
  await button(page, 'Done: sign out').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Title').inputValue()).toBe('');
  expect(await stored(page)).not.toMatch(/Mocks|Cy Fenn/);
});

import { organise } from '../support/challenges';
import {
  alerted,
  button,
  confirm,
  expectAccessible,
  gameOn,
  press,
  sharedParlor,
  turnShown,
  visit,
} from './browser';
import { download, enterToken, shown, SMALL, visitAs } from './classroom';

const parlor = sharedParlor();

async function startClass(terms = {}) {
  const teacher = await parlor.signUp('Teacher');
  const contest = await organise(teacher, { kind: 'subnautica', ...terms });
  const { id } = contest.challenge;
  const names = async () => (await contest.entrants()).map(({ name }) => name);
  return { ...contest, teacher, names, entry: `/#challenge/${id}`, desk: `/#organise/${id}` };
}

async function typeName(page, text) {
  await page.getByLabel('Your name').fill(text);
  await press(page, 'Enter and play');
}

const warnsOnLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a token typed as a name signs its pupil in, and a name on the roster asks for it', async () => {
  const { enrol, entry, names } = await startClass();
  const [ada] = await enrol('Quill, Ada');
  const page = await visit(parlor.url, entry, SMALL);
  await typeName(page, 'Ada Quill');
  await alerted(page, /is on the roster.*use the token/);
  expect(await page.locator('.signed-in').count()).toBe(0);
  await expectAccessible(page);

  const digits = ada.token.slice('token_'.length);
  await typeName(page, digits.slice(1));
  await alerted(page, 'does not know this token');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(digits.slice(1));
  await typeName(page, digits.toUpperCase().replace(/.{4}/g, '$& '));
  await shown(page, 'You are entered as Quill, Ada');
  expect(await names()).toEqual(['Quill, Ada']);
});

test('an entry by name lasts for its tab, and the organiser can restore it', async () => {
  const { teacher, entry, desk } = await startClass();
  const second = await startClass();
  const page = await visit(parlor.url, entry);
  await typeName(page, 'Ada');
  await turnShown(page, 0);
  await page.keyboard.press('s');
  await turnShown(page, 1);
  const round = gameOn(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/token_|Ada/);

  await page.goto(parlor.url + second.entry);
  await typeName(page, 'Bo');
  await shown(page, 'Signed in as Bo');
  await turnShown(page, 0);
  const later = await page.context().newPage();
  await later.goto(parlor.url + entry);
  expect(await later.getByLabel('Your name').inputValue()).toBe('');

  const organiser = await visitAs(teacher, desk);
  await press(organiser, /^Ada$/);
  await confirm(organiser, 'New token');
  await confirm(organiser, 'Make a new token');
  await typeName(later, await organiser.locator('.slips code').textContent());
  await press(later, 'Continue round 1');
  await turnShown(later, 1);
  expect(gameOn(later)).toEqual(round);
});

test('a pupil sees their new name, and is told when they are removed', async () => {
  const { teacher, path, enrol, entrants, entry } = await startClass();
  const [ada] = await enrol('Ada');
  const byToken = await visit(parlor.url, entry);
  await typeName(byToken, ada.token);
  await shown(byToken, 'Signed in as Ada');
  const byName = await visit(parlor.url, entry);
  await typeName(byName, 'Bo');
  await turnShown(byName, 0);

  const routes = (await entrants()).map(({ id }) => `${path}/entrants/${id}`);
  await teacher.patch(routes[0], { name: 'Ada Q' }).expect(200);
  await teacher.patch(routes[1], { name: 'Bo R' }).expect(200);
  await shown(byToken, 'Signed in as Ada Q');
  await shown(byName, 'Signed in as Bo R');

  for (const route of routes) await teacher.delete(route).expect(204);
  await alerted(byToken, 'The organiser has removed you');
  await press(byName, 'Give up this round');
  await confirm(byName, 'Give up');
  await alerted(byName.locator('.ending'), 'The organiser has removed you');
  expect(await button(byName, 'Next round').count()).toBe(0);
});

test('tokens whose response is lost are made again, for just those names', async () => {
  const { teacher, enrol, desk } = await startClass({ entry: 'roster' });
  const [ada] = await enrol('Ada');
  const page = await visitAs(teacher, desk);
  let hasLostOne = false;
  await page.route('**/entrants', async (route) => {
    if (hasLostOne) return route.continue();
    hasLostOne = true;
    await route.fetch();
    await route.abort();
  });
  await page.getByLabel('Names, one to a line').fill('Bo\nCy');
  await press(page, 'Add 2 names');
  await alerted(page, '2 names were added, but the response with their tokens was lost');
  expect(await page.getByText('Another entrant').count()).toBe(0);
  await page.reload();
  await press(page, 'Make 2 new tokens');
  await page.getByRole('heading', { name: '2 new tokens' }).waitFor();
  await page.getByText('was lost').waitFor({ state: 'detached' });
  await ada.get('/v1/players/me').expect(200);

  await press(page, 'Print');
  expect(await warnsOnLeaving(page)).toBe(true);
  await download(page, 'Download tokens');
  expect(await warnsOnLeaving(page)).toBe(false);
});

test('an error goes when its cause does', async () => {
  const { teacher, desk } = await startClass({ entry: 'roster' });
  const page = await visitAs(teacher, desk);
  await page.getByLabel('Names, one to a line').fill('Bo\nbo');
  await press(page, 'Add 2 names');
  await alerted(page, 'is on lines 1 and 2');
  await press(page, 'Untick 1 repeat');
  await button(page, 'Add 1 name').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  const { token } = (await teacher.post('/v1/players/me/token').expect(201)).body;
  await parlor.get('/v1/players/me').set('Authorization', `Bearer ${token}`).expect(200);
  await shown(page, 'so you are signed out');
  await enterToken(page, token);
  await shown(page, 'Signed in as Teacher');
  expect(await page.getByText('so you are signed out').count()).toBe(0);
});

import { ladder, organise, rowsOfCsv } from '../support/challenges';
import { clientOf } from '../support/client';
import { useSpec } from '../support/spec';
import {
  alerted,
  button,
  confirm,
  expectAccessible,
  isInSight,
  link,
  overflow,
  panel,
  press,
  sharedParlor,
  toLobby,
  turnShown,
  visit,
} from './browser';
import { download, enterToken, PROJECTOR, rowOf, shown, SMALL, visitAs } from './classroom';

const parlor = sharedParlor({ games: [ladder] });
const MARKUP = '<img src=x onerror=alert(1)>';

const downloaded = async (page, name) => rowsOfCsv((await download(page, name)).buffer);

const setVisibility = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('a teacher goes from nothing to the grade sheet, and a pupil plays by token', async () => {
  const teacher = await visit(parlor.url, '/', PROJECTOR);
  await link(teacher, 'Create a challenge').click();
  await teacher.getByRole('radio', { name: 'Subnautica' }).check();
  await teacher.getByLabel('Title').fill('Year 9');
  await teacher.getByLabel('Rounds').fill('101');
  await teacher.getByLabel('Who plays').selectOption('roster');
  await teacher.getByText('Options and turn limit').click();
  await teacher.getByLabel('Turn limit').fill('2');
  await press(teacher, 'Create challenge');
  await alerted(teacher, /^Rounds.*100/);
  await expectAccessible(teacher);
  await teacher.getByLabel('Rounds').fill('2');
  await press(teacher, 'Create challenge');

  const names = teacher.getByLabel('Names, one to a line');
  await names.fill('Name\nAsh\n\nMisty\nash\n');
  await press(teacher, 'Add 3 names');
  await alerted(teacher, '“ash” is on lines 2 and 5');
  await names.fill(`Ash\n\n${'x'.repeat(41)}`);
  await press(teacher, 'Add 2 names');
  await alerted(teacher, /^Line 3.*40/);
  await names.fill(`Name\nAsh\n\n=Misty\n${MARKUP}\n`);
  await press(teacher, 'Add 3 names');
  await shown(teacher, '3 new tokens');
  await expectAccessible(teacher);
  const slips = await downloaded(teacher, 'Download tokens');
  expect(slips.map(({ name }) => name)).toEqual(['Ash', "'=Misty", MARKUP]);
  await teacher.emulateMedia({ media: 'print' });
  const printed = await teacher.locator('body').innerText();
  expect(printed).toContain(slips[0].token);
  expect(printed).toContain(slips[0].link);
  expect(printed).not.toContain('Grade sheet');
  await teacher.emulateMedia({ media: 'screen' });
  await names.fill('Ash\nBrock');
  await shown(teacher, '1 name to add. 1 already entered.');

  const pupil = await visit(parlor.url, slips[0].link.slice(parlor.url.length), SMALL);
  await enterToken(pupil, slips[0].token.slice(0, -1));
  await alerted(pupil, 'does not know this token');
  await expectAccessible(pupil);
  await enterToken(pupil, slips[0].token.toUpperCase().replace(/[\dA-F]{4}/g, ' $&'));
  await press(pupil, 'Play round 1');
  await link(pupil, 'Round 1/2').waitFor();
  await link(pupil, 'Year 9').waitFor();
  expect(await button(pupil, /Hint|Undo|Save diver/).count()).toBe(0);
  expect(await overflow(pupil)).toBe(0);
  await pupil.keyboard.press('s');
  await pupil.keyboard.press('s');
  await button(pupil, 'Next round').waitFor();
  await expectAccessible(pupil);
  await press(pupil, 'Next round');
  await link(pupil, 'Round 2/2').waitFor();
  await toLobby(pupil);
  await link(panel(pupil, 'Your challenges'), 'Year 9').waitFor();
  expect(await panel(pupil, 'Your games').count()).toBe(0);
  await link(pupil, 'Year 9').press('Enter');
  await button(pupil, 'Continue round 2').waitFor();
  await expectAccessible(pupil);
  await press(pupil, 'Continue round 2');
  await turnShown(pupil, 0);

  await press(teacher, 'Close now');
  await confirm(teacher, 'Close challenge');
  await link(pupil, 'See the leaderboard').waitFor();
  await button(pupil, 'Save diver').waitFor();
  const grades = await downloaded(teacher, 'Download grades');
  expect(grades.find(({ name }) => name === 'Ash')).toMatchObject({ played: '2', won: '0' });
  const rounds = await downloaded(teacher, 'Download rounds');
  expect(rounds.map(({ turn }) => turn)).toEqual(['2', '0']);
});

test('with open entry a name is enough, and hints are offered where allowed', async () => {
  const terms = { kind: 'robotfindskitten', rounds: 1, hints: true };
  const { challenge, begin, board } = await organise(await parlor.signUp(), terms);
  await begin(await parlor.signUp('Ash'));
  const page = await visit(parlor.url, `/#challenge/${challenge.id}`, SMALL);
  await page.getByLabel('Your name').fill('ash');
  await press(page, 'Enter and play');
  await alerted(page, 'Another entrant is called');
  await expectAccessible(page);
  await page.getByLabel('Your name').fill('Ash K');
  await press(page, 'Enter and play');
  await press(page, 'Hint');
  await press(page, 'Play it');
  await turnShown(page, 1);
  await press(page, 'Give up this round');
  await confirm(page, 'Give up');
  await link(page, 'See the leaderboard').press('Enter');
  await rowOf(page, 'Ash K').getByText('1/1').waitFor();
  expect(await overflow(page)).toBe(0);
  expect((await board()).find(({ name }) => name === 'Ash K').played).toBe(1);
});

test('an end card says why the round ended, what it counts as and where one stands', async () => {
  const contest = await organise(await parlor.signUp(), { entry: 'roster', maxTurns: 2 });
  const [ash, misty] = await contest.enrol('Ash', 'Misty');
  await contest.playRounds(misty, ['win']);
  const [game] = await contest.playRounds(ash, ['20', '30']);
  const page = await visitAs(ash, `/#play/${game.id}`, SMALL);
  const card = page.locator('.ending');
  await shown(card, 'Round 1 counts as 30 out of 100, and as the full 2 turns. You stand 2nd');
  await shown(card, 'The game reached its turn limit.');

  await ash.play(await contest.begin(ash), '90');
  await press(page, 'Next round');
  await turnShown(page, 1);
  await contest.close();
  await shown(card, 'You stand 1st, with a mean of 60.0 over all 2 rounds.');
  const parts = await card.locator('h2, p, a, button').all();
  expect(await Promise.all(parts.map((part) => part.innerText()))).toEqual([
    'The game is over',
    'The challenge closed before it was finished.',
    'After 1 turn, with 90% progress',
    expect.stringMatching(/^Round 2 counts as 90 out of 100/),
    'See the leaderboard',
    'Done: sign out',
  ]);
  expect(await Promise.all(parts.map(isInSight))).not.toContain(false);
});

describe('a class of 30', () => {
  let organiser, contest, pupils;
  beforeAll(async () => {
    useSpec(await (await fetch(`${parlor.url}/openapi.json`)).json());
    organiser = await parlor.signUp('Teacher');
    contest = await organise(organiser, { title: 'Friday', rounds: 3, entry: 'roster' });
    const others = Array.from({ length: 28 }, (_, index) => `Pupil ${index + 1}`);
    pupils = await contest.enrol('Ash', MARKUP, ...others);
    await contest.playRounds(pupils[0], ['win'], ['40']);
    for (const [index, pupil] of pupils.slice(2, 8).entries()) {
      await contest.playRounds(pupil, [`${index * 10}`, 'quit']);
    }
  });

  test('fits a projector, live while the tab is shown', async () => {
    const page = await visit(parlor.url, '/', PROJECTOR);
    await page.clock.install();
    await page.goto(`${parlor.url}/#leaderboard/${contest.challenge.id}`);
    await shown(page, MARKUP);
    const names = await page.getByRole('rowheader').all();
    expect(await Promise.all(names.map(isInSight))).toEqual(Array(30).fill(true));
    await expectAccessible(page);

    await contest.playRounds(pupils[1], ['win'], ['win'], ['win']);
    await page.clock.fastForward(30_000);
    await page.getByRole('row').nth(1).getByText(MARKUP).waitFor();

    await setVisibility(page, 'hidden');
    await page.evaluate(() => {
      const send = fetch;
      window['sent'] = 0;
      window.fetch = (...call) => (window['sent']++, send(...call));
    });
    await page.clock.runFor(60_000);
    expect(await page.evaluate('sent')).toBe(0);
    await setVisibility(page, 'visible');
    expect(await page.evaluate('sent')).toBeGreaterThan(0);
  });

  test('is watched and managed from the grid', async () => {
    const page = await visit(parlor.url, `/#organise/${contest.challenge.id}`, PROJECTOR);
    await enterToken(page, pupils[0].token);
    await alerted(page, 'not the organiser’s');
    await enterToken(page, organiser.token);
    await rowOf(page, 'Ash').getByText('Playing').waitFor();
    // Five minutes pass on the server's clock.
    await page.route('**/v1/challenges/**', async (route) => {
      const response = await route.fetch();
      const date = new Date(Date.now() + 5 * 60_000).toUTCString();
      await route.fulfill({ response, headers: { ...response.headers(), date } });
    });
    await shown(rowOf(page, 'Ash'), /Idle \d+ min/);
    await expectAccessible(page);
    await page.unrouteAll({ behavior: 'wait' });
    await press(page, 'Not begun');
    await rowOf(page, 'Ash').waitFor({ state: 'detached' });
    await press(page, /^All 30/);
    await link(page, /40% on turn 1.*Ash, round 2/).press('Enter');
    await shown(page, 'Height 40');
    await page.goBack();

    await press(page, MARKUP);
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('ASH');
    await confirm(page, 'Rename');
    await alerted(page, 'Another entrant is called');
    await expectAccessible(page);
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Gary');
    await confirm(page, 'Rename');
    await press(page, /^Gary$/);
    await confirm(page, 'Remove');
    await press(page.getByRole('dialog', { name: 'Remove Gary?' }), 'Remove');
    await button(page, 'All 29').waitFor();

    await press(page, /^Ash$/);
    await confirm(page, 'New token');
    await confirm(page, 'Make a new token');
    const [{ token }] = await downloaded(page, 'Download tokens');
    await pupils[0].get('/v1/players/me').expect(401);
    await clientOf(parlor.url, token).get('/v1/players/me').expect(200);
    await press(page, 'New tokens for all who have not begun');
    await confirm(page, 'Make new tokens');
    await shown(page, '23 new tokens');
    await pupils[2].get('/v1/players/me').expect(200);

    await page.getByLabel('Title').fill('Monday');
    await page.getByLabel('Closes').fill('2099-01-02T15:30');
    await press(page, 'Save');
    await shown(page, /closes Jan 2, 2099, 3:30/);
    await page.getByRole('heading', { name: 'Monday' }).waitFor();
    await page.setViewportSize(SMALL.viewport);
    expect(await overflow(page)).toBe(0);
    await press(page, 'Delete');
    await confirm(page, 'Delete challenge');
    await link(page, 'Create a challenge').waitFor();
    await organiser.get(contest.path).expect(404);
  });
});

import auction from '../support/auction.js';
import { organise, rowsOfCsv } from '../support/challenges';
import { clientOf } from '../support/client';
import {
  button,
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
import { download, PROJECTOR, refresh, rowOf, shown, SMALL, visitAs } from './classroom';

const parlor = sharedParlor({ games: [auction] });

const bid = (page, amount) => press(page.locator('.controls'), new RegExp(`${amount}$`));
const cellsOf = (page, name) => rowOf(page, name).last().locator('td').allInnerTexts();

async function create(title, choices) {
  const page = await visit(parlor.url, '/#new-challenge', PROJECTOR);
  await page.getByRole('radio', { name: 'Auction' }).check();
  await page.getByLabel('Title').fill(title);
  await choices(page);
  await press(page, 'Create challenge');
  await panel(page, 'Link to hand out').waitFor();
  const id = page.url().split('/').at(-1);
  const path = `/v1/challenges/${id}`;
  const next = async (client) => (await client.post(`${path}/games`).expect(201)).body;
  return { page, id, next, terms: (await parlor.get(path)).body };
}

test('a ladder is made from the form, and an entrant waits, plays and sees their rating', async () => {
  const ladder = await create('Club', (page) =>
    page.getByLabel('Games', { exact: true }).fill('2'),
  );
  const { page: organiser, id, next } = ladder;
  expect(ladder.terms).toMatchObject({ pairingSystem: 'ladder', rounds: 2, entry: 'open' });

  const ada = await visit(parlor.url, `/#challenge/${id}`, SMALL);
  await ada.getByLabel('Your name').fill('Ada');
  await press(ada, 'Enter and play');
  await press(ada, 'Leave the table');
  await shown(ada, '0 of 2 played');
  await press(ada, 'Next game');
  await shown(ada, 'Waiting for 1 more player');
  await refresh(organiser);
  await rowOf(organiser, 'Ada').getByText('Waiting').waitFor();

  const bo = await parlor.signUp('Bo');
  await bo.play(await next(bo), '1');
  await shown(ada.getByRole('list', { name: 'Seats' }), 'Bo');
  await turnShown(ada, 1);
  await bid(ada, 2);
  const standing = 'Your rating went from 1500 to 1658 (+158). You stand 1st, with 1 point from';
  await shown(ada, standing);
  for (const part of [ada.getByText(standing), button(ada, 'Next game')]) {
    expect(await isInSight(part)).toBe(true);
  }
  await expectAccessible(ada);

  await press(ada, 'Next game');
  await link(ada, 'Game 2').waitFor();
  await refresh(organiser);
  await link(organiser, 'Bo against Ada, lost').waitFor();
  await link(organiser, 'Leaderboard').press('Enter');
  await shown(organiser, 'Ranked by rating');
  expect(await cellsOf(organiser, 'Ada')).toEqual(['1', '1–0–0', '1658', '484']);

  await bo.play(await next(bo), 'quit');
  await link(ada, 'See the leaderboard').waitFor();
  await link(ada, 'Game 2').press('Enter');
  await link(ada, 'Won against Bo +158').waitFor();
  expect(await button(ada, 'Next game').count()).toBe(0);
  expect(await overflow(ada)).toBe(0);
});

test('a round-robin has a cross table that opens its games, and outlasts a removal', async () => {
  const cup = await create('Cup', async (page) => {
    await page.getByLabel('Pairing').selectOption('round-robin');
    await page.getByLabel('Games for each pair').fill('1');
  });
  const { page: organiser, id, next } = cup;
  await organiser.getByLabel('Names, one to a line').fill('Ada\nBo\nCy\nDee');
  await press(organiser, 'Add 4 names');
  const slips = rowsOfCsv((await download(organiser, 'Download tokens')).buffer);
  const [ada, bo, cy, dee] = slips.map(({ token }) => clientOf(parlor.url, token));
  for (const [other, amount] of [
    [bo, '2'],
    [dee, '1'],
  ]) {
    const [own, theirs] = [await next(ada), await next(other)];
    await ada.play(own, '2');
    await other.play(theirs, amount);
  }

  await refresh(organiser);
  await link(organiser, 'Ada against Dee, won').waitFor();
  const scores = (await cellsOf(organiser, 'Ada against Dee')).map((cell) => cell.split(/\s*:/)[0]);
  expect(scores).toEqual(['Playing', '1½', '', '½', '', '1']);
  await expectAccessible(organiser);
  await link(organiser, 'Bo against Ada, drew').press('Enter');
  await organiser.getByRole('heading', { name: 'A draw' }).waitFor();
  await organiser.getByRole('slider').fill('1');
  await turnShown(organiser, 1);

  // Ada's win against Dee is annulled, and she has yet to meet Cy.
  await organiser.goBack();
  await press(organiser, /^Dee$/);
  await press(organiser.getByRole('dialog'), 'Remove');
  await press(organiser.getByRole('dialog', { name: 'Remove Dee?' }), 'Remove');
  await button(organiser, 'All 3').waitFor();
  await button(organiser, 'Finished 0').waitFor();
  const page = await visitAs(ada, `/#challenge/${id}`, SMALL);
  await shown(page, '1 of 2 played');
  await next(cy);
  await press(page, 'Next game');
  await shown(page.getByRole('list', { name: 'Seats' }), 'Cy');
  await bid(page, 1);
  await turnShown(page, 1);

  await press(organiser, 'Close now');
  await press(organiser.getByRole('dialog'), 'Close challenge');
  await shown(page, 'This game does not count. You stand 1st, with ½ point from 1 game.');
  await link(organiser, 'Ada against Cy, no result').waitFor();
  await link(organiser, 'Ada against Bo, drew').press('Enter');
  const replay = await download(organiser, 'Download replay');
  await toLobby(organiser);
  await organiser.getByLabel('Open a replay').setInputFiles(replay);
  await turnShown(organiser, 2);
  await organiser.getByRole('heading', { name: 'A draw' }).waitFor();
});

test('one whose table is cancelled is led back to the league', async () => {
  const league = await organise(await parlor.signUp(), { kind: 'auction', entry: 'roster' });
  const [ada] = await league.enrol('Ada', 'Bo');
  const page = await visitAs(ada, `/#play/${(await league.begin(ada)).id}`);
  await shown(page, 'Waiting for 1 more player');
  await league.close();
  await page.getByRole('heading', { name: 'Cancelled' }).waitFor();
  await link(page, 'See the leaderboard').waitFor();
  expect(await button(page, /Undo|Rematch/).count()).toBe(0);
});

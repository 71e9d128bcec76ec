import { organise } from '../support/challenges';
import { seatAll } from '../support/seats';
import {
  alerted,
  button,
  expectAccessible,
  gameOn,
  link,
  movesOf,
  sharedParlor,
  toLobby,
  turnShown,
  visit,
} from './browser';
import { download, visitAs } from './classroom';

const parlor = sharedParlor();

const openReplay = (page, file) => page.getByLabel('Open a replay').setInputFiles(file);

test('a teacher steps through a round, and its replay opens in any lobby', async () => {
  const teacher = await parlor.signUp('Teacher');
  const contest = await organise(teacher, { kind: 'subnautica', entry: 'roster' });
  const [ada] = await contest.enrol('Ada');
  const moves = ['search', 'search', 'search', 'quit'];
  await contest.playRounds(ada, moves);
  const page = await visitAs(teacher, `/#organise/${contest.challenge.id}`);
  await link(page, 'Ada, round 1').press('Enter');
  await page.getByRole('slider').fill('2');
  await turnShown(page, 2);
  expect(await page.locator('.log li').count()).toBe(2);
  await expectAccessible(page);
  await page.keyboard.press(',');
  await turnShown(page, 1);
  await page.keyboard.type('...');
  await button(page, 'Go to the start').waitFor();
  expect(await button(page, 'Download replay').count()).toBe(0);

  await contest.close();
  const visitor = await visit(parlor.url, `/#leaderboard/${contest.challenge.id}`);
  await link(visitor, 'Ada').press('Enter');
  const replay = await download(visitor, 'Download replay');
  expect(replay.name).toBe('Ada round 1 replay.json');
  await toLobby(visitor);
  await openReplay(visitor, { ...replay, name: 'notes.txt', buffer: Buffer.from('Ada, Bo') });
  await alerted(visitor, 'notes.txt is not a replay');
  await openReplay(visitor, replay);
  await turnShown(visitor, 4);
  expect(await movesOf(parlor, gameOn(visitor))).toEqual(moves);

  const again = await download(visitor, 'Download replay');
  expect(JSON.parse(`${again.buffer}`)).toEqual(JSON.parse(`${replay.buffer}`));
});

test('a spectator who looks back at a finished duel sees what they saw at the time', async () => {
  const [red, blue] = await seatAll(parlor, { kind: 'duel' });
  const watch = async (query) => (await parlor.get(`/v1/watch/${red.watchId}${query}`)).body.duel;
  for (const slot of [1, 2, 3]) await parlor.play(red, `pick ${slot}`);
  const page = await visit(parlor.url, `/#watch/${red.watchId}`);
  await turnShown(page, 3);
  const seen = [await watch(''), await page.locator('.board').innerText()];

  for (const move of ['pick 4', 'pick 5', 'pick 6', 'quit']) await parlor.play(blue, move);
  await button(page, 'Go to the start').waitFor();
  await page.getByRole('slider').fill('3');
  await turnShown(page, 3);
  expect([await watch('?turn=3'), await page.locator('.board').innerText()]).toEqual(seen);
  expect(await watch('')).not.toEqual(seen[0]);
});

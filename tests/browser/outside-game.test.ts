import { defineGame, refuse } from '../../src/engines/kit';
import { mirrors } from '../support/schemas';
import {
  alerted,
  button,
  expectAccessible,
  gameOn,
  movesOf,
  sharedParlor,
  told,
  turnShown,
  visit,
} from './browser';

const countdown = defineGame({
  name: 'count-down',
  title: 'Countdown',
  rules: 'Take sticks until none is left.',
  options: {
    type: 'object',
    properties: {
      stickCount: {
        type: 'integer',
        minimum: 1,
        maximum: 30,
        default: 9,
        description: 'The pile.',
      },
      isTidy: { type: 'boolean', default: false },
    },
  },
  start: ({ options }) => ({ state: { left: options.stickCount, gap: options.isTidy ? '' : ' ' } }),
  play({ state, move }) {
    if (!['take 1', 'take 2'].includes(move)) return refuse('too-many', 'Take one or two.');
    const left = Math.max(0, state.left - Number(move.at(-1)));
    const events = [{ type: 'took', message: `${left} left.` }];
    return { state: { ...state, left }, events, ending: left ? undefined : { status: 'won' } };
  },
  briefing: () => 'Only the brave take two.',
  view: ({ state }) => state,
  legalMoves: () => ['take 1', 'take 2'],
  render: ({ view }) => `<b>${Array(view.left).fill('|').join(view.gap)}</b>`,
});

const parlor = sharedParlor({ games: [countdown, ...mirrors] });
const shows = (page, text) =>
  page.getByRole('group', { name: 'Board' }).getByText(text, { exact: true }).waitFor();

test('an outside game has a card, options and a plain board, for spectators too', async () => {
  const page = await visit(parlor.url);
  await page.getByRole('radio', { name: 'Countdown Take sticks' }).check();
  await page.getByText('Options', { exact: true }).click();
  await page.getByLabel('Is tidy').selectOption('Yes');
  await page.getByLabel('Stick count').fill('31');
  await button(page, 'Play Countdown').click();
  await alerted(page, /^Stick count must be a whole number from 1 to 30/);
  await page.getByLabel('Stick count').fill('5');
  await page.keyboard.press('Enter');
  await shows(page, '<b>|||||</b>');
  expect(await button(page, 'Hint').count()).toBe(0);

  await button(page, 'take 2').click();
  await shows(page, '<b>|||</b>');
  await page.getByText('Rules and keys').click();
  await page.getByRole('group', { name: 'Rules' }).getByText('Only the brave take two.').waitFor();
  await expectAccessible(page);
  const game = await (await fetch(`${parlor.url}/v1/games/${gameOn(page).id}`)).json();
  const spectator = await visit(parlor.url, `/#watch/${game.watchId}`);
  await shows(spectator, '<b>|||</b>');

  // Its letters are the page's own keys, anywhere but in the box.
  await page.getByLabel('Type a move').pressSequentially('push up\n');
  await told(page, 'Take one or two.');
  await page.keyboard.type('take 1\n');
  await shows(spectator, '<b>||</b>');
  await page.getByRole('slider').fill('0');
  await shows(page, '<b>|||||</b>');
  await button(page, 'Back to now').click();
  await turnShown(page, 2);
  await button(page, 'take 2').click();
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  expect(await movesOf(parlor, game)).toEqual(['take 2', 'take 1', 'take 2']);
});

test('the form fills in options that zod and TypeBox described', async () => {
  const page = await visit(parlor.url);
  await page.getByRole('radio', { name: 'typebox Say go' }).check();
  await page.getByText('Options', { exact: true }).click();
  expect(await page.getByLabel('Side').getByRole('option').allTextContents()).toEqual(['A', 'B']);

  await page.getByRole('radio', { name: 'zod Say go' }).check();
  await page.getByLabel('Colour').selectOption('Green');
  for (const [label, text] of [
    ['Rate', '0.3'],
    ['Lives', 'null'],
    ['Motto', '12'],
    ['At', '[1, "a"]'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await button(page, 'Play zod').click();
  await turnShown(page, 0);
  const options = { rate: 0.3, lives: null, motto: '12', at: [1, 'a'], colour: 'green', size: 3 };
  const game = await (await fetch(`${parlor.url}/v1/games/${gameOn(page).id}`)).json();
  expect(game.zod).toEqual(options);
});

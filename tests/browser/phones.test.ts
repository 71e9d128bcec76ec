import { until } from '../support/until';
import { organise } from '../support/challenges';
import {
  button,
  confirm,
  diverWith,
  expectAccessible,
  expectInSight,
  isInSight,
  overflow,
  link,
  openGame,
  panel,
  PHONE,
  playedByHints,
  sharedParlor,
  turnShown,
} from './browser';
import { visitAs } from './classroom';

const parlor = sharedParlor();
const playerName = 'W'.repeat(40);

test.each([
  ['robotfindskitten', { roomsHigh: 8, roomsWide: 8 }, '.walker'],
  ['pokemon', {}, '.world-map'],
  ['subnautica', {}, '.depth, .heading button'],
])('%s fits a phone with its controls, either way up', async (kind, options, board) => {
  const setup = { kind, playerName, [kind]: options };
  const game = await playedByHints(parlor, setup, ({ turn }) => turn === 1);
  const page = await openGame(parlor, game, PHONE);
  expect(await overflow(page)).toBe(0);
  await expectInSight(page, `${board}, .controls button`);
  await button(page.locator('.controls'), game.legalMoves[0]).tap();
  await turnShown(page, 2);
  await expectAccessible(page);

  await link(page, 'Parlor').tap();
  await link(page, 'Continue').waitFor();
  expect(await overflow(page)).toBe(0);
});

test('a party of 15 is chosen from on a phone', async () => {
  const game = await playedByHints(
    parlor,
    { kind: 'pokemon' },
    ({ pokemon }) => pokemon.party.length === 15 && pokemon.phase === 'choosing',
  );
  const page = await openGame(parlor, game, PHONE);
  await expectInSight(page, '.battle, .party, .controls button');
  await expectAccessible(page);
  await page.locator('.party button').last().tap();
  await until(async () => (await parlor.fetchGame(game)).pokemon.battle.activeSlot === 15);
});

test('long names of materials wrap, and an error below the board is in sight', async () => {
  const [raw, piece] = ['R', 'P'].map((letter) => letter.repeat(60));
  const csv = `${raw},raw,0,0,0\n${piece},unique,${raw},${raw},5\n`;
  const { body: book } = await parlor.post('/v1/recipe-books', csv).expect(201);
  const game = await parlor.newGame(diverWith({ [raw]: 2 }, { recipeBookId: book.id }));
  const page = await openGame(parlor, game, PHONE);
  await button(page, 'Next:').waitFor();
  expect(await overflow(page)).toBe(0);
  const spilling = (tiles) => tiles.filter((tile) => tile.scrollWidth > tile.clientWidth).length;
  expect(await page.locator('.tiles li, .tiles button, .inventory li').evaluateAll(spilling)).toBe(
    0,
  );

  await page.route('**/moves?include=*', (route) => route.fulfill({ status: 500 }));
  await button(page, 'Next:').evaluate((next) => next.scrollIntoView());
  await button(page, 'Next:').tap();
  await page.locator('.toasts').getByText('try again').waitFor();
});

describe('what a hard game’s next move depends on is in sight', () => {
  async function openAt(kind, turn) {
    const setup = { kind, difficulty: 'hard', seed: '3' };
    const game = await playedByHints(parlor, setup, (played) => played.turn === turn);
    const page = await openGame(parlor, game, { ...PHONE, viewport: { width: 360, height: 640 } });
    return { game, page };
  }
  async function expectAllInSight(locator) {
    await locator.first().waitFor();
    for (const each of await locator.all()) expect(await isInSight(each)).toBe(true);
  }

  test('merges and what each biome holds, and at last why the game ended', async () => {
    const { game, page } = await openAt('subnautica', 11);
    await expectAllInSight(panel(page, 'Ready to merge').getByRole('button'));
    await expectAllInSight(page.locator('.inventory li, .controls button'));
    await expectAllInSight(button(page, game.subnautica.biomes[0].found.join(', ')));
    await expectAccessible(page);

    let last = game;
    while (last.status === 'playing') last = await parlor.play(last, game.legalMoves[0]);
    const card = page.locator('.ending');
    await expectAllInSight(card.getByText('The game reached its turn limit.'));
    await expectAllInSight(card.getByText(`with ${last.progress}% progress`));
  });

  test('all the events of a turn of battle', async () => {
    const { game, page } = await openAt('pokemon', 6);
    const messages = page.locator('.messages');
    expect(await messages.textContent()).toContain(game.events.at(-1).message);
    expect(await messages.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await expectAllInSight(page.locator('.messages, .side .card, .controls button'));
  });

  test('the party’s HP, beside the map', async () => {
    const { game, page } = await openAt('pokemon', 15);
    for (const { species, hp, maxHp } of game.pokemon.party) {
      await expectAllInSight(page.locator('.board li', { hasText: `${species}${hp}/${maxHp}` }));
    }
    await expectAccessible(page);
  });

  test('clues, with none over another thing', async () => {
    const { game, page } = await openAt('robotfindskitten', 30);
    const boxes = await page
      .locator('.clue, .level svg > text')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes).toHaveLength(game.robotfindskitten.things.length);
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  });
});

describe('at 360 by 640', () => {
  const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
  const sizeOf = (locator) => locator.first().boundingBox();

  test('a simple battle fills its board with sprites', async () => {
    const game = await playedByHints(parlor, { kind: 'pokemon' }, (now) => now.pokemon.battle);
    const page = await openGame(parlor, game, SMALL);
    expect((await sizeOf(page.locator('.fighter .portrait'))).height).toBeGreaterThan(100);
    expect((await sizeOf(page.locator('.world .party'))).height).toBeLessThan(100);
  });

  test('a team that is cut off says so', async () => {
    const page = await openGame(parlor, await parlor.newGame({ kind: 'duel' }), SMALL);
    await page.getByText('More ↓').waitFor();
    await page.locator('.party button').last().scrollIntoViewIfNeeded();
    await page.getByText('More ↓').waitFor({ state: 'detached' });
  });

  test('an end card is in sight, and its buttons have room', async () => {
    const kind = 'robotfindskitten';
    const won = await openGame(parlor, await playedByHints(parlor, { kind }), SMALL);
    expect((await sizeOf(button(won, 'Undo'))).width).toBeGreaterThan(60);

    const { enrol, begin } = await organise(await parlor.signUp(), { kind });
    const [ada] = await enrol('Ada');
    const page = await visitAs(ada, `/#play/${(await begin(ada)).id}`, SMALL);
    await button(page, 'Give up this round').tap();
    await confirm(page, 'Give up');
    await button(page, 'Next round').waitFor();
    expect(await isInSight(page.locator('.ending h2'))).toBe(true);
  });
});

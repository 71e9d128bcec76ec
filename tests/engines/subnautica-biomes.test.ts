import { range } from '../../src/common/lists';
import { Random } from '../../src/engines/kit/random';
import { subnautica } from '../../src/engines/subnautica';
import { advanced, chainBook, raw, unique, wideBook } from '../support/books';
import { table } from '../support/engines';
import { builtInEngine, kinds } from '../support/kinds';

const builtIn = builtInEngine('subnautica');
const builtInBook = kinds.builtInContent.recipeBook.content;
const dive = (engine = builtIn, { seed = 'test', ...options } = {}) =>
  table(engine, { seed, options: { biomes: true, ...options }, maxTurns: 3000 });

/** A valid book of any shape. Most of its raw materials are needed, often by the first unique. */
function randomBook(seed) {
  const random = Random.seeded(seed, 'book');
  const materials = range(random.between(2, 14)).map((index) => raw(`Ore ${index}`));
  const pairs = new Set();
  for (const index of range(random.between(1, 12))) {
    const pair = random.sample(materials, 2).map(({ name }) => name);
    if (pairs.has(pair.toSorted().join())) continue;
    pairs.add(pair.toSorted().join());
    materials.push(
      index === 0 || random.chance(0.5)
        ? unique(`Tool ${index}`, ...pair, random.pick([1, 5, 60, 400, 5000]))
        : advanced(`Part ${index}`, ...pair),
    );
  }
  return { materials };
}

/** The depth reached by making, over and over, all that the open biomes allow. */
function deepestWith(deal, { materials }) {
  const made = new Set();
  let depth = 0;
  for (let before = -1; made.size > before;) {
    before = made.size;
    for (const [index, { name, type, ingredients, boost }] of materials.entries()) {
      const isAtHand =
        type === 'raw'
          ? deal.some(({ opensAt, raws }) => opensAt <= depth && raws.includes(index + 1))
          : ingredients.every((ingredient) => made.has(ingredient));
      if (isAtHand && !made.has(name)) depth += boost;
      if (isAtHand) made.add(name);
    }
  }
  return depth;
}

const fullDepth = ({ materials }) => materials.reduce((depth, { boost }) => depth + boost, 0);

test('a deal has each raw material once, and leaves the whole book within reach', () => {
  let withDeepBiomes = 0;
  for (const seed of range(300).map(String)) {
    const book = Number(seed) % 3 === 0 ? builtInBook : randomBook(seed);
    const { deal } = dive(subnautica(book), { seed }).rules.terms.layout;
    const raws = book.materials.flatMap(({ type }, index) => (type === 'raw' ? index + 1 : []));
    expect(deal.flatMap((biome) => biome.raws).sort((a, b) => a - b)).toEqual(raws);
    expect([seed, deepestWith(deal, book)]).toEqual([seed, fullDepth(book)]);
    if (book !== builtInBook && deal.at(-1).opensAt > 0) withDeepBiomes++;
  }
  expect(withDeepBiomes).toBeGreaterThan(100);
});

test.each([
  ['the built-in book', builtInBook],
  ['a book of one raw material', chainBook(12)],
  ['a book with more uniques than a plan holds', wideBook(40)],
  ...range(12).map((seed) => [`random book ${seed}`, randomBook(String(seed))]),
])('hints reach the very bottom of %s', (_, book) => {
  expect(dive(subnautica(book), { goalDepth: fullDepth(book) }).playOut().status).toBe('won');
});

test('the built-in book starts with three biomes open, two shut, and nothing known', () => {
  const { view, legalMoves } = dive().scene;
  expect(view.biomes.map((biome) => Object.values(biome))).toEqual([
    [1, 'Safe Shallows', 0, true, 4, []],
    [2, 'Kelp Forest', 0, true, 4, []],
    [3, 'Grassy Plateaus', 0, true, 3, []],
    [4, 'Mushroom Forest', 100, false, 3, []],
    [5, 'Lost River', 300, false, 3, []],
  ]);
  expect(legalMoves).toEqual(view.biomes.slice(0, 3).map(({ name }) => `search ${name}`));
  expect(builtIn.render({ view, playerName: 'JD' })).toContain(
    '3. Grassy Plateaus: 3 unknown\n4. Mushroom Forest (opens at 100 m): 3 unknown',
  );
});

test('searching a biome, by name or number, finds its materials and no others', () => {
  const game = dive();
  const events = range(40).flatMap((turn) =>
    game.play(turn % 2 ? 'search 2' : 'SEARCH kelp forest'),
  );
  const names = game.rules.terms.layout.deal[1].raws.map((n) => builtInBook.materials[n - 1].name);
  expect(new Set(events.map(({ material }) => material))).toEqual(new Set(names));
  expect(new Set(events.map(({ biome }) => biome))).toEqual(new Set(['Kelp Forest']));
  expect(game.scene.view.biomes.map(({ found }) => found)).toEqual([[], names, [], [], []]);
  expect(game.rules.play(game.snapshot, 'search 2').move).toBe('search Kelp Forest');
});

test.each([
  ['search', 'unknown-biome', 'Say where to search; choose from "search Safe Shallows", '],
  ['search Dunes', 'unknown-biome', 'There is no biome "Dunes"'],
  ['search 0', 'unknown-biome', 'There is no biome "0"'],
  ['search 6', 'unknown-biome', 'There is no biome "6"'],
  ['search lost river', 'too-deep', 'Lost River opens at 300 m, and your diver reaches 0 m.'],
  ['searching', 'unknown-move', '"search" and a biome'],
])('"%s" is refused as %s', (move, code, detail) => {
  expect(dive().play(move)).toEqual({ code, detail: expect.stringContaining(detail) });
});

test('a biome opens with the merge that reaches its depth, and says so once', () => {
  const inventory = [
    { material: 'Silicone Rubber', quantity: 3 },
    { material: 'Titanium', quantity: 1 },
  ];
  const game = dive(builtIn, { inventory });
  expect(game.scene.view.biomes.flatMap(({ found }) => found)).toEqual([]);
  expect(game.play('merge Silicone Rubber + Silicone Rubber').at(-1)).toMatchObject({
    type: 'biome-opened',
    biome: 'Mushroom Forest',
  });
  expect(game.scene.legalMoves).toContain('search Mushroom Forest');
  expect(game.play('merge Silicone Rubber + Titanium').at(-1).type).toBe('material-built');
});

test('with the last turns, a hint builds what can still be finished', () => {
  const inventory = [
    { material: 'Copper Ore', quantity: 1 },
    { material: 'Gold', quantity: 1 },
    { material: 'Creepvine Seed Cluster', quantity: 4 },
  ];
  const depthIn = (maxTurns) => {
    const game = table(builtIn, { options: { biomes: true, inventory }, maxTurns });
    game.playOut();
    return game.scene.view.depth;
  };
  expect([1, 4].map(depthIn)).toEqual([50, 150]);
});

test('switched off, the option gives the released game, where a biome is no move', () => {
  const [plain, explicit] = [{}, { biomes: false }].map((options) => table(builtIn, { options }));
  expect(explicit.play('search Kelp Forest').code).toBe('unknown-move');
  expect(explicit.playOut()).toEqual(plain.playOut());
  expect(explicit.scene.view).not.toHaveProperty('biomes');
  expect(JSON.stringify([plain.scene.view, plain.options])).not.toContain('biomes');
});

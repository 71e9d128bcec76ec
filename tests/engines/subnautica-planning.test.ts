import { range } from '../../src/common/lists';
import { recipeBookFormat } from '../../src/content/recipe-book';
import { Random } from '../../src/engines/kit/random';
import { subnautica } from '../../src/engines/subnautica';
import { catalogOf } from '../../src/engines/subnautica/catalog';
import { planMaterial } from '../../src/engines/subnautica/plan';
import { advanced, chainBook, doublingBook, raw, unique, wideBook } from '../support/books';
import { builtIn, table } from '../support/engines';
import { sweep } from '../support/sweeps';

const book = builtIn(recipeBookFormat);
const engine = subnautica(book);

const plan = (of, material) => planMaterial(catalogOf(of), catalogOf(of).find(material));
const hintIn = (game) => game.rules.hint(game.snapshot);
const deepest = (of) => ({ goalDepth: catalogOf(of).reachableDepth });

/** A book in any order, in which a recipe may take any two materials, uniques included. */
function randomBook(seed) {
  const random = Random.seeded(seed, 'book');
  const materials = range(random.between(2, 4)).map((index) => raw(`Raw ${index}`));
  const pairs = new Set();
  while (materials.length < 14) {
    const [a, b] = [random.pick(materials), random.pick(materials)];
    const pair = [a.name, b.name].sort().join();
    if (pairs.has(pair) || (a === b && a.type === 'unique')) continue;
    pairs.add(pair);
    const name = `Made ${materials.length}`;
    const boost = materials.length === 13 ? 50 : random.pick([0, 10, 200]);
    const isUnique = materials.length === 13 || random.between(0, 1) === 0;
    materials.push((isUnique ? unique : advanced)(name, a.name, b.name, boost));
  }
  return { materials: random.sample(materials, materials.length) };
}

/** Starts from the plan's raw materials, does its merges, and expects nothing to be left over. */
function expectPlanToWork(of, material) {
  const { name, merges, rawMaterials } = plan(of, material);
  const rules = subnautica(of);
  const inventory = rawMaterials.map(({ number, quantity }) => ({ material: number, quantity }));
  const opening = rules.start({ playerName: 'JD', seed: 'plan', options: { inventory } });
  let { state } = opening;
  for (const { first, second, quantity } of merges) {
    for (let done = 0; done < quantity; done++) {
      const step = rules.play({
        layout: opening.layout,
        state,
        move: `merge ${first} + ${second}`,
      });
      if (step.code) throw new Error(step.detail);
      state = step.state;
    }
  }
  const held = rules.view({ layout: opening.layout, state }).inventory;
  const left = held.filter((stack) => stack.type !== 'unique' || stack.name === name);
  expect(left).toMatchObject([{ name, quantity: 1 }]);
}

describe('a plan', () => {
  test('gives the merges, the raw materials and the uses', () => {
    const seeds = 'Creepvine Seed Cluster';
    const rubber = 'Silicone Rubber';
    expect(plan(book, 'fins')).toStrictEqual({
      number: 37,
      name: 'Fins',
      type: 'unique',
      ingredients: [rubber, rubber],
      boost: 100,
      merges: [
        { first: seeds, second: seeds, material: rubber, quantity: 2 },
        { first: rubber, second: rubber, material: 'Fins', quantity: 1 },
      ],
      rawMaterials: [{ number: 15, name: seeds, type: 'raw', quantity: 4 }],
      usedIn: ['Ultra Glide Fins'],
    });
  });

  test('for a raw material is to find one', () => {
    expect(plan(book, 2)).toMatchObject({
      merges: [],
      rawMaterials: [{ name: 'Copper Ore', quantity: 1 }],
      usedIn: ['Copper Wire', 'Beacon'],
    });
  });

  test('builds a unique once, however often it is used', () => {
    const materials = [
      unique('Hull', 'Bar', 'Bar', 10),
      advanced('Bar', 'Forge', 'Ore'),
      unique('Forge', 'Ore', 'Ore', 0),
      raw('Ore'),
    ];
    expect(plan({ materials }, 'Hull')).toMatchObject({
      merges: [
        { material: 'Forge', quantity: 1 },
        { material: 'Bar', quantity: 2 },
        { material: 'Hull', quantity: 1 },
      ],
      rawMaterials: [{ name: 'Ore', quantity: 4 }],
    });
  });

  test('works for every material of the built-in book and of random ones', () => {
    for (const of of [book, ...range(40).map((seed) => randomBook(`${seed}`))]) {
      for (const { name } of of.materials) expectPlanToWork(of, name);
    }
  });
});

describe('a hint', () => {
  const aim = (target) => `${target} looks like the cheapest way deeper, and`;

  test.each([
    [{ Gold: 1 }, 50, 'search', `${aim('Beacon (+50 m)')} you still need 1 Copper Ore.`],
    [
      { 'Creepvine Seed Cluster': 4 },
      1000,
      'merge Creepvine Seed Cluster + Creepvine Seed Cluster',
      `${aim('Fins (+100 m)')} it takes Silicone Rubber, which this makes.`,
    ],
    [
      { Gold: 1, 'Copper Ore': 1, 'Silicone Rubber': 2 },
      1000,
      'merge Silicone Rubber + Silicone Rubber',
      `${aim('Fins (+100 m)')} this merge builds it.`,
    ],
    [
      { Gold: 1, 'Copper Ore': 1, 'Creepvine Seed Cluster': 4 },
      50,
      'merge Copper Ore + Gold',
      `${aim('Beacon (+50 m)')} this merge builds it.`,
    ],
  ])('with %j and %d m to go is "%s"', (held, goalDepth, move, reason) => {
    const inventory = Object.entries(held).map(([material, quantity]) => ({ material, quantity }));
    expect(hintIn(table(engine, { options: { inventory, goalDepth } }))).toEqual({ move, reason });
  });

  test('names only the first few things missing', () => {
    const materials = [
      ...['A', 'B', 'C', 'D'].map(raw),
      advanced('AB', 'A', 'B'),
      advanced('CD', 'C', 'D'),
      unique('Kit', 'AB', 'CD', 5),
    ];
    expect(hintIn(table(subnautica({ materials }))).reason).toBe(
      `${aim('Kit (+5 m)')} you still need 1 A, 1 B, 1 C and more.`,
    );
  });

  test('wins sooner than merging at random or merging the first thing possible', () => {
    const random = Random.seeded('merges', 'bot');
    const atRandom = ({ legalMoves: [search, ...merges] }) =>
      merges.length > 0 ? random.pick(merges) : search;
    const firstPossible = ({ legalMoves: [search, merge] }) => merge ?? search;
    const [hinted, ...others] = [undefined, atRandom, firstPossible].map((choose) =>
      range(31).map((seed) => table(engine, { seed: `${seed}` }).playOut(choose)),
    );
    const median = (games) => games.map(({ turn }) => turn).sort((a, b) => a - b)[15];

    expect(hinted.filter(({ status }) => status !== 'won')).toEqual([]);
    for (const games of others) expect(median(hinted)).toBeLessThan(median(games));
  });

  test.each([
    ['the built-in book', () => book],
    ['random books', randomBook],
  ])('reaches the full depth of %s from wherever random play has led', (_, bookFor) => {
    for (const seed of range(25).map(String)) {
      const of = bookFor(seed);
      const game = table(subnautica(of), { seed, options: deepest(of) });
      const random = Random.seeded(seed, 'bot');
      const turns = random.between(0, of.materials.length * 4);
      while (game.snapshot.turn < turns && game.snapshot.status === 'playing') {
        game.play(random.pick(game.scene.legalMoves));
      }
      expect(game.playOut().status).toBe('won');
    }
  });
});

describe('a book of 1,000 materials', () => {
  const chain = chainBook(1000);
  const doubling = doublingBook(1000);
  const wide = wideBook(1000);

  test.each([
    ['chain', chain],
    ['doubling', doubling],
    ['wide', wide],
  ])('of the %s sort passes the checks of an upload', (_, of) => {
    expect(recipeBookFormat.check(of).content.materials).toHaveLength(1000);
  });

  test('in one chain has a plan that works', () => {
    expect(plan(chain, 'Summit').merges).toHaveLength(999);
    expectPlanToWork(chain, 'Summit');
  });

  test('whose needs double is counted without being walked', () => {
    expect(plan(doubling, 'Level 20').rawMaterials).toMatchObject([{ quantity: 2 ** 20 }]);
    expect(plan(doubling, 'Level 999').merges).toHaveLength(999);
    expect(hintIn(table(subnautica(doubling))).reason).toContain(
      `Level 21 (+100 m) looks like the cheapest way deeper, and you still need ${2 ** 20 + 1} Ore.`,
    );
  });

  test.each([
    ['chain', chainBook(sweep(200, 1000))],
    ['doubling', doublingBook(1000, 3)],
    ['wide', wide],
  ])('of the %s sort is won by hints', (_, of) => {
    expect(table(subnautica(of)).playOut().status).toBe('won');
  });
});

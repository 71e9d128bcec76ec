import { recipeBookFormat } from '../../src/content/recipe-book';
import { Random } from '../../src/engines/kit/random';
import { subnautica } from '../../src/engines/subnautica';
import { advanced, raw, unique } from '../support/books';
import { builtIn, table } from '../support/engines';

const book = builtIn(recipeBookFormat);
const engine = subnautica(book);
const engineOf = (...materials) => subnautica({ materials });

const stock = (held) =>
  Object.entries(held).map(([material, quantity]) => ({ material, quantity }));
const diver = (held, options = {}, on = engine) =>
  table(on, { options: { inventory: stock(held), ...options } });
const heldBy = (game) =>
  Object.fromEntries(game.scene.view.inventory.map(({ name, quantity }) => [name, quantity]));
const start = (options, on = engine) => on.start({ playerName: 'JD', seed: 'test', options });

describe('a new game', () => {
  test('starts with nothing, 1000 m from the goal', () => {
    const game = table(engine, { options: { recipeBookId: 'book_1' } });
    expect(game.snapshot.events).toEqual([{ type: 'started', message: '50 materials loaded.' }]);
    expect(game.scene).toStrictEqual({
      view: { options: { recipeBookId: 'book_1', goalDepth: 1000 }, depth: 0, inventory: [] },
      prompt: 'What would you like to do?',
      legalMoves: ['search'],
      openMoves: undefined,
      progress: 0,
    });
  });

  test('cuts the default goal down to what the book can reach', () => {
    const shallow = engineOf(raw('Sand'), unique('Mask', 'Sand', 'Sand', 30));
    expect(start({}, shallow).options.goalDepth).toBe(30);
  });

  test('takes any goal that the book can reach, and names that depth otherwise', () => {
    expect(start({ goalDepth: 1850 }).options.goalDepth).toBe(1850);
    expect(start({ goalDepth: 1851 })).toEqual({
      refused: true,
      code: 'goalDepth',
      detail: 'This book reaches 1850 m, so the goal must be from 1 to 1850, not 1851.',
    });
  });

  test('takes an inventory by name or number, and keeps it for replays', () => {
    const inventory = [{ material: 37, quantity: 1 }, ...stock({ ' silver  ORE': 3, 7: 2 })];
    const game = table(engine, { options: { recipeBookId: 'book_1', inventory, diverId: 'd' } });
    expect(game.options).toStrictEqual({ recipeBookId: 'book_1', goalDepth: 1000, inventory });
    expect(game.scene.view.depth).toBe(100);
    expect(game.scene.view.inventory).toEqual([
      { number: 7, name: 'Quartz', type: 'raw', quantity: 2 },
      { number: 9, name: 'Silver Ore', type: 'raw', quantity: 3 },
      { number: 37, name: 'Fins', type: 'unique', quantity: 1 },
    ]);
  });

  test.each([
    [{}, false],
    [{ inventory: [] }, false],
    [{ inventory: stock({ Gold: 1 }) }, true],
  ])('with %j has a head start: %s', (options, headStart) => {
    expect(start(options).headStart).toBe(headStart);
  });

  test.each([
    [stock({ Golt: 1 }), 'No material is called "Golt"; did you mean Gold?'],
    [[{ material: 51, quantity: 1 }], 'There is no material 51; numbers run from 1 to 50.'],
    [[{ material: 1.5, quantity: 1 }], 'There is no material 1.5; numbers run from 1 to 50.'],
    [stock({ Fins: 2 }), 'Fins is unique, so its quantity must be 1, not 2.'],
    [stock({ gold: 1, 4: 1 }), 'Gold is listed twice; list it once, with the whole quantity.'],
  ])('refuses the inventory %j', (inventory, detail) => {
    expect(start({ inventory })).toEqual({ refused: true, code: 'inventory', detail });
  });

  test.each([
    [99, 'won', ['started', 'won']],
    [100, 'won', ['started', 'won']],
    [101, 'playing', ['started']],
  ])('at 100 m with a goal of %d is %s', (goalDepth, status, types) => {
    const { snapshot } = diver({ Fins: 1 }, { goalDepth });
    expect(snapshot).toMatchObject({ turn: 0, status, events: types.map((type) => ({ type })) });
  });
});

describe('search', () => {
  test('finds one raw material', () => {
    const game = table(engineOf(unique('Drill', 'Diamond', 'Diamond', 5), raw('Diamond')));
    expect(game.play(' SEARCH ')).toEqual([
      { type: 'material-found', message: 'Diamond Found!', material: 'Diamond' },
    ]);
    expect(heldBy(game)).toEqual({ Diamond: 1 });
  });

  test('finds each about as often as any other', () => {
    const game = table(engine);
    for (let turn = 0; turn < 17_000; turn++) game.play('search');
    const { inventory } = game.scene.view;
    expect(inventory.map(({ type }) => type)).toEqual(Array(17).fill('raw'));
    for (const { quantity } of inventory) expect(Math.abs(quantity - 1000)).toBeLessThan(120);
  });
});

describe('merge', () => {
  test('uses up its ingredients and says what it made', () => {
    const game = diver({ 'Silver Ore': 3 });
    expect(game.play('merge 9 9')).toEqual([
      {
        type: 'materials-merged',
        message: 'Silver Ore combined with Silver Ore to make Wiring Kit!',
        first: 'Silver Ore',
        second: 'Silver Ore',
        material: 'Wiring Kit',
      },
      {
        type: 'material-built',
        message: 'Your diver has built Wiring Kit.',
        material: 'Wiring Kit',
        depth: 0,
      },
    ]);
    expect(heldBy(game)).toEqual({ 'Silver Ore': 1, 'Wiring Kit': 1 });
  });

  test.each([
    'merge Ruby + Gel Sack',
    '  MERGE  gel   sack+RUBY ',
    'merge 14 + 8',
    'merge 8+14',
    'merge 8 14',
    'merge ruby + 14',
  ])('"%s" is the same move as the canonical one', (move) => {
    const { rules, snapshot } = diver({ Ruby: 1, 'Gel Sack': 1 });
    const played = rules.play(snapshot, move);
    expect(played.move).toBe('merge Gel Sack + Ruby');
    expect(played).toEqual(rules.play(snapshot, played.move));
  });

  test.each([
    'dive',
    'search 2',
    'merge',
    'merge 7',
    'merge 7 7 7',
    'merge Quartz Quartz',
    'merge Quartz +',
    'merge + Quartz',
    'merge 7 + 7 + 7',
  ])('"%s" is not a move', (move) => {
    expect(diver({ Quartz: 3 }).play(move).code).toBe('unknown-move');
  });

  const notEnough = (names) => `You do not have enough ${names} to attempt that merge`;

  test.each([
    ['merge 0 7', {}, 'unknown-material', 'There is no material 0; numbers run from 1 to 50.'],
    ['merge 7 51', {}, 'unknown-material', 'There is no material 51; numbers run from 1 to 50.'],
    ['merge -1 + x', {}, 'unknown-material', 'There is no material -1; numbers run from 1 to 50.'],
    ['merge 7 + Rubi', {}, 'unknown-material', 'No material is called "Rubi"; did you mean Ruby?'],
    ['merge 4 7', {}, 'no-recipe', 'No recipe merges Gold with Quartz.'],
    ['merge 9 9', { 'Silver Ore': 1 }, 'not-enough', notEnough('Silver Ore or Silver Ore')],
    ['merge 4 2', { Gold: 2 }, 'not-enough', notEnough('Gold or Copper Ore')],
    ['merge 2 4', { Beacon: 1 }, 'not-enough', notEnough('Copper Ore or Gold')],
    [
      'merge 2 4',
      { Beacon: 1, Gold: 1, 'Copper Ore': 1 },
      'already-built',
      'You already have Beacon, and can hold only one.',
    ],
  ])('"%s" with %j is %s', (move, held, code, detail) => {
    expect(diver(held).play(move)).toEqual({ code, detail });
  });

  test.each([
    ['Mk 2', '3 4', 'merge 3 4 + mk 2'],
    ['1.5', '-2', 'merge -2 + 1.5'],
    ['Песок', '海藻', 'merge 海藻 + ПЕСОК'],
    ['Épave', '🐚', 'merge e\u0301pave + 🐚'],
    ['__proto__', 'constructor', 'merge constructor + __proto__'],
    ['search', 'merge 1 2', 'merge merge 1 2 + search'],
  ])('takes the names %s and %s', (first, second, move) => {
    const named = engineOf(raw(first), raw(second), unique('Prize', first, second, 1));
    const { rules, snapshot } = diver({ 1: 1, 2: 1 }, {}, named);
    expect(rules.play(snapshot, move)).toMatchObject({
      move: `merge ${first} + ${second}`,
      snapshot: { status: 'won' },
    });
  });

  test('keeps a unique that serves as an ingredient', () => {
    const game = diver({ Fins: 1, 'Synthetic Fibers': 1, 'Advanced Wiring Kit': 1 });
    game.play('merge Fins + Synthetic Fibers');
    const [, built] = game.play('merge Ultra Glide Fins + Advanced Wiring Kit');
    expect(built.depth).toBe(400);
    expect(heldBy(game)).toEqual({ Fins: 1, 'Ultra Glide Fins': 1, 'Swim Charge Fins': 1 });
  });

  test('can use one unique again and again', () => {
    const forge = engineOf(
      raw('Ore'),
      unique('Forge', 'Ore', 'Ore', 0),
      advanced('Bar', 'Forge', 'Ore'),
      unique('Hull', 'Bar', 'Bar', 10),
    );
    const game = diver({ Forge: 1, Ore: 2 }, {}, forge);
    game.play('merge Ore + Forge');
    game.play('merge Ore + Forge');
    expect(heldBy(game)).toEqual({ Forge: 1, Bar: 2 });
  });

  test.each([
    [49, 'won', 'won'],
    [50, 'won', 'won'],
    [51, 'playing', 'material-built'],
  ])('to 50 m with a goal of %d is %s', (goalDepth, status, lastEvent) => {
    const game = diver({ Gold: 1, 'Copper Ore': 1 }, { goalDepth });
    expect(game.play('merge 2 4').at(-1).type).toBe(lastEvent);
    expect(game.snapshot.status).toBe(status);
  });

  test('is listed exactly when it is accepted, over every pair', () => {
    const game = table(engine);
    const random = Random.seeded('pairs', 'bot');
    for (let round = 0; round < 6; round++) {
      for (let turn = 0; turn < 15; turn++) game.play('search');
      for (let turn = 0; turn < 4; turn++) game.play(random.pick(game.scene.legalMoves));
      const accepted = book.materials.flatMap((a) =>
        book.materials.flatMap(
          (b) => game.rules.play(game.snapshot, `merge ${a.name} + ${b.name}`).move ?? [],
        ),
      );
      expect(new Set(game.scene.legalMoves)).toEqual(new Set(['search', ...accepted]));
    }
  });
});

describe('the text form', () => {
  test('is the score while nothing is held', () => {
    expect(engine.render({ view: table(engine).scene.view, playerName: 'JD' })).toBe(
      '***The Diver***\nThe Great Diver JD\nMaximum Depth: 1000\nCurrent Depth: 0',
    );
  });

  test('goes on to what is held', () => {
    const text = engine.render({
      view: diver({ Fins: 1, Quartz: 2 }).scene.view,
      playerName: 'JD',
    });
    expect(text.split('\n').slice(3)).toEqual([
      'Current Depth: 100',
      '',
      'Inventory:',
      '7. Quartz 2',
      '37. Fins 1',
    ]);
  });
});

import fc from 'fast-check';
import { range } from '../../src/common/lists';
import { itemBankFormat } from '../../src/content/item-bank';
import { paths, symbolAt } from '../../src/engines/kit/grid';
import { withDefaults } from '../../src/engines/kit/options';
import { robotfindskitten } from '../../src/engines/robotfindskitten';
import { COMPASS } from '../../src/engines/robotfindskitten/moves';
import { KITTEN, TELEPORTER } from '../../src/engines/robotfindskitten/state';
import { Xoroshiro } from '../../src/engines/xoroshiro';
import { builtIn, table } from '../support/engines';

const bank = builtIn(itemBankFormat);
const engine = robotfindskitten(bank);
const MODES = ['rooms', 'classic'];

const start = (options, { seed = 'test', playerName = 'R.O.B.' } = {}) =>
  engine.start({ playerName, seed, options: withDefaults(engine.options, options) });
const firstView = ({ layout, state }) => engine.view({ layout, state });
const seeds = (count) => range(count).map(String);
const shape = (mode, roomsWide, roomsHigh, roomWidth, roomHeight) => ({
  mode,
  roomsWide,
  roomsHigh,
  roomWidth,
  roomHeight,
});

function itemRange({ mode, roomsWide, roomsHigh, roomWidth, roomHeight }) {
  const rooms = mode === 'rooms' ? roomsWide * roomsHigh : 1;
  const floor =
    mode === 'rooms'
      ? rooms * roomWidth * roomHeight
      : (roomsWide * (roomWidth + 1) - 1) * (roomsHigh * (roomHeight + 1) - 1);
  return { min: rooms, max: Math.min(500, Math.floor(floor / 2)) };
}

function setups(mostRooms, longestSide) {
  const rooms = fc.integer({ min: 1, max: mostRooms });
  const side = fc.integer({ min: 3, max: longestSide });
  const options = fc
    .tuple(fc.constantFrom(...MODES), rooms, rooms, side, side)
    .map((sizes) => shape(...sizes))
    .chain((sizes) => {
      const { min, max } = itemRange(sizes);
      const items = fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
      return items.map((items) => ({ ...sizes, items }));
    });
  return fc.record({ options, seed: fc.nat().map(String) });
}

const forAll = (arbitrary, numRuns, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });

function wander(game, turns, random) {
  while (game.snapshot.status === 'playing' && game.snapshot.turn < turns) {
    game.play(random.pick(game.scene.legalMoves));
  }
}

describe('options', () => {
  test('the default game is 61 by 13, with a door in the middle of each inner wall', () => {
    const opening = start({ itemBankId: 'bank_1' });
    const { grid, doors, options } = firstView(opening);
    expect(options).toEqual({ ...shape('rooms', 5, 2, 11, 5), items: 50, itemBankId: 'bank_1' });
    expect(opening.options).toStrictEqual(options);
    expect(opening.events).toMatchObject([
      { type: 'started', message: expect.stringMatching(/^Welcome/) },
    ]);
    expect(grid.map((row) => row.length)).toEqual(Array(13).fill(61));
    expect(doors.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(
      '12,3 24,3 36,3 48,3 6,6 18,6 30,6 42,6 54,6 12,9 24,9 36,9 48,9',
    );
  });

  test.each([
    [{ mode: 'classic' }, 20],
    [shape('rooms', 1, 1, 3, 3), 4],
    [shape('classic', 1, 1, 3, 3), 4],
    [shape('rooms', 8, 8, 3, 3), 288],
    [shape('rooms', 8, 8, 15, 15), 320],
  ])('%j has %i items by default', (options, items) => {
    expect(start(options).options.items).toBe(items);
  });

  test.each([
    [{ items: 9 }, 'from 10 to 275 items, not 9'],
    [{ items: 276 }, 'from 10 to 275 items, not 276'],
    [{ mode: 'classic', items: 325 }, 'from 1 to 324 items, not 325'],
    [{ ...shape('rooms', 1, 1, 3, 3), items: 5 }, 'from 1 to 4 items, not 5'],
  ])('%j is refused', (options, detail) => {
    expect(start(options)).toEqual({
      refused: true,
      code: 'items',
      detail: expect.stringContaining(detail),
    });
  });

  test.each(MODES)('names do not change a %s level', (mode) => {
    const plain = start({ mode });
    const named = start({ mode, kittenName: ' Tom ' }, { playerName: 'Ada' });
    expect(named.layout).toEqual({ ...plain.layout, kittenName: 'Tom', playerName: 'Ada' });
    expect(named.state).toEqual(plain.state);
    expect(named.options).toStrictEqual({ ...plain.options, kittenName: 'Tom' });
    expect(firstView(named)).toStrictEqual(firstView(plain));
  });
});

describe('levels', () => {
  test('hold what the options ask for, each on a cell of its own', () => {
    forAll(setups(8, 15), 60, ({ options, seed }) => {
      const opening = start(options, { seed });
      const { grid, things } = firstView(opening);
      const { identities } = opening.layout;
      const walled = options.mode === 'rooms';
      const rooms = walled ? options.roomsWide * options.roomsHigh : 0;

      expect(things).toHaveLength(options.items + (walled ? 2 : 1));
      expect(grid.join('').replace(/[ %!'#]/g, '')).toBe(things.map((t) => t.glyph).join(''));
      expect(grid.join('')).toMatch(/^[ -~]+$/);
      expect(grid.join('').split("'")).toHaveLength(rooms + 1);
      expect(identities.filter((i) => i < 0).sort()).toEqual(
        walled ? [KITTEN, TELEPORTER] : [KITTEN],
      );
    });
  });

  test.each([9, 40])('give each of 9 small rooms a key, an item and a space: %i items', (items) => {
    for (const seed of seeds(100)) {
      const opening = start({ ...shape('rooms', 3, 3, 3, 3), items }, { seed });
      const { grid, things } = firstView(opening);
      const itemsOnly = things.filter((_, thing) => opening.layout.identities[thing] >= 0);
      const roomsWithItems = new Set(itemsOnly.map(({ x, y }) => `${x >> 2},${y >> 2}`));
      const floors = range(9).map((room) => {
        const [x, y] = [1 + 4 * (room % 3), 1 + 4 * Math.floor(room / 3)];
        return range(3).reduce((floor, row) => floor + grid[y + row].slice(x, x + 3), '');
      });
      expect(roomsWithItems.size).toBe(9);
      expect(floors.filter((f) => !/^[^']*'[^']*$/.test(f) || !/[ #]/.test(f))).toEqual([]);
    }
  });

  test.each([
    [1, [50]],
    [3, [16, 17, 17]],
    [50, Array(50).fill(1)],
    [51, Array(50).fill(1)],
  ])('use up a bank of %i before repeating it', (size, expected) => {
    const small = robotfindskitten({ descriptions: seeds(size) });
    const { identities } = table(small).rules.terms.layout;
    const uses = range(size).map((index) => identities.filter((i) => i === index).length);
    expect(uses.filter(Boolean).sort()).toEqual(expected);
    expect(table(small).playOut().status).toBe('won');
  });

  test('the built-in bank has over 320 descriptions, all different', () => {
    expect(bank.descriptions.length).toBeGreaterThan(320);
    expect(new Set(bank.descriptions).size).toBe(bank.descriptions.length);
  });
});

describe('the kitten', () => {
  test.each(MODES)('can trade places with any untouched thing unnoticed, in %s', (mode) => {
    const game = table(engine, { options: { mode } });
    wander(game, 100, Xoroshiro.seeded(mode, 'wander'));
    expect(game.snapshot.status).toBe('playing');
    const { layout } = game.rules.terms;
    const { view } = game.scene;
    const kitten = layout.identities.indexOf(KITTEN);
    const cellOf = ({ x, y }) => y * 61 + x;
    const examined = view.examined.map(cellOf);
    const untouched = view.things.map(cellOf).filter((cell) => !examined.includes(cell));
    expect(untouched.length).toBeGreaterThan(10);

    for (const other of untouched.map((cell) => layout.things.indexOf(cell))) {
      const identities = layout.identities
        .with(kitten, layout.identities[other])
        .with(other, KITTEN);
      const swapped = engine.view({
        layout: { ...layout, identities },
        state: game.snapshot.state,
      });
      expect(JSON.stringify(swapped)).toBe(JSON.stringify(view));
      expect(engine.hint({ view: swapped })).toEqual(engine.hint({ view }));
    }
  });

  test('is as often one thing in the list as another', () => {
    const options = shape('rooms', 1, 1, 3, 3);
    const places = seeds(1200).map((seed) =>
      start(options, { seed }).layout.identities.indexOf(KITTEN),
    );
    for (const place of range(6)) {
      expect(Math.abs(places.filter((p) => p === place).length - 200)).toBeLessThan(45);
    }
  });
});

describe('following hints wins', () => {
  const extremes = MODES.flatMap((mode) => [
    [shape(mode, 1, 1, 3, 3), 100],
    [shape(mode, 1, 1, 4, 4), 50],
    [shape(mode, 8, 1, 3, 15), 2],
    [shape(mode, 8, 8, 3, 3), 1],
    [shape(mode, 8, 8, 15, 15), 1],
  ]);

  test.each(extremes)('the emptiest and the fullest %j', (sizes, games) => {
    for (const items of Object.values(itemRange(sizes))) {
      for (const seed of seeds(games)) {
        expect(table(engine, { seed, options: { ...sizes, items } }).playOut().status).toBe('won');
      }
    }
  });

  test('levels of any size', () => {
    forAll(setups(8, 15), 8, (setup) => {
      expect(table(engine, setup).playOut().status).toBe('won');
    });
  });

  test('from wherever random play has led, teleports included', () => {
    let afterTeleporting = 0;
    forAll(fc.tuple(setups(4, 5), fc.integer({ min: 1, max: 300 })), 150, ([setup, turns]) => {
      const game = table(engine, setup);
      wander(game, turns, Xoroshiro.seeded(setup.seed, 'wander'));
      if (game.snapshot.status === 'playing' && game.scene.view.hasTeleporter) afterTeleporting++;
      expect(game.playOut().status).toBe('won');
    });
    expect(afterTeleporting).toBeGreaterThan(5);
  });
});

describe('a robot that wastes its keys', () => {
  /** Fetches keys and opens doors, needless ones first. */
  function wastefulMove({ grid, robot, keys }) {
    const isClear = (cell) => !'%!'.includes(symbolAt(grid, cell));
    const reach = [...paths(robot, COMPASS, isClear)];
    const reached = new Set([robot, ...reach.map(({ to }) => to)].map(({ x, y }) => `${x},${y}`));
    const isNeedless = ({ to }) =>
      Object.values(COMPASS).filter(({ x, y }) => {
        const side = { x: to.x + x, y: to.y + y };
        return isClear(side) && reached.has(`${side.x},${side.y}`);
      }).length === 2;
    const goals = reach.filter(({ to }) => symbolAt(grid, to) === (keys > 0 ? '!' : "'"));
    return ((keys > 0 && goals.find(isNeedless)) || goals[0])?.firstStep;
  }

  test.each([9, 40])('is never stranded among %i items', (items) => {
    const seen = { spareKeys: 0, leftToTeleport: 0 };
    for (const seed of seeds(25)) {
      const game = table(engine, { seed, options: { ...shape('rooms', 3, 3, 3, 3), items } });
      while (game.snapshot.status === 'playing') {
        const { view } = game.scene;
        const move = wastefulMove(view);
        if (!move) {
          if (view.hasTeleporter && view.doors.some(({ open }) => !open)) seen.leftToTeleport++;
          break;
        }
        for (const { type, position } of game.play(move)) {
          if (type !== 'spare-key-dropped') continue;
          seen.spareKeys++;
          expect(symbolAt(view.grid, position)).toMatch(/[ #]/);
        }
      }
      expect(game.playOut().status).toBe('won');
    }
    expect(seen.spareKeys).toBeGreaterThan(10);
    expect(seen.leftToTeleport).toBeGreaterThan(0);
  });
});

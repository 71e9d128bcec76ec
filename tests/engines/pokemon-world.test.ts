import { range } from '../../src/common/lists';
import { pokedexFormat } from '../../src/content/pokedex';
import { pokemon } from '../../src/engines/pokemon';
import { builtIn, table } from '../support/engines';

const engine = pokemon(builtIn(pokedexFormat));
const views = range(1000).map((seed) => table(engine, { seed: `${seed}` }).scene.view);

/** What is left of the grid after water, poured on the trainer, has run through `passable`. */
function flood({ grid, trainer }, passable) {
  const cells = grid.map((row) => [...row]);
  const pour = (x, y) => {
    const symbol = cells[y][x];
    cells[y][x] = '*';
    if (!passable.includes(symbol)) return;
    pour(x - 1, y);
    pour(x + 1, y);
    pour(x, y - 1);
    pour(x, y + 1);
  };
  pour(trainer.x, trainer.y);
  return cells.flat().join('');
}

test('a world is 20 by 20, fenced, with 20 more trees and a wild Pokémon in each row', () => {
  for (const { grid, trainer, wild } of views) {
    expect(grid.join('\n')).toMatch(/^\*{20}\n(\*[ *@P]{18}\*\n){18}\*{20}$/);
    expect(grid.join('').match(/\*/g)).toHaveLength(76 + 20);
    expect(grid.join('').match(/P/g)).toHaveLength(18);
    expect(grid[trainer.y][trainer.x]).toBe('@');
    expect(wild.map(({ x, y }) => [x, y])).toEqual(
      range(18).map((row) => [grid[row + 1].indexOf('P'), row + 1]),
    );
  }
});

test('all ground can be reached, and each wild Pokémon without meeting another', () => {
  for (const view of views) {
    expect(flood(view, '@ P')).toBe('*'.repeat(400));
    expect(flood(view, '@ ')).not.toContain('P');
  }
});

test('wild Pokémon are of every species, in every column, at levels 10 to 20', () => {
  const seen = (field) => new Set(views.flatMap(({ wild }) => wild.map((one) => one[field])));
  expect(seen('number')).toEqual(new Set(range(151).map((index) => index + 1)));
  expect(seen('x')).toEqual(new Set(range(18).map((index) => index + 1)));
  expect(seen('level')).toEqual(new Set(range(11).map((index) => index + 10)));
});

test('neither the name nor the starter shifts the world or the rolls', () => {
  const fate = (setup) => {
    const { scene, snapshot } = table(engine, setup);
    return [scene.view.grid, scene.view.wild, snapshot.state.random];
  };
  for (const seed of range(20).map(String)) {
    expect(fate({ seed, playerName: 'Misty', options: { starter: 'Mew' } })).toEqual(
      fate({ seed }),
    );
  }
});

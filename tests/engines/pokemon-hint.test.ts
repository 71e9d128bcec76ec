import { range } from '../../src/common/lists';
import { pokedexFormat } from '../../src/content/pokedex';
import { Random } from '../../src/engines/kit/random';
import { pokemon } from '../../src/engines/pokemon';
import { builtIn, table } from '../support/engines';
import { sweep } from '../support/sweeps';

const engine = pokemon(builtIn(pokedexFormat));

/** Follows hints to the end, and lists each time that one went back on the one before. */
function followHints(game) {
  const dithers = [];
  let last;
  const { status } = game.playOut(({ view }) => {
    const hint = engine.hint({ view });
    const [, target, steps] = /^Wild (.+) is (\d+) steps? away/.exec(hint.reason) ?? [];
    const next = { ...hint, target, steps: Number(steps) };
    const strayed = last?.steps > 1 && (target !== last.target || next.steps !== last.steps - 1);
    const changedTwice = last?.move.startsWith('choose') && hint.move !== 'attack';
    if (strayed || changedTwice) dithers.push([last, next]);
    last = next;
    return hint.move;
  });
  return { status, dithers };
}

test('hints win from the start, without dithering', () => {
  for (const seed of range(sweep(5, 25)).map(String)) {
    const game = table(engine, { seed });
    expect({ seed, ...followHints(game) }).toEqual({ seed, status: 'won', dithers: [] });
    expect(game.scene.view).toMatchObject({ captured: 18, wild: [] });
  }
});

test('hints finish a game from wherever random play left it', () => {
  const random = Random.seeded('wander', 'test');
  const endings = range(40).map((seed) => {
    const game = table(engine, { seed: `${seed}`, options: { starter: 'Caterpie' } });
    const turns = random.between(1, 1000);
    while (game.snapshot.turn < turns && game.snapshot.status === 'playing') {
      game.play(random.pick(game.scene.legalMoves));
    }
    expect(followHints(game).dithers).toEqual([]);
    return game.snapshot.endReason ?? game.snapshot.status;
  });
  expect(new Set(endings)).toEqual(new Set(['won', 'lost', 'no-wild-left']));
});

describe('in a battle', () => {
  const squirtle = { species: 'Squirtle', number: 7, level: 20, hp: 53 };
  const charmander = { species: 'Charmander', number: 4, level: 20, hp: 51 };
  const wild = { species: 'Growlithe', number: 58, level: 20, hp: 58 };

  test.each([
    ['sends out the better type', [charmander, squirtle], undefined, 'choose 2', 'at most'],
    ['changes to the better type', [charmander, squirtle], 1, 'choose 2', 'Squirtle can capture'],
    ['keeps the one out over its twin', [squirtle, squirtle], 2, 'attack', 'Growlithe within'],
    ['spares the nearly fainted', [{ ...squirtle, hp: 1 }, charmander], 1, 'choose 2', 'Charm'],
    ['says when no win is sure', [{ ...squirtle, hp: 1 }], 1, 'attack', 'may faint'],
  ])('the hint %s', (_, members, activeSlot, move, says) => {
    const party = members.map((member, index) => ({ ...member, slot: index + 1 }));
    expect(engine.hint({ view: { party, battle: { activeSlot, wild } } })).toEqual({
      move,
      reason: expect.stringContaining(says),
    });
  });
});

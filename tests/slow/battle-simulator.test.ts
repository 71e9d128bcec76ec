import { range } from '../../src/common/lists';
import { DATA } from '../../src/engines/battle/data';
import { createPokemon } from '../../src/engines/battle/pokemon';
import { activeOf } from '../../src/engines/battle/turn';
import { Random } from '../../src/engines/kit/random';
import { TwinBattle } from '../support/twin-battle';

const BATTLES = 300;
const NAMES = DATA.moves.map(({ name }) => name);

function dealPokemon(random) {
  const species = random.pick(DATA.species);
  const pokemon = createPokemon(species, random.between(30, 50), random.sample(NAMES, 4));
  const isTired = random.between(1, 6) === 1;
  return isTired ? { ...pokemon, pp: [1, 1, 0, 0] } : pokemon;
}

function chooseAction(random, side) {
  const { moves, pp } = activeOf(side);
  const others = range(3)
    .map((index) => index + 1)
    .filter((slot) => slot !== side.slot && side.team[slot - 1].hp > 0);
  if (others.length > 0 && random.between(1, 8) === 1) return random.pick(others);
  const usable = moves.filter((_, index) => pp[index] > 0);
  return usable.length > 0 ? random.pick(usable) : 'Struggle';
}

/** Never on the edge of a chance, and often low, so that rare effects happen. */
const drawShare = (random) => (random.between(0, random.pick([29, 99, 99])) + 0.4) / 100;

test('whole battles agree with @pkmn/sim on order, HP, PP, conditions and stages', () => {
  const random = Random.seeded('battles', 'test');
  const seen = new Set();

  for (const number of range(BATTLES)) {
    const battle = new TwinBattle(range(2).map(() => range(3).map(() => dealPokemon(random))));
    while (!battle.isOver && !battle.isTied) {
      const actions = battle.sides.map((side) => chooseAction(random, side));
      const { events, ours, theirs } = battle.play(actions, drawShare(random));
      const story = [number, ...events.map(({ message }) => message)];
      expect({ story, ...ours }).toEqual({ story, ...theirs });
      for (const { type, moveName, condition, cause } of events) {
        seen.add(moveName ?? `${type} ${condition ?? cause}`);
      }
      battle.replaceFainted();
    }
  }

  const started = ['burn', 'poison', 'paralysis', 'sleep', 'freeze', 'confusion'];
  const expected = [
    ...NAMES,
    'Struggle',
    ...started.map((name) => `condition-started ${name}`),
    ...['sleep', 'freeze', 'confusion'].map((name) => `condition-ended ${name}`),
    ...['sleep', 'freeze', 'paralysis', 'flinch'].map((name) => `could-not-move ${name}`),
    ...['burn', 'poison', 'recoil', 'confusion'].map((name) => `hurt ${name}`),
  ];
  expect(expected.filter((one) => !seen.has(one))).toEqual([]);
});

import { calculate, Move, Pokemon } from '@smogon/calc';
import { range } from '../../src/common/lists';
import { pokedexFormat } from '../../src/content/pokedex';
import { Random } from '../../src/engines/kit/random';
import { attackOn, damageOf, maxHp } from '../../src/engines/pokemon/simple/combat';
import { builtIn } from '../support/engines';

const { species, typeChart } = builtIn(pokedexFormat);
const named = (name, level = 20) => ({ species: species.find((one) => one.name === name), level });
const rolls = (attack) => range(16).map((index) => damageOf(attack, 85 + index));

test.each([
  ['Bulbasaur', 'Geodude', 'Grass', 4],
  ['Bulbasaur', 'Clefairy', 'Poison', 2],
  ['Bulbasaur', 'Rattata', 'Grass', 1],
  ['Pidgey', 'Gastly', 'Flying', 1],
  ['Charmander', 'Omanyte', 'Fire', 0.25],
  ['Rattata', 'Gastly', undefined, 1],
])('%s attacks %s with %s, at %d times', (attacker, defender, type, effectiveness) => {
  const attack = attackOn(named(defender), named(attacker), typeChart);
  expect([attack.type, attack.effectiveness]).toEqual([type, effectiveness]);
});

test('the feeblest attack and the feeblest struggle still do 1 damage', () => {
  expect(damageOf({ type: 'Bug', effectiveness: 0.25, baseDamage: 2 }, 85)).toBe(1);
  expect(damageOf({ effectiveness: 1, baseDamage: 2 }, 85)).toBe(1);
});

describe('against @smogon/calc', () => {
  const oracle = ({ species, level }) =>
    new Pokemon(9, species.name, { level, ability: 'Honey Gather' });

  function oracleRolls(attacker, defender, type) {
    const { atk, spa } = oracle(attacker).species.baseStats;
    const category = atk >= spa ? 'Physical' : 'Special';
    const move = new Move(9, 'Pound', { overrides: { basePower: 40, type, category } });
    const { damage } = calculate(9, oracle(attacker), oracle(defender), move);
    return damage === 0 ? [0] : damage;
  }

  test('HP agrees for every species and level', () => {
    const fighters = species.flatMap((species) =>
      range(16).map((index) => ({ species, level: 10 + index })),
    );
    expect(fighters.map(maxHp)).toEqual(fighters.map((one) => oracle(one).maxHP()));
  });

  test('all 16 rolls agree, with each species attacking 20 others', () => {
    const random = Random.seeded('pairs', 'test');
    const atSomeLevel = (species) => ({ species, level: random.between(10, 25) });
    let struggles = 0;

    for (const attacker of species.flatMap((one) => Array(20).fill(one)).map(atSomeLevel)) {
      const defender = atSomeLevel(random.pick(species));
      const attack = attackOn(defender, attacker, typeChart);
      if (!attack.type) {
        struggles += 1;
        for (const type of attacker.species.types) {
          expect(oracleRolls(attacker, defender, type)).toEqual([0]);
        }
      }
      const expected = oracleRolls(attacker, defender, attack.type ?? '???');
      expect({ attacker, defender, rolls: rolls(attack) }).toEqual({
        attacker,
        defender,
        rolls: expected,
      });
    }
    expect(struggles).toBeGreaterThan(0);
  });
});

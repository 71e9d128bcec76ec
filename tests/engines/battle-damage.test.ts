import { calculate, Move, Pokemon } from '@smogon/calc';
import { range } from '../../src/common/lists';
import { damageOf, effectivenessOf } from '../../src/engines/battle/damage';
import { DATA, isAttack, STRUGGLE } from '../../src/engines/battle/data';
import { STANDARD_DEX as dex } from '../../src/engines/battle/dex';
import { toFighter } from '../../src/engines/battle/fighter';
import { createPokemon } from '../../src/engines/battle/pokemon';
import { Random } from '../../src/engines/kit/random';
import { STATS } from '../support/battles';

const random = Random.seeded('damage', 'test');

function dealPair(isBurned) {
  const [species, level] = [random.pick(DATA.species), random.between(5, 100)];
  const stats = ['atk', 'def', 'spa', 'spd'];
  const boosts = Object.fromEntries(stats.map((stat) => [stat, random.between(-6, 6)]));
  const stages = Object.fromEntries(stats.map((stat) => [STATS[stat], boosts[stat]]));
  const status = isBurned ? 'burn' : undefined;
  return [
    toFighter(dex, { ...createPokemon(species, level), stages, status }),
    new Pokemon(9, species.name, {
      level,
      boosts,
      ability: 'Honey Gather',
      status: status && 'brn',
    }),
  ];
}

test('all 16 rolls of every attack agree with @smogon/calc, with stages, burn and critical hits', () => {
  for (const move of [...DATA.moves.filter(isAttack), STRUGGLE]) {
    for (const variant of range(4)) {
      const isCrit = variant >= 2 || move.critical === 'always';
      const [user, attacker] = dealPair(variant % 2 === 1);
      const [target, defender] = dealPair(false);
      const effectiveness = effectivenessOf(dex, move, target.species);
      const ours = range(16).map(
        (roll) =>
          effectiveness && damageOf({ move, user, target, effectiveness }, 85 + roll, isCrit),
      );

      const { damage } = calculate(9, attacker, defender, new Move(9, move.name, { isCrit }));
      const firstHit = Array.isArray(damage[0]) ? damage[0] : damage;
      const theirs = Array.isArray(firstHit) ? firstHit : Array(16).fill(firstHit);
      const what = `${attacker.name} uses ${move.name} on ${defender.name}`;
      expect([what, ours]).toEqual([what, theirs]);
    }
  }
});

import { at } from '../../common/lists';
import { STAT_NAMES, stageList } from './conditions';
import { effectivenessOf } from './damage';
import { DATA, moveNamed, STRUGGLE } from './data';
import type { Effect, Move } from './data';
import type { Dex } from './dex';
import { toFighter } from './fighter';
import type { Fighter } from './fighter';
import { maxHpAt, statAt } from './pokemon';
import type { Pokemon } from './pokemon';
import type { BattleMove, FightingPokemon, KnownMove, PokemonStats } from './types';

/** What shows of a Pokémon: not its moves, nor how long a condition will last. */
export function lookAt(dex: Dex, pokemon: Pokemon): FightingPokemon {
  const { number, level, hp, status, confusion, stages } = pokemon;
  const species = dex.species(number);
  const { name, types } = species;
  const maxHp = maxHpAt(species, level);
  const seen: FightingPokemon = { species: name, number, types, level, hp, maxHp };
  if (status) seen.status = status;
  if (confusion) seen.isConfused = true;
  if (stages) seen.stages = stages;
  return seen;
}

/** For its owner's eyes only. */
export function statsOf(dex: Dex, { number, level }: Pokemon): PokemonStats {
  const species = dex.species(number);
  return {
    attack: statAt(species, level, 'attack'),
    defense: statAt(species, level, 'defense'),
    specialAttack: statAt(species, level, 'specialAttack'),
    specialDefense: statAt(species, level, 'specialDefense'),
    speed: statAt(species, level, 'speed'),
  };
}

export const knownMoves = ({ moves, pp }: Pokemon): KnownMove[] =>
  moves.map((name, index) => {
    const { type, power } = moveNamed(name);
    return { name, type, power, pp: at(pp, index) };
  });

export function battleMoves(dex: Dex, user: Pokemon, target: Pokemon): BattleMove[] {
  const against = dex.species(target.number);
  const describe = (move: Move, pp: number): BattleMove => {
    const { name, type, power, category, accuracy, priority = 0 } = move;
    const effectiveness = effectivenessOf(dex, move, against);
    const seen: BattleMove = {
      name,
      type,
      power,
      pp,
      maxPp: move.pp,
      category,
      priority,
      effectiveness,
    };
    const effect = EFFECTS.get(name);
    if (accuracy) seen.accuracy = accuracy;
    if (effect) seen.effect = effect;
    return seen;
  };
  if (user.pp.every((left) => left === 0)) return [describe(STRUGGLE, STRUGGLE.pp)];
  return user.moves.map((name, index) => describe(moveNamed(name), at(user.pp, index)));
}

/** A Pokémon as far as a view tells of it, for a hint to reckon with. */
export function imagine(dex: Dex, seen: FightingPokemon, moves: readonly string[]): Fighter {
  const { number, level, hp, status, stages, isConfused } = seen;
  const confusion = Number(isConfused ?? false);
  return toFighter(dex, { number, level, hp, status, stages, confusion, moves, pp: [] });
}

function describeEffect({ chance, onUser, condition, stages = {} }: Effect): string {
  const changes = stageList(stages).map(([stat, by]) => `${STAT_NAMES[stat]} ${signed(by)}`);
  const whose = onUser ? 'own' : "foe's";
  const parts = [changes.length > 0 && `${whose} ${changes.join(', ')}`, condition];
  return (chance ? `${chance}% ` : '') + parts.filter(Boolean).join(', ');
}

export const signed = (number: number): string => (number > 0 ? `+${number}` : String(number));

function describeEffects(move: Move): string {
  const { hits, fixedDamage, critical, drain, recoil, heal, thawsUser, effects = [] } = move;
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  return [
    hits && `hits ${hits} times`,
    fixedDamage && 'damage equal to own level',
    critical && `${critical} a critical hit`,
    drain && `regains ${percent(drain)} of the damage`,
    recoil && `${percent(recoil)} recoil`,
    heal && `regains ${percent(heal)} of full HP`,
    thawsUser && 'thaws its user',
    ...effects.map(describeEffect),
  ]
    .filter(Boolean)
    .join('; ');
}

const EFFECTS = new Map([
  ...DATA.moves.map((move) => [move.name, describeEffects(move)] as const),
  [STRUGGLE.name, 'loses 25% of full HP'],
]);

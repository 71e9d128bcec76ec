import { at, sum } from '../../../common/lists';
import { statusDamage } from '../../battle/conditions';
import {
  criticalChance,
  damageOf,
  effectivenessOf,
  hitChance,
  meanDamage,
} from '../../battle/damage';
import { isAttack, moveNamed } from '../../battle/data';
import type { Move } from '../../battle/data';
import type { Dex } from '../../battle/dex';
import type { Fighter } from '../../battle/fighter';
import { meanHits } from '../../battle/pokemon';
import { catchChance, catchRate } from './catching';

/** The turns that it costs to find a fainted wild Pokémon again and start afresh, about. */
const FAINT_COST = 14;
const SAMPLED_ROLLS = [86, 92, 99];

/** The best way for one Pokémon to catch another. */
interface Plan {
  /** The move to use now. Absent if it is time to throw. */
  readonly move?: Move;
  /** The turns that the catch should take. */
  readonly cost: number;
}

/** What a use of a move may come to, if it hits. */
interface Result {
  readonly chance: number;
  readonly damage: number;
}

interface Option {
  readonly move: Move;
  readonly hitChance: number;
  readonly results: readonly Result[];
  /** The chance that a hit gives a status that helps the ball and does no damage. */
  readonly subdues: number;
}

/** A wild Pokémon picks its moves at random. It is never quite harmless, as it may struggle. */
export function harmPerTurn(dex: Dex, wild: Fighter, own: Fighter): number {
  const total = sum(wild.moves.map((name) => meanDamage(dex, moveNamed(name), wild, own)));
  return Math.max(1, total / wild.moves.length + statusDamage(own));
}

/**
 * Each turn costs 1, and more for the harm that it invites: `turnsPerHp` is what saving one HP
 * is worth.
 */
export function planCatch(dex: Dex, own: Fighter, foe: Fighter, turnsPerHp: number) {
  const harm = harmPerTurn(dex, foe, own);
  const turnCost = 1 + turnsPerHp * harm;
  const options = own.moves.flatMap((name) => optionOf(dex, moveNamed(name), own, foe) ?? []);
  const rate = catchRate(foe.species);
  const drip = statusDamage(foe);
  const faint: Plan = { cost: FAINT_COST + 1 / catchChance(rate, { hp: 1, maxHp: 2 }) };
  const known: Plan[] = [];

  function planAt(hp: number, isSubdued: boolean): Plan {
    return hp > 0 ? (known[2 * hp + Number(isSubdued)] ??= bestAt(hp, isSubdued)) : faint;
  }

  function bestAt(hp: number, isSubdued: boolean): Plan {
    const status = foe.status ?? (isSubdued ? 'paralysis' : undefined);
    let best: Plan = { cost: 1 / catchChance(rate, { hp, maxHp: foe.maxHp, status }) };
    for (const { move, hitChance, results, subdues } of options) {
      if (status && !isAttack(move)) continue;
      const newlySubdued = status ? 0 : subdues;
      let cost = 1 / hitChance;
      for (const { chance, damage } of results) {
        const left = hp - damage - drip;
        if (newlySubdued > 0) cost += chance * newlySubdued * planAt(left, true).cost;
        if (newlySubdued < 1) cost += chance * (1 - newlySubdued) * planAt(left, isSubdued).cost;
      }
      if (cost < best.cost) best = { move, cost };
    }
    return best;
  }

  const { move, cost } = planAt(foe.hp, false);
  // One that would faint halfway leaves the rest to a worse plan.
  const unfinished = Math.max(0, 1 - own.hp / (harm * cost));
  return { move, cost: cost * turnCost * (1 + unfinished / 2), turnCost };
}

function optionOf(dex: Dex, move: Move, user: Fighter, target: Fighter): Option | undefined {
  const effectiveness = effectivenessOf(dex, move, target.species);
  if (effectiveness === 0) return undefined;
  const effect = move.effects?.find(
    ({ condition }) => condition === 'sleep' || condition === 'paralysis',
  );
  const subdues = effect ? (effect.chance ?? 100) / 100 : 0;
  const option = { move, hitChance: hitChance(move, user, target), subdues };
  if (!isAttack(move)) return effect && { ...option, results: [{ chance: 1, damage: 0 }] };

  const damageAt = (roll: number, isCritical?: boolean) =>
    Math.ceil(meanHits(move) * damageOf({ move, user, target, effectiveness }, roll, isCritical));
  const critical = criticalChance(move);
  const usual = (1 - critical) / SAMPLED_ROLLS.length;
  const results = [
    ...SAMPLED_ROLLS.map((roll) => ({ chance: usual, damage: damageAt(roll) })),
    { chance: critical, damage: damageAt(at(SAMPLED_ROLLS, 1), true) },
  ];
  return { ...option, results };
}

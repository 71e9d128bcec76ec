import { at } from '../../common/lists';
import { changeStages, inflict, managesToMove, recover } from './conditions';
import { criticalChance, damageOf, effectivenessOf, hitChance } from './damage';
import { isAttack, STRUGGLE } from './data';
import type { Move } from './data';
import type { Combatant, Field } from './field';

/** Two or three hits 35% of the time each, and four or five 15%. */
const HIT_COUNTS = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5];

interface Use {
  readonly move: Move;
  readonly user: Combatant;
  readonly target: Combatant;
}

export function useMove(field: Field, use: Use): void {
  const { move, user, target } = use;
  if (!managesToMove(field, user, move)) return;

  user.pp = user.pp.map((left, index) => (user.moves[index] === move.name ? left - 1 : left));
  field.report(user, 'move-used', `uses ${move.name}.`, { moveName: move.name });

  const effectiveness = effectivenessOf(field.dex, move, target.species);
  if (!isForUser(move) && (target.hp === 0 || effectiveness === 0)) {
    noEffect(field, user);
  } else if (!field.luck.chance(hitChance(move, user, target))) {
    field.report(user, 'missed', 'misses.');
  } else if (isAttack(move)) {
    attack(field, use, effectiveness);
  } else {
    const worked = move.heal
      ? field.heal(user, Math.round(user.maxHp * move.heal))
      : applyEffects(field, use);
    if (!worked) noEffect(field, user);
  }
}

const isForUser = (move: Move) =>
  !isAttack(move) && (move.effects ?? []).every(({ onUser }) => onUser);

const noEffect = (field: Field, user: Combatant) =>
  field.report(user, 'no-effect', 'achieves nothing.');

function attack(field: Field, use: Use, effectiveness: number): void {
  const { move, user, target } = use;
  const hits =
    move.hits === '2 to 5'
      ? at(HIT_COUNTS, field.luck.between(0, HIT_COUNTS.length - 1))
      : (move.hits ?? 1);

  let total = 0;
  for (let count = 0; count < hits && target.hp > 0; count++) {
    const damage = strike(field, use, effectiveness);
    total += damage;
    if (move.drain) field.heal(user, Math.round(damage * move.drain));
    applyEffects(field, use);
    if (move.type === 'Fire' && target.status === 'freeze' && target.hp > 0) {
      recover(field, target, 'freeze');
    }
  }
  field.noteFaint(target);
  if (move.recoil) field.hurt(user, Math.round(total * move.recoil), 'recoil');
  if (move === STRUGGLE) field.hurt(user, Math.round(user.maxHp / 4), 'recoil');
}

/** One hit. Returns the HP that it took. */
function strike(field: Field, { move, user, target }: Use, effectiveness: number): number {
  const isCritical = field.luck.chance(criticalChance(move));
  const full = damageOf({ move, user, target, effectiveness }, field.roll(), isCritical);
  const damage = Math.min(target.hp, full);
  target.hp -= damage;

  const remarks = (isCritical ? ' A critical hit!' : '') + remarkOn(effectiveness);
  field.report(user, 'attacked', `hits for ${damage} damage.${remarks}`, {
    ...(move !== STRUGGLE && { attackType: move.type }),
    damage,
    effectiveness,
    hpAfter: target.hp,
    ...(isCritical && { isCritical }),
  });
  return damage;
}

export function remarkOn(effectiveness: number): string {
  if (effectiveness === 1) return '';
  return effectiveness > 1 ? ' Super effective!' : ' Not very effective.';
}

/** False if none of them took hold. */
function applyEffects(field: Field, { move, user, target }: Use): boolean {
  let worked = false;
  for (const { chance, onUser, condition, stages } of move.effects ?? []) {
    const who = onUser ? user : target;
    if (who.hp === 0 || (chance && !field.luck.chance(chance / 100))) continue;
    if (stages) changeStages(field, who, stages);
    if ((condition && inflict(field, who, condition)) || stages) worked = true;
  }
  return worked;
}

import { at, minBy, sum } from '../../common/lists';
import { effectivenessOf, hitChance, meanDamage } from '../battle/damage';
import { moveNamed, STRUGGLE } from '../battle/data';
import type { Move } from '../battle/data';
import { STANDARD_DEX as dex } from '../battle/dex';
import { speedOf } from '../battle/fighter';
import type { Fighter } from '../battle/fighter';
import { imagine } from '../battle/view';
import type { Hint } from '../kit';
import { ENTRIES } from './deal';
import { teamOf } from './moves';
import { otherSeat } from './state';
import type { DuelPokemon, DuelView } from './types';

/** So that two bots cannot change Pokémon at each other for ever. */
const ROUNDS_PER_FORCED_ATTACK = 3;
/** How much better a match-up must be to be worth the turn and the hit that a change costs. */
const CHANGE_MARGIN = 0.7;
const MOST_TURNS = 20;

const SURE_MOVES = new Map(ENTRIES.map(({ species, sureMoves }) => [species.number, sureMoves]));

export function hint(view: DuelView, seat: number): Hint {
  const team = teamOf(view, seat);
  if (view.picks) return pick(team, view.picks);

  const foe = imagineFoe(activeIn(teamOf(view, otherSeat(seat))));
  const own = imagineOwn(activeIn(team));
  const isFree = own.hp === 0;
  const reserves = team.flatMap((member, index) => {
    if (member.hp === 0 || member.isActive) return [];
    const fighter = imagineOwn(member);
    if (!isFree) fighter.hp -= meanDamage(dex, bestAttack(foe, own).move, foe, fighter);
    return { slot: index + 1, name: member.species, edge: edge(fighter, foe) };
  });

  const best = minBy(reserves, (reserve) => -reserve.edge);
  const mayChange = view.round % ROUNDS_PER_FORCED_ATTACK !== 0;
  if (best && (isFree || (mayChange && best.edge > Math.max(0, edge(own, foe) + CHANGE_MARGIN)))) {
    const reason = `${best.name} has the best match-up against ${foe.species.name}.`;
    return { move: `choose ${best.slot}`, reason };
  }
  return chooseMove(own, foe);
}

const activeIn = (team: DuelPokemon[]) =>
  at(
    team,
    team.findIndex(({ isActive }) => isActive),
  );

function imagineOwn(member: DuelPokemon): Fighter {
  const usable = member.moves.filter(({ pp }) => pp > 0).map(({ name }) => name);
  return imagine(dex, member, usable.length > 0 ? usable : [STRUGGLE.name]);
}

/** It has the moves that it has shown, and those that its species is always dealt. */
const imagineFoe = (member: DuelPokemon): Fighter =>
  imagine(dex, member, [
    ...member.moves.map(({ name }) => name),
    ...(SURE_MOVES.get(member.number) ?? []),
  ]);

/** Each pick is the one that shares the fewest types with those before it, and resists most. */
function pick(team: DuelPokemon[], picks: number[]): Hint {
  const taken = picks.flatMap((slot) => at(team, slot - 1).types);
  const open = team.flatMap((member, index) =>
    picks.includes(index + 1) ? [] : { member, slot: index + 1 },
  );
  const cost = ({ member: { types, moves } }: (typeof open)[number]) =>
    sum(types.map((type) => Number(taken.includes(type)))) -
    new Set(moves.filter(({ power }) => power >= 60).map(({ type }) => type)).size;
  const { member, slot } = minBy(open, cost) ?? at(open, 0);
  const reason = `${member.species} adds the most to the types that your team can attack with.`;
  return { move: `pick ${slot}`, reason };
}

function bestAttack(user: Fighter, target: Fighter): { move: Move; damage: number } {
  const attacks = user.moves
    .map(moveNamed)
    .map((move) => ({ move, damage: meanDamage(dex, move, user, target) }));
  return minBy(attacks, ({ damage }) => -damage) ?? at(attacks, 0);
}

/** The share of HP that `own` would keep by trading its best attacks; negative, that `foe` would. */
function edge(own: Fighter, foe: Fighter): number {
  if (own.hp <= 0) return -1;
  if (foe.hp === 0) return own.hp / own.maxHp;
  const [dealt, taken] = [bestAttack(own, foe).damage, bestAttack(foe, own).damage];
  const hitsToWin = Math.min(MOST_TURNS, Math.ceil(foe.hp / dealt));
  const hitsToLose = Math.min(MOST_TURNS, Math.ceil(own.hp / taken));
  const lead = Number(speedOf(own) > speedOf(foe));
  return hitsToWin < hitsToLose + lead
    ? (own.hp - (hitsToWin - lead) * taken) / own.maxHp
    : -(foe.hp - (hitsToLose - 1 + lead) * dealt) / foe.maxHp;
}

function chooseMove(own: Fighter, foe: Fighter): Hint {
  const worth = (move: Move) => {
    const hits = hitChance(move, own, foe);
    const damage = meanDamage(dex, move, own, foe);
    const finishes = damage >= foe.hp * hits;
    if (finishes) return hits * (2 + (move.priority ?? 0)) - (move.recoil ?? 0) / 10;
    const putsToSleep = move.category === 'status' && move.effects?.[0]?.condition === 'sleep';
    if (putsToSleep && !foe.status) return hits * effectivenessOf(dex, move, foe.species);
    return damage / foe.hp;
  };
  const moves = own.moves.map(moveNamed);
  const move = minBy(moves, (one) => -worth(one)) ?? at(moves, 0);
  const share = Math.min(100, Math.round((100 * meanDamage(dex, move, own, foe)) / foe.hp));
  const reason =
    share > 0
      ? `${move.name} should take about ${share}% of the HP that ${foe.species.name} has left.`
      : `${move.name} is the best that ${own.species.name} can do against ${foe.species.name}.`;
  return { move: `use ${move.name}`, reason };
}

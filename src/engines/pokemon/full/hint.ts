import { at, minBy, sum } from '../../../common/lists';
import type { Dex } from '../../battle/dex';
import { createPokemon, isStanding, movesAt } from '../../battle/pokemon';
import { imagine, lookAt } from '../../battle/view';
import { samePlace } from '../../kit';
import type { Hint } from '../../kit';
import { nextStop, retreat, worthVisiting } from '../route';
import type {
  FightingPokemon,
  SeenPokemon,
  PartyPokemon,
  PokemonBattle,
  PokemonView,
} from '../types';
import { catchChance, catchRate } from './catching';
import { harmPerTurn, planCatch } from './plan';
import { POTION_HP } from './potions';

/** The turns that a change must save to be worth its own. */
const CHANGE_MARGIN = 1.3;
/** About what one catch takes, with the walk to it. */
const TURNS_PER_CATCH = 9;
/** When turns are short, how many of them all the party's HP is worth. */
const TURNS_PER_PARTY = 40;
/** How many times the expected throws the party should be able to outlast. */
const SAFETY = { hurried: 1.2, unhurried: 2.2 };
/** A party this small is worth a turn for a potion, and one this large can face anything. */
const [FEW, MANY] = [2, 7];

export function hint(dex: Dex, view: PokemonView, turnsLeft: number): Hint {
  const { battle, party, potions, groundPotions = [], trainer, wild, unmet = [] } = view;
  const standing = party.filter(isStanding);
  const catchesLeft = Math.ceil(turnsLeft / TURNS_PER_CATCH);
  const hasTime = catchesLeft > 2 * (wild.length + unmet.length);

  const patient = standing.find(({ hp, maxHp }) => maxHp - hp >= 0.75 * POTION_HP);
  if (!battle && patient && potions && (hasTime || standing.length <= FEW)) {
    const reason = `${patient.species} needs its HP for the battles ahead.`;
    return { move: `potion ${patient.slot}`, reason };
  }

  const targets = worthVisiting(view, (one) => {
    if (standing.length >= MANY) return 0;
    const foe = battle && samePlace(one, trainer) ? battle.wild : unhurt(dex, one);
    return danger(dex, standing, foe) * (hasTime ? SAFETY.unhurried : SAFETY.hurried);
  });
  if (!battle)
    return nextStop(view, hasTime ? [...targets, ...groundPotions] : targets, catchesLeft);

  const turnsPerHp = hasTime ? 1 : TURNS_PER_PARTY / sum(standing.map(({ hp }) => hp));
  return retreat(view, targets) ?? fight(dex, standing, battle, turnsPerHp);
}

const unhurt = (dex: Dex, { number, level }: SeenPokemon) =>
  lookAt(dex, createPokemon(dex.species(number), level, []));

const imagineWild = (dex: Dex, wild: FightingPokemon) =>
  imagine(dex, wild, movesAt(dex.species(wild.number), wild.level));

/** The throws that a catch should take, over those that the party could last through. */
function danger(dex: Dex, standing: PartyPokemon[], wild: FightingPokemon): number {
  const foe = imagineWild(dex, wild);
  const throws = 1 / catchChance(catchRate(foe.species), wild);
  const endurance = sum(
    standing.map((member) => member.hp / harmPerTurn(dex, foe, imagine(dex, member, []))),
  );
  return throws / endurance;
}

function fight(
  dex: Dex,
  standing: PartyPokemon[],
  battle: PokemonBattle,
  turnsPerHp: number,
): Hint {
  const { wild, activeSlot } = battle;
  const foe = imagineWild(dex, wild);
  const plans = standing.map((member) => {
    const usable = (member.moves ?? []).filter(({ pp }) => pp > 0).map(({ name }) => name);
    return { member, ...planCatch(dex, imagine(dex, member, usable), foe, turnsPerHp) };
  });
  const { member, move } =
    minBy(
      plans,
      ({ member, cost, turnCost }) =>
        cost + (member.slot === activeSlot || !activeSlot ? 0 : CHANGE_MARGIN * turnCost),
    ) ?? at(plans, 0);

  if (member.slot !== activeSlot) {
    const reason = `${member.species} can wear the wild ${wild.species} down most quickly and safely.`;
    return { move: `choose ${member.slot}`, reason };
  }
  if (move) {
    const reason = `${move.name} should make ${wild.species} easier to catch, and leave it standing.`;
    return { move: `use ${move.name}`, reason };
  }
  const reason = `A ball holds ${Math.round((battle.catchChance ?? 0) * 100)}% of the time, and no move would improve that enough.`;
  return { move: 'throw', reason };
}

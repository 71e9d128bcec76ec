import { at } from '../../../common/lists';
import { noSuchSlot } from '../../battle/choices';
import { remarkOn } from '../../battle/use-move';
import { refuse } from '../../kit';
import type { EngineEvent, Outcome, Refusal } from '../../kit';
import { Xoroshiro } from '../../xoroshiro';
import { allCaptured, allFainted, capturedEvent, steppedBack } from '../events';
import { attackOn, damageOf, MAX_ROLL, maxHp, MIN_ROLL } from './combat';
import type { Attack, Fighter } from './combat';
import { partyFighter, wildFighter } from './state';
import type { Battle, State, World } from './state';

export function choose(
  world: World,
  state: State,
  battle: Battle,
  slot: number,
): Outcome<State> | Refusal {
  const size = state.hp.length;
  if (slot < 1 || slot > size) return noSuchSlot(size);
  const species = partyFighter(world, state, slot).species.name;
  if (at(state.hp, slot - 1) === 0) {
    return refuse('fainted', `${species} has fainted; choose a Pokémon that has HP left.`);
  }
  if (slot === battle.slot) {
    return refuse('already-out', `${species} is already out; attack, run or choose another.`);
  }
  return {
    state: { ...state, battle: { ...battle, slot } },
    events: [{ type: 'sent-out', message: `You send out ${species}.`, slot, species }],
  };
}

export function run(world: World, state: State, { wild, from }: Battle): Outcome<State> {
  const species = wildFighter(world, wild).species.name;
  if (from)
    return leaveBattle(
      world,
      { ...state, trainer: from },
      steppedBack(species, state.trainer, from),
    );
  return leaveBattle(world, { ...state, ranFrom: [...state.ranFrom, wild] }, [
    { type: 'ran-away', message: `You ran away, and ${species} is gone for good.`, species },
  ]);
}

export function attack(world: World, state: State, battle: Battle, slot: number): Outcome<State> {
  const own = partyFighter(world, state, slot);
  const foe = wildFighter(world, battle.wild);
  const random = new Xoroshiro(state.random);
  const strike = (by: 'trainer' | 'wild', attacker: Fighter, defender: Fighter, hp: number) => {
    const blow = attackOn(defender, attacker, world.pokedex.typeChart);
    const damage = damageOf(blow, random.between(MIN_ROLL, MAX_ROLL));
    return attacked(by, attacker.species.name, blow, damage, Math.max(0, hp - damage));
  };

  const hit = strike('trainer', own, foe, battle.wildHp);
  if (hit.hpAfter === 0) return capture(world, { ...state, random: random.state }, battle, hit);

  const reply = strike('wild', foe, own, at(state.hp, slot - 1));
  const hurt = { ...state, hp: state.hp.with(slot - 1, reply.hpAfter), random: random.state };
  const { slot: out, ...rest } = battle;
  const choosing = { ...rest, wildHp: hit.hpAfter };
  if (reply.hpAfter > 0) {
    return { state: { ...hurt, battle: { ...choosing, slot } }, events: [hit, reply] };
  }

  const species = own.species.name;
  const fainted = { type: 'fainted', message: `${species} has fainted.`, slot, species };
  const [next, events] = [{ ...hurt, battle: choosing }, [hit, reply, fainted]];
  return next.hp.some((hp) => hp > 0) ? { state: next, events } : allFainted(next, events);
}

function attacked(
  by: 'trainer' | 'wild',
  species: string,
  { type, effectiveness }: Attack,
  damage: number,
  hpAfter: number,
): EngineEvent & { hpAfter: number } {
  const who = by === 'wild' ? `Wild ${species}` : species;
  const how = type === undefined ? 'struggles' : `hits with ${type}`;
  return {
    type: 'attacked',
    message: `${who} ${how} for ${damage} damage.${remarkOn(effectiveness)}`,
    by,
    species,
    ...(type !== undefined && { attackType: type }),
    damage,
    effectiveness,
    hpAfter,
  };
}

function capture(world: World, state: State, { wild }: Battle, hit: EngineEvent): Outcome<State> {
  const foe = wildFighter(world, wild);
  const species = foe.species.name;
  const hp = [...state.hp, maxHp(foe)];
  return leaveBattle(world, { ...state, captured: [...state.captured, wild], hp }, [
    hit,
    capturedEvent(species, hp.length),
  ]);
}

function leaveBattle(
  { layout }: World,
  { battle, ...state }: State,
  events: EngineEvent[],
): Outcome<State> {
  const total = layout.wild.length;
  const captured = state.captured.length;
  if (captured + state.ranFrom.length < total) return { state, events };

  if (captured === total) return allCaptured(state, events, total);
  const reason = 'no-wild-left';
  const message = `No wild Pokémon are left. You captured ${captured} of ${total}.`;
  return {
    state,
    events: [...events, { type: 'ended', message, reason }],
    ending: { status: 'ended', reason },
  };
}

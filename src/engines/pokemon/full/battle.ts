import { at } from '../../../common/lists';
import { findMove, findReserve } from '../../battle/choices';
import { STRUGGLE } from '../../battle/data';
import type { Owner } from '../../battle/field';
import { createPokemon, isStanding, withdrawn } from '../../battle/pokemon';
import type { Pokemon } from '../../battle/pokemon';
import { playTurn } from '../../battle/turn';
import type { Action } from '../../battle/turn';
import { lookAt } from '../../battle/view';
import { isRefusal, samePlace, symbolAt } from '../../kit';
import type { NewEvent, Outcome, Random, Refusal, Step } from '../../kit';
import { allCaptured, allFainted, capturedEvent, steppedBack } from '../events';
import { BLANK, INNER } from '../terrain';
import { catchRate, SHAKES, throwBall } from './catching';
import { gainExperience } from './growth';
import { givePotion } from './potions';
import { groundPotions, wildPlace, wildSpecies } from './state';
import type { Battle, State, World } from './state';

const TRAINER: Owner = { prefix: '', details: (slot) => ({ by: 'trainer', slot }) };
const WILD: Owner = { prefix: 'Wild ', details: () => ({ by: 'wild' }) };

/** One move of the trainer's, in a battle where one of the party is out. */
export interface Exchange {
  readonly world: World;
  readonly state: State;
  readonly battle: Required<Battle>;
  readonly random: Random;
}

export function use(exchange: Exchange, typed: string): Step<State> | Refusal {
  const { world, state, battle } = exchange;
  const move = findMove(world.dex, at(state.party, battle.slot - 1), typed);
  if (isRefusal(move)) return move;
  return { ...fight(exchange, { verb: 'use', move }), move: `use ${move}` };
}

export function change(exchange: Exchange, slot: number): Outcome<State> | Refusal {
  const { world, state, battle } = exchange;
  const member = findReserve(world.dex, { team: state.party, slot: battle.slot }, slot);
  return isRefusal(member) ? member : fight(exchange, { verb: 'choose', slot });
}

export function heal(exchange: Exchange, slot: number): Outcome<State> | Refusal {
  const given = givePotion(exchange.world.dex, exchange.state, slot);
  if (isRefusal(given)) return given;
  return after(given.events, fight({ ...exchange, state: given.state }, { verb: 'pass' }));
}

export function tryToCatch(exchange: Exchange): Outcome<State> {
  const { world, state, battle, random } = exchange;
  const kind = wildSpecies(world, battle.wild);
  const shakes = throwBall(random, catchRate(kind), lookAt(world.dex, battle.foe));
  const species = kind.name;
  const message = `You throw a Poké Ball. ${shakes === SHAKES ? 'It holds!' : `Wild ${species} breaks free.`}`;
  const thrown = { type: 'ball-thrown', message, species, shakes };
  if (shakes < SHAKES) return after([thrown], fight(exchange, { verb: 'pass' }));

  const left = leaveBattle(state, battle);
  const party = [...left.party, createPokemon(kind, battle.foe.level)];
  const captured = [...state.captured, battle.wild];
  const next = { ...left, party, experience: [...state.experience, 0], captured };
  const events = [thrown, capturedEvent(species, party.length)];
  const total = world.layout.wild.length;
  return captured.length === total ? allCaptured(next, events, total) : { state: next, events };
}

/** With none of the party out, the wild Pokémon gets no move. */
export function sendOut(
  { dex }: World,
  state: State,
  battle: Battle,
  slot: number,
): Outcome<State> | Refusal {
  const member = findReserve(dex, { team: state.party }, slot);
  if (isRefusal(member)) return member;
  const species = dex.species(member.number).name;
  return {
    state: { ...state, battle: { ...battle, slot } },
    events: [
      { type: 'sent-out', message: `You send out ${species}.`, by: 'trainer', slot, species },
    ],
  };
}

export function run(world: World, state: State, battle: Battle): Outcome<State> {
  const species = wildSpecies(world, battle.wild).name;
  return {
    state: { ...leaveBattle(state, battle), trainer: battle.from },
    events: steppedBack(species, state.trainer, battle.from),
  };
}

function fight({ world, state, battle, random }: Exchange, action: Action): Outcome<State> {
  const turn = playTurn(world.dex, random, [
    { owner: TRAINER, side: { team: state.party, slot: battle.slot }, action },
    { owner: WILD, side: { team: [battle.foe], slot: 1 }, action: wildAction(battle.foe, random) },
  ]);
  const [{ team: party, slot }, wildSide] = turn.sides;
  // A `fainted` event has always been about the party, and has a slot.
  const events = turn.events.map((event) =>
    event.type === 'fainted' && event.by === 'wild' ? { ...event, type: 'wild-fainted' } : event,
  );

  const foe = at(wildSide.team, 0);
  const isStillOut = isStanding(at(party, slot - 1));
  const going = { wild: battle.wild, foe, from: battle.from, ...(isStillOut && { slot }) };
  const next = { ...state, party, battle: going };
  if (!party.some(isStanding)) return allFainted(next, events);
  return isStanding(foe)
    ? { state: next, events }
    : after(events, defeat(world, next, going, random));
}

function wildAction({ moves, pp }: Pokemon, random: Random): Action {
  const usable = moves.filter((_, index) => at(pp, index) > 0);
  return { verb: 'use', move: usable.length > 0 ? random.pick(usable) : STRUGGLE.name };
}

function defeat(world: World, state: State, battle: Battle, random: Random): Outcome<State> {
  const { wild, foe, slot } = battle;
  const left = leaveBattle(state, battle);
  const grown: Outcome<State> = slot ? gainExperience(world.dex, left, slot, foe) : { state: left };

  const { y } = wildPlace(world, state, wild);
  const taken = [state.trainer, ...groundPotions(world, state)];
  const position = random.pick(
    INNER.map((x) => ({ x, y })).filter(
      (cell) =>
        symbolAt(world.layout.terrain, cell) === BLANK &&
        !taken.some((one) => samePlace(one, cell)),
    ),
  );
  const species = wildSpecies(world, wild).name;
  const message = `Wild ${species} recovers, elsewhere in its row.`;
  return {
    state: { ...grown.state, columns: state.columns.with(wild, position.x) },
    events: [...(grown.events ?? []), { type: 'wild-returned', message, species, position }],
  };
}

function leaveBattle({ battle, ...state }: State, { slot }: Battle): State {
  if (!slot) return state;
  return { ...state, party: state.party.with(slot - 1, withdrawn(at(state.party, slot - 1))) };
}

const after = (first: readonly NewEvent[] | undefined, rest: Outcome<State>): Outcome<State> => ({
  ...rest,
  events: [...(first ?? []), ...(rest.events ?? [])],
});

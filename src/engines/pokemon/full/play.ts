import { at } from '../../../common/lists';
import { createPokemon } from '../../battle/pokemon';
import { isRefusal, refuse, samePlace, unknownMove } from '../../kit';
import type { Outcome, Position, Random, Refusal, Step } from '../../kit';
import { battleStarted, takeStep } from '../events';
import { phaseOf, STARTER_LEVEL } from '../layout';
import { formatMove, parseFullMove } from '../moves';
import type { FullMove } from '../moves';
import type { Direction } from '../terrain';
import type { PokemonPhase } from '../types';
import { change, heal, run, sendOut, tryToCatch, use } from './battle';
import { givePotion, STARTING_POTIONS } from './potions';
import { wildPlace, wildSpecies } from './state';
import type { State, World } from './state';

const PHASES: Record<PokemonPhase, { when: string; examples: string }> = {
  exploring: {
    when: 'outside a battle',
    examples: '"north", "west", "south", "east", or "potion" and a slot number',
  },
  choosing: { when: 'while choosing a Pokémon', examples: '"choose" and a slot number, or "run"' },
  battling: {
    when: 'in a battle',
    examples: '"use" and a move, "throw", "run", or "choose" or "potion" and a slot number',
  },
};

const DOING: Partial<Record<FullMove['verb'], string>> = {
  use: 'use a move',
  throw: 'throw a ball',
  potion: 'give a potion',
};

export const firstState = ({ dex, layout }: World, trainer: Position): State => ({
  trainer,
  party: [createPokemon(at(dex.all, layout.starter), STARTER_LEVEL)],
  experience: [0],
  columns: layout.wild.map(({ x }) => x),
  met: [],
  captured: [],
  potions: STARTING_POTIONS,
  pickedUp: [],
});

export function play(
  world: World,
  state: State,
  text: string,
  random: Random,
): Step<State> | Refusal {
  const { when, examples } = PHASES[phaseOf(state)];
  const move = parseFullMove(text);
  if (!move) return unknownMove(text, examples);

  const outcome = apply(world, state, move, random);
  if (!outcome) {
    return refuse(
      'wrong-phase',
      `You cannot ${DOING[move.verb] ?? move.verb} ${when}; try ${examples}.`,
    );
  }
  return isRefusal(outcome) ? outcome : { move: formatMove(move), ...outcome };
}

/** Nothing, where the move belongs to another phase. */
function apply(
  world: World,
  state: State,
  move: FullMove,
  random: Random,
): Step<State> | Refusal | undefined {
  const { battle } = state;
  if (!battle) {
    if (move.verb === 'potion') return givePotion(world.dex, state, move.slot);
    return move.verb === 'walk' ? walk(world, state, move.direction) : undefined;
  }
  if (move.verb === 'run') return run(world, state, battle);

  const { slot } = battle;
  if (!slot) return move.verb === 'choose' ? sendOut(world, state, battle, move.slot) : undefined;

  const exchange = { world, state, battle: { ...battle, slot }, random };
  if (move.verb === 'use') return use(exchange, move.move);
  if (move.verb === 'throw') return tryToCatch(exchange);
  if (move.verb === 'choose') return change(exchange, move.slot);
  return move.verb === 'potion' ? heal(exchange, move.slot) : undefined;
}

function walk(world: World, before: State, direction: Direction): Outcome<State> | Refusal {
  const { terrain, wild: residents, potions = [] } = world.layout;
  const moved = takeStep(terrain, before.trainer, direction);
  if (isRefusal(moved)) return moved;
  const { from, to } = moved;
  const state = { ...before, trainer: to };

  const potion = potions.findIndex((cell) => samePlace(cell, to));
  if (potion >= 0 && !state.pickedUp.includes(potion)) {
    return {
      state: { ...state, potions: state.potions + 1, pickedUp: [...state.pickedUp, potion] },
      events: [moved, { type: 'potion-found', message: 'You find a potion.', position: to }],
    };
  }

  const wild = residents.findIndex(({ y }) => y === to.y);
  if (state.captured.includes(wild) || !samePlace(wildPlace(world, state, wild), to)) {
    return { state, events: [moved] };
  }
  const species = wildSpecies(world, wild);
  const foe = createPokemon(species, at(residents, wild).level);
  const met = state.met.includes(wild) ? state.met : [...state.met, wild];
  return {
    state: { ...state, met, battle: { wild, foe, from } },
    events: [moved, battleStarted(species.name, foe.level)],
  };
}

import { at } from '../../../common/lists';
import { battleMoves, knownMoves, lookAt, statsOf } from '../../battle/view';
import { draw } from '../../kit';
import { phaseOf } from '../layout';
import { POTION, TRAINER, WILD } from '../terrain';
import type { PartyPokemon, PokemonBattle, PokemonSettings, PokemonView } from '../types';
import { catchChance, catchRate } from './catching';
import { experienceToLeave, MAX_LEVEL } from './growth';
import { groundPotions, wildPlace, wildSpecies } from './state';
import type { Battle, State, World } from './state';

export function view(world: World, state: State, options: PokemonSettings): PokemonView {
  const grid = [...world.layout.terrain];
  const potions = groundPotions(world, state);
  for (const cell of potions) draw(grid, cell, POTION);

  const wild: PokemonView['wild'] = [];
  const unmet: PokemonView['unmet'] = [];
  world.layout.wild.forEach(({ level }, index) => {
    if (state.captured.includes(index)) return;
    const { x, y } = wildPlace(world, state, index);
    draw(grid, { x, y }, WILD);
    if (options.sight === 'met' && !state.met.includes(index)) {
      unmet.push({ x, y });
    } else {
      const { name, number, types } = wildSpecies(world, index);
      wild.push({ x, y, species: name, number, types, level });
    }
  });
  draw(grid, state.trainer, TRAINER);

  return {
    options,
    phase: phaseOf(state),
    grid,
    trainer: state.trainer,
    party: state.party.map((_, index) => memberAt(world, state, index + 1)),
    wild,
    ...(options.sight === 'met' && { unmet }),
    captured: state.captured.length,
    ranFrom: 0,
    potions: state.potions,
    groundPotions: potions,
    ...(state.battle && { battle: battleView(world, state, state.battle) }),
  };
}

function memberAt({ dex }: World, { party, experience }: State, slot: number): PartyPokemon {
  const member = at(party, slot - 1);
  const seen: PartyPokemon = Object.assign(lookAt(dex, member), {
    slot,
    moves: knownMoves(member),
    stats: statsOf(dex, member),
  });
  if (member.level < MAX_LEVEL) {
    seen.experienceToGo = experienceToLeave(member.level) - at(experience, slot - 1);
  }
  return seen;
}

function battleView({ dex }: World, { party }: State, { foe, slot }: Battle): PokemonBattle {
  const wild = lookAt(dex, foe);
  const chance = Math.round(100 * catchChance(catchRate(dex.species(foe.number)), wild)) / 100;
  if (!slot) return { wild, catchChance: chance };
  const moves = battleMoves(dex, at(party, slot - 1), foe);
  return { activeSlot: slot, wild, catchChance: chance, moves };
}

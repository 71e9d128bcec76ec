import { at } from '../../../common/lists';
import { draw } from '../../kit';
import { phaseOf } from '../layout';
import { TRAINER, WILD } from '../terrain';
import type {
  FightingPokemon,
  PokemonBattle,
  PokemonSettings,
  PokemonView,
  WildPokemon,
} from '../types';
import { maxHp } from './combat';
import type { Fighter } from './combat';
import { isAtLarge, partyFighter, wildFighter } from './state';
import type { Battle, State, World } from './state';

export function view(world: World, state: State, options: PokemonSettings): PokemonView {
  const wild = wildAtLarge(world, state);
  const grid = [...world.layout.terrain];
  for (const one of wild) draw(grid, one, WILD);
  draw(grid, state.trainer, TRAINER);

  return {
    options,
    phase: phaseOf(state),
    grid,
    trainer: { x: state.trainer.x, y: state.trainer.y },
    party: state.hp.map((hp, index) => ({
      slot: index + 1,
      ...fighting(partyFighter(world, state, index + 1), hp),
    })),
    ...(state.met ? hidingUnmet(world, wild, state.met) : { wild }),
    captured: state.captured.length,
    ranFrom: state.ranFrom.length,
    ...(state.battle && { battle: battleView(world, state.battle) }),
  };
}

function hidingUnmet({ layout }: World, wild: WildPokemon[], met: readonly number[]) {
  const isMet = ({ y }: WildPokemon) => met.some((index) => at(layout.wild, index).y === y);
  const unmet = wild.filter((one) => !isMet(one)).map(({ x, y }) => ({ x, y }));
  return { wild: wild.filter(isMet), unmet };
}

const wildAtLarge = ({ pokedex, layout }: World, state: State): WildPokemon[] =>
  layout.wild
    .filter((_, index) => isAtLarge(state, index))
    .map(({ x, y, species, level }) => {
      const { name, number, types } = at(pokedex.species, species);
      return { x, y, species: name, number, types, level };
    });

function battleView(world: World, { wild, wildHp, slot }: Battle): PokemonBattle {
  const foe = fighting(wildFighter(world, wild), wildHp);
  return slot === undefined ? { wild: foe } : { activeSlot: slot, wild: foe };
}

function fighting(fighter: Fighter, hp: number): FightingPokemon {
  const { name, number, types } = fighter.species;
  return { species: name, number, types, level: fighter.level, hp, maxHp: maxHp(fighter) };
}

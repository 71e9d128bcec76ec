import { at } from '../../common/lists';
import { nearestName, visible } from '../../common/names';
import type { Dex } from '../battle/dex';
import { isRefusal, refuse } from '../kit';
import type { Opening, Random, Refusal, Setup } from '../kit';
import { Xoroshiro } from '../xoroshiro';
import { firstState } from './full/play';
import { GROUND_POTIONS } from './full/potions';
import type { State as FullState } from './full/state';
import type { Layout } from './layout';
import type { PokemonOptions } from './options';
import { nameKey } from './pokedex';
import type { Pokedex } from './pokedex';
import { maxHp } from './simple/combat';
import { starterFighter } from './simple/state';
import type { State as SimpleState } from './simple/state';
import { generateLand, scatterPotions } from './terrain';
import type { PokemonSettings, Species } from './types';

const USUAL_STARTERS = ['Bulbasaur', 'Charmander', 'Squirtle', 'Pikachu'];

export function start(
  pokedex: Pokedex,
  dex: Dex,
  { playerName, seed, options, random }: Setup<PokemonOptions>,
): Opening<PokemonOptions, SimpleState | FullState, Layout> | Refusal {
  const starter =
    options.starter === undefined
      ? drawStarter(pokedex, Xoroshiro.seeded(seed, 'pokemon-starter'))
      : findStarter(pokedex, options.starter);
  if (isRefusal(starter)) return starter;

  // The draws that the map shows would give a xoroshiro's others away.
  const isFull = options.battles === 'full';
  const source =
    isFull || options.sight === 'met' ? random : Xoroshiro.seeded(seed, 'pokemon-world');
  const land = generateLand(source, pokedex.species.length);
  const layout = {
    terrain: land.terrain,
    wild: land.wild,
    starter: pokedex.species.indexOf(starter),
    starterChosen: options.starter !== undefined,
    ...(isFull && { potions: scatterPotions(random, land, GROUND_POTIONS) }),
  };
  const state = isFull
    ? firstState({ dex, layout }, land.start)
    : {
        trainer: land.start,
        captured: [],
        ranFrom: [],
        hp: [maxHp(starterFighter({ pokedex, layout }))],
        random: Xoroshiro.seeded(seed, 'pokemon-rolls').state,
        ...(options.sight === 'met' && { met: [] }),
      };
  const message = `Welcome, ${playerName}! You and ${starter.name} have ${land.wild.length} wild Pokémon to capture.`;
  return {
    options: settingsOf(pokedex, layout, options),
    layout,
    state,
    events: [{ type: 'started', message }],
  };
}

/** An option that was left out stays out. */
export const settingsOf = (
  { species }: Pokedex,
  { starter, starterChosen }: Layout,
  { battles, sight }: PokemonOptions,
): PokemonSettings => ({
  ...(starterChosen && { starter: at(species, starter).name }),
  ...(battles && { battles }),
  ...(sight && { sight }),
});

function speciesNamed({ species }: Pokedex, name: string): Species | undefined {
  const keyed = (key: string) => species.find((one) => nameKey(one.name) === key);
  return keyed(nameKey(name)) ?? keyed(nameKey(visible(name)));
}

/** An edited pokedex may lack some of the usual starters, or all of them. */
function drawStarter(pokedex: Pokedex, random: Random): Species {
  const usual = USUAL_STARTERS.flatMap((name) => speciesNamed(pokedex, name) ?? []);
  return random.pick(usual.length > 0 ? usual : pokedex.species);
}

function findStarter(pokedex: Pokedex, name: string): Species | Refusal {
  const species = speciesNamed(pokedex, name);
  if (species) return species;
  const names = pokedex.species.map((one) => one.name);
  const nearest = nearestName(name, names);
  const advice = nearest ? `the nearest is ${nearest}` : 'GET /v1/species lists them';
  return refuse('starter', `There is no species named "${name}"; ${advice}.`);
}

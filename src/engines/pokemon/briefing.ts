import { BATTLE_RULES, typeChartLines } from '../battle/briefing';
import { formatRules } from '../kit/briefing';
import { POTION_HP } from './full/potions';
import { GOAL, guide, WALKS } from './guide';
import type { Pokedex } from './pokedex';
import { POTION } from './terrain';
import type { PokemonSettings } from './types';

const SIMPLE = {
  rules:
    'Yours hits first, and the wild one hits back if it still stands, each with the better of ' +
    'its own types. At 0 HP a wild Pokémon joins your party at full health. Nothing heals your ' +
    'party, so pick your fights by type and level.',
  moves: [
    {
      move: 'choose 2',
      description:
        'While choosing or battling, sends out the Pokémon in that slot of the party, from 1. The wild one gets no hit.',
    },
    {
      move: 'attack',
      description: 'While battling, hits the wild Pokémon, which hits back if it still stands.',
    },
  ],
};

const FULL = {
  rules:
    'Catch it by throwing balls, which hold best on a weak or sleeping target, and it joins your ' +
    'party at full health. If it faints, it gives experience and comes back elsewhere in its ' +
    'row. It gets a move after each change, potion and failed throw. Your party keeps its lost ' +
    'HP, spent PP and conditions between battles. Potions heal, and more lie on the ground. ' +
    'Your party is listed by slot, species, types, level (L) and HP, and with all its stats and ' +
    'moves whenever you must choose whom to send out.',
  moves: [
    {
      move: 'choose 2',
      description:
        'Sends out the Pokémon in that slot of the party, from 1. It is free while choosing, and costs the turn while battling.',
    },
    {
      move: 'use Thunderbolt',
      description: 'While battling, uses a move of the Pokémon that is out, by name or by place.',
    },
    { move: 'throw', description: 'While battling, throws a Poké Ball. They never run out.' },
    {
      move: 'potion 2',
      description: `While exploring or battling, gives ${POTION_HP} HP to the Pokémon in that slot, unless it has fainted.`,
    },
  ],
};

const PLACES = 'A place is written x,y: its column and row, from 0 at the top left.';

const UNMET = 'You learn what a wild Pokémon is only by walking onto it.';

export function briefing({ typeChart }: Pokedex, { battles, sight }: PokemonSettings): string {
  const isFull = battles === 'full';
  const { rules, moves } = isFull ? FULL : SIMPLE;
  const afterRunning =
    isFull || sight === 'met'
      ? 'The wild Pokémon stays, and recovers.'
      : 'The wild Pokémon never returns, and the game can then no longer be won.';
  const run = {
    move: 'run',
    description: `While choosing or battling, ends the battle. ${afterRunning}`,
  };
  return formatRules(
    {
      title: guide.title,
      rules: [GOAL, rules, sight === 'met' && UNMET, PLACES].filter(Boolean).join(' '),
      moves: [...WALKS, ...moves, run],
      legend: guide.legend.filter(({ symbol }) => symbol !== POTION || isFull),
    },
    [...(isFull ? BATTLE_RULES : []), ...typeChartLines(typeChart.effectiveness)],
  );
}

import { at } from '../../../common/lists';
import { moveNamed } from '../../battle/data';
import { baseStatTotal } from '../../battle/dex';
import type { Dex } from '../../battle/dex';
import { learn, maxHpAt } from '../../battle/pokemon';
import type { Pokemon } from '../../battle/pokemon';
import type { EngineEvent, Outcome } from '../../kit';
import type { State } from './state';

export const MAX_LEVEL = 100;

/** The series' medium-fast curve, on which a level takes its cube in all. */
export const experienceToLeave = (level: number): number => 3 * level * (level + 1) + 1;

/** The data has no yields, so a species' base stat total stands in for its own. */
const yieldOf = (dex: Dex, { number, level }: Pokemon) =>
  Math.max(1, Math.floor((baseStatTotal(dex.species(number)) * level) / 7));

type Report = (type: string, predicate: string, pokemon: Pokemon, details: object) => void;

export function gainExperience(dex: Dex, state: State, slot: number, foe: Pokemon): Outcome<State> {
  let pokemon = at(state.party, slot - 1);
  if (pokemon.level === MAX_LEVEL) return { state };

  const events: EngineEvent[] = [];
  const report: Report = (type, predicate, { number }, details) => {
    const species = dex.species(number).name;
    events.push({ type, message: `${species} ${predicate}`, slot, species, ...details });
  };

  const gained = yieldOf(dex, foe);
  report('experience-gained', `gains ${gained} experience.`, pokemon, { experience: gained });
  let left = at(state.experience, slot - 1) + gained;
  while (pokemon.level < MAX_LEVEL && left >= experienceToLeave(pokemon.level)) {
    left -= experienceToLeave(pokemon.level);
    pokemon = levelUp(dex, pokemon, report);
  }

  const party = state.party.with(slot - 1, pokemon);
  return { state: { ...state, party, experience: state.experience.with(slot - 1, left) }, events };
}

function levelUp(dex: Dex, before: Pokemon, report: Report): Pokemon {
  const level = before.level + 1;
  report('level-gained', `grows to level ${level}!`, before, { level });

  const was = dex.species(before.number);
  const species =
    was.evolution && level >= was.evolution.level ? dex.species(was.evolution.into) : was;
  const hp = Math.max(1, before.hp + maxHpAt(species, level) - maxHpAt(was, before.level));
  let pokemon = { ...before, number: species.number, level, hp };
  if (species !== was) {
    report('evolved', `has evolved from ${was.name}!`, pokemon, { evolvedFrom: was.name });
  }

  for (const [learnedAt, moveName] of species.learnset) {
    if (learnedAt !== level || pokemon.moves.includes(moveName)) continue;
    const { moves: known, pp } = pokemon;
    const moves = learn(species, known, moveName);
    const forgotten = known.find((name) => !moves.includes(name));
    pokemon = {
      ...pokemon,
      moves,
      pp: moves.map((name) => pp[known.indexOf(name)] ?? moveNamed(name).pp),
    };
    const instead = forgotten ? ` in place of ${forgotten}` : '';
    report('move-learned', `learns ${moveName}${instead}.`, pokemon, { moveName });
  }
  return pokemon;
}

import { createHash } from 'node:crypto';
import { range } from '../../src/common/lists';
import { pokedexFormat } from '../../src/content/pokedex';
import { DATA, isAttack, moveNamed } from '../../src/engines/battle/data';
import { Dex } from '../../src/engines/battle/dex';
import { learn, movesAt } from '../../src/engines/battle/pokemon';
import { luckAt, pokemonOf, speciesNamed, turnOf } from '../support/battles';
import { builtIn } from '../support/engines';

const alone = (pokemon) => ({ team: [pokemon], slot: 1 });
const story = (pair, actions, share = 0.5) =>
  turnOf(pair.map(alone), actions, luckAt(share)).events.map(({ message }) => message);

describe('the data', () => {
  test('has over 150 moves, and an attack for every species at every level', () => {
    expect(DATA.moves.length).toBeGreaterThan(150);
    const harmless = DATA.species.filter((species) =>
      range(60).some(
        (level) =>
          !movesAt(species, level + 1)
            .map(moveNamed)
            .some(isAttack),
      ),
    );
    expect(harmless).toEqual([]);
  });

  test('is as it was when stored games began, since it is part of their rules', () => {
    const facts = JSON.stringify([DATA.moves, DATA.species, DATA.chart]);
    expect(createHash('sha256').update(facts).digest('hex').slice(0, 12)).toMatchInlineSnapshot(
      `"b1353d5d7e39"`,
    );
  });

  test('agrees with the Pokédex', () => {
    const { species, typeChart } = builtIn(pokedexFormat);
    expect(DATA.species).toMatchObject(species);
    for (const [attacking, row] of Object.entries(typeChart.effectiveness)) {
      const uneven = Object.entries(row).filter(([, multiplier]) => multiplier !== 1);
      expect(DATA.chart[attacking]).toEqual(Object.fromEntries(uneven));
    }
  });
});

describe('a species of an edited Pokédex', () => {
  const dexOf = (...species) => new Dex(species, {});
  const bulbasaur = speciesNamed('Bulbasaur');

  test.each([
    ['renamed', { name: 'Bisasam' }, 'Bulbasaur'],
    ['renumbered', { number: 4 }, 'Bulbasaur'],
    ['of another type', { name: 'Drop', types: ['Water'] }, 'Squirtle'],
    ['added', { name: 'Cyndaquil', number: 155, types: ['Fire'] }, 'Charmander'],
    ['of a new type', { name: 'Blob', types: ['constructor'] }, 'Pidgey'],
  ])('%s takes the moves of the one most like it', (_, changes, model) => {
    expect(dexOf({ ...bulbasaur, ...changes }).all[0].learnset).toBe(speciesNamed(model).learnset);
  });

  test('evolves only into a species that is there', () => {
    expect(dexOf(bulbasaur).all[0].evolution).toBeUndefined();
    const [both] = dexOf(bulbasaur, { ...speciesNamed('Ivysaur'), number: 9 }).all;
    expect(both.evolution).toEqual({ level: 16, into: 9 });
  });
});

test('a fifth move replaces the oldest, unless that is the strongest attack', () => {
  const after = (...moves) => learn(speciesNamed('Pikachu'), moves, 'Agility').join();
  expect(after('Growl', 'Spark', 'Nuzzle', 'Charm')).toBe('Spark,Nuzzle,Charm,Agility');
  expect(after('Spark', 'Growl', 'Nuzzle', 'Charm')).toBe('Spark,Nuzzle,Charm,Agility');
});

describe('a turn', () => {
  const [fast, slow] = [pokemonOf('Jolteon', ['Growl']), pokemonOf('Snorlax', ['Quick Attack'])];
  const first = (...args) => story(...args)[0];

  test('goes by priority, then speed, then a coin', () => {
    expect(first([slow, fast], ['Growl', 'Growl'])).toBe('Jolteon uses Growl.');
    expect(first([fast, slow], ['Growl', 'Quick Attack'])).toBe('Snorlax uses Quick Attack.');
    expect(first([fast, fast], ['Growl', 'Leer'], 0.49)).toBe('Jolteon uses Growl.');
    expect(first([fast, fast], ['Growl', 'Leer'], 0.51)).toBe('Jolteon uses Leer.');
  });

  test('tells of each step', () => {
    const pair = [pokemonOf('Charizard', ['Ember']), pokemonOf('Venusaur', ['Mega Drain'])];
    expect(story(pair, ['Ember', 'Mega Drain'], 0.05)).toMatchInlineSnapshot(`
     [
       "Charizard uses Ember.",
       "Charizard hits for 60 damage. Super effective!",
       "Venusaur is burned.",
       "Venusaur uses Mega Drain.",
       "Venusaur hits for 8 damage. Not very effective.",
       "Venusaur regains 4 HP.",
       "Venusaur loses 9 HP to its burn.",
     ]
    `);
  });

  test('leaves what it was given as it was', () => {
    const sides = [fast, slow].map(alone);
    const before = structuredClone(sides);
    turnOf(sides, ['Growl', 'Quick Attack'], luckAt(0));
    expect(sides).toEqual(before);
  });
});

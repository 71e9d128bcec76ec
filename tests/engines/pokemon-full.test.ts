import { range } from '../../src/common/lists';
import { pokedexFormat } from '../../src/content/pokedex';
import { Random } from '../../src/engines/kit/random';
import { pokemon } from '../../src/engines/pokemon';
import { catchChance, catchRate, throwBall } from '../../src/engines/pokemon/full/catching';
import { checkGame } from '../../src/testing';
import { luckAt, pokemonOf, speciesNamed } from '../support/battles';
import { builtIn, table } from '../support/engines';

const pokedex = builtIn(pokedexFormat);
const engine = pokemon(pokedex);
const options = { battles: 'full' };

/** A game whose first wild Pokémon is `foe`, with the first of `party` out against it. */
function battleOf(party, foe, { share = 0.5, ...changes } = {}) {
  const { rules, snapshot } = table(engine, { options });
  const [first, ...others] = rules.terms.layout.wild;
  const wild = [{ ...first, species: foe.number - 1, level: foe.level }, ...others];
  const layout = { ...rules.terms.layout, wild };
  const from = snapshot.state.trainer;
  const random = { ...luckAt(share), pick: (items) => items[0] };
  return {
    from,
    state: {
      ...snapshot.state,
      trainer: { x: first.x, y: first.y },
      party,
      experience: party.map(() => 0),
      battle: { wild: 0, foe, from, slot: 1 },
      ...changes,
    },
    get view() {
      return engine.view({ state: this.state, layout, options });
    },
    play(move) {
      const step = engine.play({ state: this.state, layout, options, move, random });
      this.state = step.state ?? this.state;
      return { ...step, types: step.events?.map(({ type }) => type) };
    },
  };
}

const pikachu = pokemonOf('Pikachu', ['Thunderbolt', 'Double-Edge', 'Growl'], {}, 25);
const onix = pokemonOf('Onix', ['Harden'], {}, 20);
const pidgey = pokemonOf('Pidgey', ['Tackle'], {}, 10);

describe('use', () => {
  test.each(['use 2', 'USE double edge', 'use Double-Edge', 'use doubleedge'])('%s', (move) => {
    expect(battleOf([pikachu], onix).play(move).move).toBe('use Double-Edge');
  });

  test('shows each move with its PP and effectiveness, in the view and as a legal move', () => {
    const game = battleOf([pikachu], onix);
    game.play('use 2');
    const { view } = game;
    expect(view.battle.moves).toMatchObject([
      { name: 'Thunderbolt', pp: 15, effectiveness: 0, effect: '10% paralysis' },
      { name: 'Double-Edge', pp: 14, maxPp: 15, effectiveness: 0.5, effect: '33% recoil' },
      { name: 'Growl', category: 'status', effectiveness: 1, effect: "foe's Attack -1" },
    ]);
    expect(engine.describeMove({ view, move: 'use Double-Edge' })).toMatchObject({
      type: 'use',
      label: 'Double-Edge (Normal, 14/15 PP, not very effective)',
      pp: 14,
      effectiveness: 0.5,
    });
    expect(engine.render({ view, playerName: 'Ash' })).toMatchInlineSnapshot(`
     "Wild Onix (Rock/Ground, level 20): 43/50 HP, Defense +1
     Your Pikachu (Electric, level 25): 58/60 HP

     use 1: Thunderbolt (Electric special, power 90, accuracy 100, 15/15 PP, no effect, 10% paralysis)
     use 2: Double-Edge (Normal physical, power 120, accuracy 100, 14/15 PP, not very effective, 33% recoil)
     use 3: Growl (Normal status, accuracy 100, 40/40 PP, foe's Attack -1)
     throw: Poké Ball (holds 26% of the time)

     Ash's party (captured 0, potions 3):
     1. Pikachu (Electric, level 25): 58/60 HP
        Attack 40, Defense 32, Sp. Atk 37, Sp. Def 37, Speed 57
        Thunderbolt (Electric 90, 15 PP), Double-Edge (Normal 120, 14 PP), Growl (Normal, 40 PP)"
    `);
  });

  test('leaves only Struggle when no PP is left', () => {
    const game = battleOf([{ ...pikachu, pp: [0, 0, 0] }], onix);
    expect(engine.legalMoves({ view: game.view })).toEqual(['use Struggle', 'throw', 'run']);
    expect(game.play('use Growl').detail).toMatch(/only use Struggle/);
    expect(game.play('use 1').events[2]).toMatchObject({ cause: 'recoil', damage: 15 });
  });
});

test.each([
  ['attack', 'unknown-move'],
  ['north', 'wrong-phase'],
  ['use Surf', 'no-such-move'],
  ['use Struggle', 'no-such-move'],
  ['use 0', 'no-such-move'],
  ['use 4', 'no-such-move'],
  ['use Growl', 'no-pp'],
  ['choose 1', 'already-out'],
  ['choose 2', 'fainted'],
  ['choose -1', 'no-such-slot'],
  ['potion 1', 'unhurt'],
  ['potion 2', 'fainted'],
  ['potion 3', 'no-such-slot'],
])('%s is refused as %s', (move, code) => {
  const party = [
    { ...pikachu, pp: [1, 1, 0] },
    { ...onix, hp: 0 },
  ];
  expect(battleOf(party, pidgey).play(move).code).toBe(code);
});

describe('a change of Pokémon', () => {
  test('costs the turn, and ends the stages of the one that leaves', () => {
    const game = battleOf([{ ...pikachu, stages: { speed: 2 }, status: 'burn' }, onix], pidgey);
    expect(game.play('choose 2').types).toEqual(['sent-out', 'move-used', 'attacked']);
    const [left, out] = game.view.party;
    expect([left.stages, left.status, left.hp]).toEqual([undefined, 'burn', left.maxHp]);
    expect(out.hp).toBeLessThan(out.maxHp);
  });

  test('is free after a faint, and the last faint loses', () => {
    const weak = { ...onix, hp: 1 };
    const game = battleOf([weak, weak], pidgey, { share: 0.99 });
    expect(game.play('throw').types.at(-1)).toBe('fainted');
    expect(engine.legalMoves({ view: game.view })).toEqual(['choose 2', 'run']);
    expect(game.play('choose 2').types).toEqual(['sent-out']);
    expect(game.play('throw').ending).toEqual({ status: 'lost' });
  });
});

describe('a ball', () => {
  test('that holds adds the Pokémon to the party, healed', () => {
    const game = battleOf([pikachu], { ...pidgey, hp: 1, status: 'poison' });
    expect(game.play('throw').types).toEqual(['ball-thrown', 'captured']);
    const { party, captured, wild, phase } = game.view;
    expect([captured, wild.length, phase]).toEqual([1, 17, 'exploring']);
    expect([party[1].hp, party[1].status]).toEqual([party[1].maxHp, undefined]);
  });

  test('wins with the eighteenth', () => {
    const game = battleOf([pikachu], pidgey, { captured: range(18).slice(1) });
    expect(game.play('throw').ending).toEqual({ status: 'won' });
  });

  test.each([
    [255, 30, undefined, 85 / 255],
    [45, 15, undefined, 30 / 255],
    [45, 15, 'paralysis', 45 / 255],
    [45, 15, 'sleep', 60 / 255],
    [200, 1, 'freeze', 1],
  ])('at rate %d with %d of 30 HP and %s holds as the formula says', (rate, hp, status, chance) => {
    const target = { hp, maxHp: 30, status };
    expect(catchChance(rate, target)).toBeCloseTo(chance, 3);
    const random = Random.seeded('balls', 'test');
    const caught = range(2000).filter(() => throwBall(random, rate, target) === 4);
    expect(Math.abs(caught.length / 2000 - chance)).toBeLessThan(0.03);
  });

  test('holds less well on a stronger species', () => {
    const rates = ['Caterpie', 'Pikachu', 'Mew', 'Mewtwo'].map(speciesNamed).map(catchRate);
    expect(rates).toEqual([252, 190, 50, 45]);
  });
});

describe('a wild Pokémon', () => {
  test('that faints gives experience, and comes back elsewhere in its row', () => {
    const game = battleOf([pikachu], pidgey);
    const [before] = game.view.wild;
    const { types } = game.play('use Thunderbolt');
    expect(types.slice(-3)).toEqual(['wild-fainted', 'experience-gained', 'wild-returned']);
    const { wild, party, grid } = game.view;
    expect(party[0].experienceToGo).toBe(26 ** 3 - 25 ** 3 - 358);
    expect(wild[0]).toEqual({ ...before, x: expect.any(Number) });
    expect(wild[0].x).not.toBe(before.x);
    expect(grid[before.y][wild[0].x]).toBe('P');
  });

  test('that you run from stays, as you step back', () => {
    const game = battleOf([pikachu], onix);
    const { wild } = game.view;
    expect(game.play('run').types).toEqual(['ran-away', 'moved']);
    expect(game.view).toMatchObject({ wild, trainer: game.from, ranFrom: 0, phase: 'exploring' });
  });
});

test('levels bring HP, evolution and new moves', () => {
  const moves = ['Growl', 'Scratch', 'Ember', 'Smokescreen'];
  const charmander = pokemonOf('Charmander', moves, { pp: [1, 2, 3, 4] }, 18);
  const game = battleOf([charmander], { ...pidgey, hp: 1 }, { experience: [1000] });
  const { events } = game.play('use Ember');
  expect(events.slice(4, -1).map(({ message }) => message)).toEqual([
    'Charmander grows to level 19!',
    'Charmeleon has evolved from Charmander!',
    'Charmeleon learns Fire Fang in place of Growl.',
  ]);
  const [grown] = game.view.party;
  expect([grown.species, grown.hp]).toEqual(['Charmeleon', grown.maxHp]);
  expect(grown.moves.map(({ pp }) => pp)).toEqual([2, 2, 4, 15]);
});

describe('a potion', () => {
  test('gives 40 HP, costs the turn in a battle, and runs out', () => {
    const game = battleOf([{ ...pikachu, hp: 1 }], onix, { potions: 1 });
    expect(game.play('potion 1').types.slice(0, 3)).toEqual(['potion-used', 'healed', 'move-used']);
    expect(game.view.party[0].hp).toBe(41);
    expect(game.play('potion 1').code).toBe('no-potions');
  });

  test('on the ground is picked up once', () => {
    const game = battleOf([pikachu], onix, { battle: undefined });
    const { groundPotions, grid } = game.view;
    const { x, y } = groundPotions.find(({ x, y }) => grid[y][x - 1] === ' ');
    expect(grid[y][x]).toBe('!');
    game.state.trainer = { x: x - 1, y };
    expect(game.play('east').types).toEqual(['moved', 'potion-found']);
    game.play('west');
    game.play('east');
    expect([game.view.potions, game.view.groundPotions.length]).toEqual([4, 3]);
  });
});

test('an edited Pokédex with one species, of a type of its own, can be won', () => {
  const species = [{ ...pokedex.species[0], number: 900, name: 'Blob', types: ['Slime'] }];
  const typeChart = { types: ['Slime'], effectiveness: { Slime: { Slime: 0 } } };
  const game = table(pokemon({ species, typeChart }), { options, maxTurns: 2000 });
  expect(game.playOut().status).toBe('won');
});

test('the hard level passes the check that any game can be given', () => {
  const hard = { ...engine, start: (setup) => engine.start({ ...setup, ...engine.presets.hard }) };
  expect(checkGame(hard, { playouts: 2, maxTurns: 80 }).turns).toBeGreaterThan(100);
});

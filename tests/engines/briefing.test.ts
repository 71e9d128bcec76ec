import { GameRules } from '../../src/engines/kit/rules';
import { subnautica } from '../../src/engines/subnautica';
import { table } from '../support/engines';
import { builtInEngine } from '../support/kinds';

const briefingOf = (engine, options) => {
  const game = table(engine, { options });
  return engine.briefing({ options: game.options, view: game.scene.view });
};

const verbsIn = (text) =>
  [
    ...text
      .split('How to move:')[1]
      .split(/^[^-\n]/m)[0]
      .matchAll(/^- (\w+)/gm),
  ].map(([, verb]) => verb);

const WALKS = 'north west south east';
const STEPS = 'up left down right';

test.each([
  ['pokemon', {}, `${WALKS} choose attack run`, /Nothing heals.*never returns/s, /potion|ball|PP/i],
  [
    'pokemon',
    { sight: 'met' },
    `${WALKS} choose attack run`,
    /only by walking.*stays/s,
    /never re/,
  ],
  [
    'pokemon',
    { battles: 'full', sight: 'met' },
    `${WALKS} choose use throw potion run`,
    /Potions heal.*"!".*Paralysis.*- Electric: ×2 on Flying, Water;.*×0 on Ground/s,
    /nothing heals|hits first|never returns/i,
  ],
  ['robotfindskitten', {}, `${STEPS} teleport`, /locked door.*"!"/s, /distance|░|in place/],
  [
    'robotfindskitten',
    { sight: 'visited', clues: true },
    `${STEPS} teleport`,
    /distance.*░/s,
    /cla/,
  ],
  ['robotfindskitten', { mode: 'classic', sight: 'visited' }, STEPS, /in place/, /door|key|tele|░/],
  ['subnautica', { goalDepth: 300 }, 'search merge', /300 m.*Glass = Quartz \+ Quartz\n/s, /biome/],
  ['subnautica', { biomes: true }, 'search merge', /- search Safe Shallows:/, /- search:/],
])('%s with %j is told its own rules and moves alone', (kind, options, verbs, told, untold) => {
  const text = briefingOf(builtInEngine(kind), options);
  expect(verbsIn(text).join(' ')).toBe(`${verbs} quit`);
  expect(text).toMatch(told);
  expect(text).not.toMatch(untold);
});

test('a diver is told of the book in play, and of no other', () => {
  const materials = [
    { name: 'Reed', type: 'raw', ingredients: [], boost: 0 },
    { name: 'Snorkel', type: 'unique', ingredients: ['Reed', 'Reed'], boost: 5 },
  ];
  const text = briefingOf(subnautica({ materials }), {});
  expect(text).toContain('- merge Reed + Reed:');
  expect(text).toContain('Raw materials: Reed\nRecipes:\n- Snorkel = Reed + Reed (+5 m)');
  expect(text).not.toContain('Quartz');
});

describe('stats', () => {
  test('show for the party in full battles, and never for a wild Pokémon', () => {
    const engine = builtInEngine('pokemon');
    const game = table(engine, { options: { battles: 'full', starter: 'Pikachu' } });
    while (!game.scene.view.battle) game.play(game.rules.hint(game.snapshot).move);
    const { party, ...rest } = game.scene.view;
    // As @smogon/calc has them for level 25.
    const stats = { attack: 40, defense: 32, specialAttack: 37, specialDefense: 37, speed: 57 };
    expect(party[0].stats).toEqual(stats);
    expect(JSON.stringify(rest)).not.toContain('stats');
    expect(engine.render({ view: game.scene.view, playerName: 'Ash' })).toContain(
      'Attack 40, Defense 32, Sp. Atk 37, Sp. Def 37, Speed 57',
    );
  });

  test('show in a duel for one’s own side alone', () => {
    const setup = { playerName: 'A', seed: 'a', options: {}, maxTurns: 100, seats: 2 };
    const { rules, snapshot } = GameRules.start(builtInEngine('duel'), setup);
    const battling = ['pick 1', 'pick 2', 'pick 3'].reduce(
      (at, move) => rules.play(rules.play(at, move, 1).snapshot, move, 2).snapshot,
      snapshot,
    );
    const shown = (seat) =>
      rules.observe(battling, seat).view.sides.map(({ team }) => team.map((one) => 'stats' in one));
    expect(shown(1)).toEqual([[true, true, true], [false]]);
    expect(shown(2)).toEqual([[false], [true, true, true]]);
    expect(shown(undefined)).toEqual([[false], [false]]);
  });
});

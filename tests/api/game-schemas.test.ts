import { parseOptions } from '../../src/cli/flags';
import { checkGame } from '../../src/testing';
import { startParlor } from '../support/parlor';
import { mirrors } from '../support/schemas';
import { expectSchema } from '../support/spec';

const [zod] = mirrors;
const DEFAULTS = { zod: { size: 3, rate: 1, lives: 5, colour: 'red' }, typebox: { side: 'a' } };

/** The kind, the options that are sent, and what the game gets, where that differs. */
const TAKEN = [
  ['zod', {}],
  ['zod', { rate: 0.3, code: 'a-b.c', at: [1, 'a'] }],
  ['zod', { rate: 123456789.7 }],
  ['zod', { lives: null, motto: null }],
  ['zod', { size: null, code: null }, {}],
  ['zod', { shape: { is: 'ring' } }, { shape: { is: 'ring', radius: 1 } }],
  ['zod', { shape: { is: 'dot' } }],
  ['zod', { trees: { oak: { limbs: [{}] } } }, { trees: { oak: { age: 0, limbs: [{ age: 0 }] } } }],
  ['typebox', { at: [1, { x: 1 }], none: [], to: { x: 2 }, counts: { a: 1 }, ones: [1, 1] }],
  ['typebox', { side: 'b', list: { next: { next: {} } } }],
  ['typebox', { box: { wide: 1, high: 2 } }],
  ['oas', { rate: 0.1 }],
  ['oas', { rate: null }],
];

const REFUSED = [
  ['zod', { rate: 0.35 }, 'zod.rate must be a number above 0 and divisible by 0.1.'],
  ['zod', { rate: 0 }, 'zod.rate must be a number above 0'],
  ['zod', { colour: 'gren' }, 'the nearest to "gren" is green'],
  ['zod', { code: 'a b' }, 'zod.code must be a text that matches'],
  ['zod', { at: ['a', 1] }, 'zod.at[0] must be a whole number.'],
  ['zod', { at: [1, 'a', 2] }, 'zod.at must be a list of 2 items.'],
  ['zod', { shape: { is: 'dot', radius: 1 } }, 'zod.shape must be'],
  ['zod', { trees: { birch: {} } }, 'The name of "zod.trees.birch" must be'],
  ['zod', { trees: { oak: { limbs: [{ age: 'old' }] } } }, 'zod.trees.oak.limbs[0].age must be'],
  ['zod', { szie: 2 }, 'the nearest is size'],
  ['typebox', { side: 'c' }, 'typebox.side must be "a", or "b".'],
  ['typebox', { to: {} }, 'typebox.to.x is missing'],
  ['typebox', { none: [1] }, 'typebox.none[0] must be left out.'],
  ['typebox', { counts: { a: 'x' } }, 'typebox.counts.a must be a number.'],
  ['typebox', { ones: [1, 2] }, 'typebox.ones must be'],
  ['typebox', { list: { next: { next: 1 } } }, 'typebox.list.next.next must be'],
  ['typebox', { box: { wide: 0, high: 2 } }, 'typebox.box.wide must be'],
  ['typebox', { frm: {} }, 'the nearest is from'],
  ['oas', { rate: 0 }, 'oas.rate must be a number above 0'],
];

test('options are checked as they were written, and the spec allows all that is taken', async () => {
  const parlor = await startParlor({ games: mirrors });
  for (const [kind, sent, got = sent] of TAKEN) {
    const game = await parlor.newGame({ kind, [kind]: sent });
    const whole = { ...DEFAULTS[kind], ...got };
    expect(game[kind]).toEqual(whole);
    if (!Object.values(sent).includes(null)) expectSchema('NewGame', { kind, [kind]: sent });

    await parlor.play(game, 'go');
    const { body: replay } = await parlor.get(`/v1/games/${game.id}/replay`).expect(200);
    expect((await parlor.post('/v1/replays', replay).expect(201)).body[kind]).toEqual(whole);
  }
  for (const [kind, sent, words] of REFUSED) {
    const { body } = await parlor.post('/v1/games', { kind, [kind]: sent }).expect(400);
    expect(body.detail).toContain(words);
  }

  const twice = await parlor.post('/v1/games', { kind: 'oas', oas: { size: 1, rate: 0 } });
  expect(twice.body.errors.map(({ field }) => field)).toEqual(['oas.size', 'oas.rate']);
  const astray = await parlor.post('/v1/games', { kind: 'zod', size: 2 });
  expect(astray.body.detail).toContain('size belongs inside "zod"');

  const { ZodOptions } = (await parlor.get('/openapi.json')).body.components.schemas;
  expect(ZodOptions.properties).toMatchObject({
    rate: { minimum: 0, exclusiveMinimum: true },
    lives: { type: 'integer', nullable: true },
    colour: { enum: ['red', 'green'], description: 'Of the board. The default is red.' },
    at: { items: { anyOf: [{ type: 'integer' }, { type: 'string' }] }, maxItems: 2 },
  });
});

test('checkGame holds a view to such a schema', () => {
  expect(checkGame(zod, { playouts: 1 }).turns).toBe(1);
  const view = ({ state }) => ({ ...state, at: [1, 1] });
  expect(() => checkGame({ ...zod, view })).toThrow('view.at[1] must be a text.');
});

test('--option reads a value by such a schema', () => {
  const typed = { motto: '12', lives: 'null', at: '[1,"a"]' };
  expect(parseOptions(typed, zod.options)).toEqual({ motto: '12', lives: null, at: [1, 'a'] });
});

import { range } from '../../src/common/lists';
import { refuse } from '../../src/engines/kit';
import { Random } from '../../src/engines/kit/random';
import { checkGame } from '../../src/testing';
import { table } from '../support/engines';
import { guess, lighthouse } from '../support/games';

describe('random', () => {
  test('gives the draws that stored games depend on', () => {
    const random = Random.seeded('pinned', 'guess/0');
    expect(range(10).map(() => random.between(1, 100))).toEqual([
      87, 91, 14, 59, 63, 62, 49, 36, 37, 57,
    ]);
  });

  test('is even, and follows from the seed and turn alone', () => {
    const die = {
      ...guess,
      play: ({ state, random }) => ({
        state,
        events: [{ type: 'rolled', message: `${random.between(1, 6)}` }],
      }),
    };
    const rolls = (seed, move) => {
      const game = table(die, { seed });
      return range(1200).map(() => game.play(move)[0].message);
    };
    const first = rolls('a', '1');
    expect(rolls('a', '2')).toEqual(first);
    expect(rolls('b', '1')).not.toEqual(first);
    for (const face of '123456') {
      expect(Math.abs(first.filter((roll) => roll === face).length - 200)).toBeLessThan(45);
    }
  });

  test('refuses an empty range', () => {
    expect(() => Random.seeded('a', 'b').pick([])).toThrow('between 0 and -1');
  });
});

describe('checkGame', () => {
  test.each([guess, lighthouse])('passes $name', (game) => {
    expect(checkGame(game, { playouts: 3 }).turns).toBeGreaterThan(5);
  });

  test.each([
    [
      'two different games',
      { start: () => ({ state: { secret: Math.random(), low: 1, high: 9 } }) },
    ],
    ['JSON cannot hold', { view: ({ state }) => ({ ...state, since: new Date(0) }) }],
    [
      'view: it changed what it was given',
      { view: ({ state }) => Object.assign(state, { seen: true }) },
    ],
    ['play: it changed', { play: (turn) => (turn.state.high--, guess.play(turn)) }],
    ['"0" is listed, but refused', { legalMoves: () => ['0'] }],
    [
      'play keeps this move as "#',
      { play: (turn) => ({ ...guess.play(turn), move: `#${turn.move}` }) },
    ],
    ['legalMoves is empty', { legalMoves: () => [] }],
    ['the hint "x"', { hint: () => ({ move: 'x', reason: 'Why not?' }) }],
    ['render must give a text', { render: () => 7 }],
    ['view.low must be', { schemas: { view: { properties: { low: { type: 'string' } } } } }],
    ['is not in schemas.events', { schemas: { events: {} } }],
    ['is not in refusals', { refusals: ['other'] }],
    ['start refuses max', { start: () => refuse('max', 'No.') }],
  ])('finds: %s', (words, change) => {
    expect(() => checkGame({ ...guess, ...change })).toThrow(words);
  });

  test('gives the seed and moves that show a fault', () => {
    const play = (turn) => (turn.turn === 3 ? turn.state.no.such : guess.play(turn));
    let report;
    try {
      checkGame({ ...guess, play });
    } catch ({ message }) {
      report = message;
    }
    const [, seed, moves] = /seed: (.*)\n.*\n *moves: (.*)/.exec(report);
    const game = table({ ...guess, play }, { seed });
    const [first, second, third] = JSON.parse(moves);
    for (const move of [first, second]) game.play(move);
    expect(() => game.play(third)).toThrow('failed in play');
  });
});

import { Random } from '../../src/engines/kit/random';
import { GameRules } from '../../src/engines/kit/rules';
import { checkGame } from '../../src/testing';
import { table } from '../support/engines';
import { builtInEngine, kindNames, kinds, variants } from '../support/kinds';
import { sweep } from '../support/sweeps';

const SEEDS = sweep(['a', 'b'], ['a', 'b', 'c']);
const LONGEST = sweep(150, 400);

const NONSENSE = ['', ' ', 'dance', 'constructor', '__proto__', '0', 'merge', 'choose 0', 'quit 1'];
const GUIDED = kindNames.flatMap((name) =>
  builtInEngine(name).moves.flatMap(({ move, aliases }) => [move, ...aliases]),
);

const viaJson = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** A game of hints and random moves. Every position is frozen, so a change to one throws. */
function playOut(engine, seed, options) {
  const random = Random.seeded(seed, 'player');
  const { rules, snapshot: opening } = table(engine, { seed, options: freeze(options) });
  freeze(rules.terms);
  const positions = [freeze(opening)];
  const moves = [];
  for (let at = opening; at.status === 'playing' && at.turn < LONGEST; at = positions.at(-1)) {
    const isGuided = random.between(0, 2) > 0;
    moves.push(isGuided ? rules.hint(at).move : random.pick(rules.observe(at).legalMoves));
    positions.push(freeze(rules.play(at, moves.at(-1)).snapshot));
  }
  return { seed, rules, positions, moves };
}

test.each(kinds.names)('%s passes the check that any game can be given', (name) => {
  expect(
    checkGame(builtInEngine(name), { playouts: 2, maxTurns: sweep(25, 100) }).turns,
  ).toBeGreaterThan(20);
});

describe.each(variants)('$title', ({ kind, options }) => {
  const engine = builtInEngine(kind);
  const games = SEEDS.map((seed) => playOut(engine, seed, options));
  const samples = games.flatMap(({ rules, positions }) =>
    positions
      .filter(({ turn, status }) => turn % 5 === 0 && status === 'playing')
      .map((at) => ({ rules, at, ...rules.observe(at) })),
  );

  test('gives the same game for the same setup and moves, and another for another seed', () => {
    for (const { seed, positions, moves } of games) {
      const again = table(builtInEngine(kind), { seed, options });
      expect([again.snapshot, ...moves.map((move) => again.play(move) && again.snapshot)]).toEqual(
        positions,
      );
    }
    expect(new Set(games.map(({ positions }) => JSON.stringify(positions))).size).toBe(
      SEEDS.length,
    );
  });

  test('starts the same from the options that it filled in', () => {
    const first = table(engine, { options });
    const second = table(engine, { options: viaJson(first.options) });
    expect([second.rules.terms, second.snapshot]).toEqual([first.rules.terms, first.snapshot]);
  });

  test('plays the same when stored as JSON between moves', () => {
    for (const { rules, positions, moves } of games) {
      moves.forEach((move, turn) => {
        const loaded = new GameRules(engine, viaJson(rules.terms));
        const before = viaJson(positions[turn]);
        expect(loaded.play(before, move)).toEqual({ move, snapshot: positions[turn + 1] });
        expect(JSON.stringify(loaded.observe(before))).toBe(
          JSON.stringify(rules.observe(positions[turn])),
        );
      });
    }
  });

  test('accepts every listed move, in any case and spacing, for one turn and some event', () => {
    for (const { rules, at, legalMoves } of samples) {
      expect(new Set(legalMoves).size).toBe(legalMoves.length);
      expect(legalMoves).not.toContain('quit');
      expect(legalMoves).toContain(rules.hint(at).move);
      for (const move of legalMoves) {
        const played = rules.play(at, ` ${move.toUpperCase().replaceAll(' ', '  ')} `);
        expect(played).toMatchObject({ move, snapshot: { turn: at.turn + 1 } });
        expect(played.snapshot.events[0].message).toMatch(/\S/);
      }
    }
  });

  test('refuses every other move with a reason, and changes nothing', () => {
    const everLegal = samples.flatMap(({ legalMoves }) => legalMoves);
    const candidates = [...new Set([...NONSENSE, ...GUIDED, ...everLegal])];
    for (const { rules, at, legalMoves } of samples) {
      const before = rules.play(at, legalMoves[0]);
      const isInOrder = ({ move, code, detail }) =>
        code ? /^[a-z-]+$/.test(code) && detail : [...legalMoves, 'quit'].includes(move);
      expect(candidates.filter((move) => !isInOrder(rules.play(at, move)))).toEqual([]);
      expect(rules.play(at, legalMoves[0])).toEqual(before);
    }
  });

  test('shows a view with no null in it, which renders and can be quit', () => {
    for (const { rules, at, view, prompt } of samples) {
      JSON.stringify([view, at.events], (_key, value) => {
        if (value === null || Number.isNaN(value)) throw new Error(`${value} at turn ${at.turn}`);
        return value;
      });
      expect(`${engine.render({ view, playerName: 'Tester' })}\n${prompt}`).not.toMatch(
        /undefined|\n\n.*$/,
      );
      expect(rules.play(at, 'quit').snapshot).toMatchObject({ status: 'ended', state: at.state });
    }
  });

  test('comes to an end by hints, and then has no moves', () => {
    const game = table(engine, { options });
    const end = game.playOut();
    expect(end.endReason).not.toBe('turn-limit');
    expect(game.scene.legalMoves).toEqual([]);
    expect(GUIDED.filter((move) => game.play(move).code !== 'game-over')).toEqual([]);
  });
});

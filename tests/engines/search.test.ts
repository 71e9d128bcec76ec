import { range } from '../../src/common/lists';
import { duel } from '../../src/engines/duel';
import { Random } from '../../src/engines/kit/random';
import { GameRules } from '../../src/engines/kit/rules';
import { searchFor } from '../../src/engines/search';
import { guess } from '../support/games';

const [chess, connectFour, tricks] = ['chess', 'connect-four', 'tricks'].map((name) =>
  require(`../../docs/examples/games/${name}.js`),
);

const SEEDS = ['a', 'b', 'c'];
/** Too little work to find anything by itself. */
const IDLE = { scale: 0.001, playoutTurns: 0 };

function after(game, moves = [], { seed = 'a', seats = game.seats?.min, maxTurns = 10_000 } = {}) {
  const { rules, snapshot } = GameRules.start(game, {
    playerName: 'Ann',
    seed,
    maxTurns,
    options: {},
    seats,
  });
  const play = (at, move) => rules.play(at, move, seats && rules.activeSeats(at)[0]).snapshot;
  return { rules, at: moves.reduce(play, snapshot) };
}

function best({ rules, at }, seat = rules.terms.seats && rules.activeSeats(at)[0]) {
  const search = searchFor(rules, at, seat, 1);
  Array.from(search.steps());
  return search.best;
}

const choices = (game, moves, setup?) =>
  new Set(SEEDS.map((seed) => best(after(game, moves, { seed, ...setup })).move));

/** A game with no secrets, whose seats take turns. */
const openGame = (seats, state, moves, play, more = {}) => ({
  name: 'open',
  seats: { min: seats, max: seats },
  start: () => ({ state: { turn: 0, ...state } }),
  activeSeats: ({ state }) => [1 + (state.turn % seats)],
  play(turn) {
    const { ending, sealed, ...changes } = play(turn);
    return { state: { ...turn.state, ...changes, turn: turn.turn }, ending, sealed };
  },
  view: ({ state }) => state,
  legalMoves: () => moves,
  sampleState: ({ view }) => ({ state: view }),
  ...more,
});

test.each([
  ['wins', connectFour, '1 2 1 2 1 2', '1'],
  ['blocks', connectFour, '1 2 1 2 1', '1'],
  ['mates', chess, 'f3 e5 g4', 'd8h4'],
])('it %s in one, however little it searches', (_, game, moves, move) => {
  expect(best(after({ ...game, search: IDLE }, moves.split(' '))).move).toBe(move);
});

test('it sees a threat that takes two moves', () => {
  const game = { ...connectFour, search: { scale: 8 } };
  expect(['2', '5']).toContain(best(after(game, ['3', '3', '4'])).move);
});

describe('its choice, and all that it imagines, stay the same with another', () => {
  function imagined(game, position) {
    const states = [];
    const play = (turn) => (states.push(JSON.stringify(turn.state)), game.play(turn));
    const rules = new GameRules({ ...game, play, search: { scale: 0.05 } }, position.rules.terms);
    return [best({ ...position, rules }), states];
  }

  test('deal of the hidden hands', () => {
    const { rules, at } = after(tricks);
    const [own, ...others] = at.state.hands;
    const swapped = { ...at, state: { ...at.state, hands: [own, ...others.toReversed()] } };
    expect(imagined(tricks, { rules, at: swapped })).toEqual(imagined(tricks, { rules, at }));
  });

  test('sealed move and reserve in a duel', () => {
    const picks = (third) => ['pick 1', 'pick 2', third, 'pick 1', 'pick 2', 'pick 3'];
    const one = after(duel, [...picks('pick 3'), 'use 1']);
    const other = after(duel, [...picks('pick 6'), 'choose 2']);
    expect(imagined(duel, other)).toEqual(imagined(duel, one));
  });
});

test("it takes the better odds, and cannot foresee the game's own luck", () => {
  const odds = { long: 0.2, short: 0.7 };
  const bet = openGame(2, {}, ['long', 'short'], ({ move, random }) => ({
    ending: { winners: [random.chance(odds[move]) ? 1 : 2] },
  }));
  const isLucky = (seed) => Random.seeded(seed, 'open/1').chance(odds.long);
  const lucky = range(40).map(String).filter(isLucky).slice(0, 3);
  expect(lucky.map((seed) => best(after(bet, [], { seed })).move)).toEqual(Array(3).fill('short'));
});

describe('it uses what it will see of chance', () => {
  const BOXES = ['1', '2', '3', '4', '5', '6'];
  /** To look shows where the prize is, so whoever then chooses a box is sure to win. */
  const prize = (chooser, hide, more = {}) => {
    const play = ({ state, move, seat, random }) => {
      if (move === 'look') return { shown: hide(state, random) };
      return {
        ending: { winners: move === 'draw' ? [] : [move === state.shown ? seat : 3 - seat] },
      };
    };
    return openGame(2, {}, [], play, {
      activeSeats: ({ state }) => [state.shown ? chooser : 1],
      view: ({ state }) => ({ shown: state.shown }),
      legalMoves: ({ view }) => (view.shown ? BOXES : ['draw', 'look']),
      // A quarter of the work of level 2.
      search: { scale: 2 },
      ...more,
    });
  };
  const byLuck = (_, random) => random.pick(BOXES);
  const sampleState = ({ random }) => ({ state: { hidden: random.pick(BOXES) } });

  function looksIn30(game) {
    const moves = range(30).map((seed) => {
      const { rules, at } = after(game, [], { seed: String(seed) });
      const search = searchFor(rules, at, 1, 1);
      Array.from(search.steps());
      return search.best.move;
    });
    return moves.filter((move) => move === 'look').length;
  }

  test('where it is drawn in plain view', () => {
    expect(looksIn30(prize(1, byLuck))).toBeGreaterThanOrEqual(28);
  });

  test('where it was hidden, and is then shown', () => {
    expect(looksIn30(prize(1, ({ hidden }) => hidden, { sampleState }))).toBeGreaterThanOrEqual(28);
  });

  test('and expects an opponent to use it too', () => {
    expect(looksIn30(prize(2, byLuck))).toBeLessThanOrEqual(2);
  });
});

test('it does not expect a sealed move to be answered', () => {
  // To hide wins three times in four, unless the seeker could see where.
  const places = ['1', '2', '3', '4'];
  const play = ({ state, move, seat }) => {
    if (seat === 2) return { ending: { winners: [move === state.hidden ? 2 : 1] } };
    return move === 'draw' ? { ending: { winners: [] } } : { hidden: move, sealed: true };
  };
  const legalMoves = ({ seat }) => (seat === 1 ? ['draw', ...places] : places);
  expect(choices(openGame(2, {}, [], play, { legalMoves }), [])).not.toContain('draw');
});

test('it plays for its score among eight, one of whom has left', () => {
  const play = ({ state, move, seat }) => {
    const scores = state.scores.with(seat - 1, Number(move));
    return { scores, ending: seat === 8 ? { scores } : undefined };
  };
  const game = openGame(8, { scores: Array(8).fill(0) }, ['1', '2', '3'], play, {
    activeSeats: ({ state }) => range(8).flatMap((index) => (state.scores[index] ? [] : index + 1)),
    leave: ({ state }) => ({ state }),
  });
  const { rules, at } = after(game);
  expect(best({ rules, at: rules.leave(at, [1], 'quit') }).move).toBe('3');
});

test('it plays for its team, at a cost to its own score', () => {
  const SCORES = { keep: [3, 2, 0, 2], give: [1, 2, 5, 2] };
  const play = ({ state, move, seat }) =>
    seat === 1
      ? { scores: SCORES[move] }
      : { ending: seat === 4 ? { scores: state.scores } : undefined };
  const alone = openGame(4, {}, ['keep', 'give'], play);
  expect(choices(alone, [])).toEqual(new Set(['keep']));
  expect(
    choices(
      {
        ...alone,
        teams: () => [
          [1, 3],
          [2, 4],
        ],
      },
      [],
    ),
  ).toEqual(new Set(['give']));
});

test('it compares samples of an open move, with their defaults, and expects them in reply', () => {
  // The second bid wins if it is higher, and no bid is above 3.
  const play = ({ state, seat, args: { bid, times } }) =>
    seat === 1 ? { bid: bid * times } : { ending: { winners: [bid > state.bid ? 2 : 1] } };
  const args = { properties: { bid: { type: 'integer' }, times: { default: 1 } } };
  const game = openGame(2, {}, [], play, {
    openMoves: () => [{ move: 'bid', args }],
    sampleMove: ({ random }) => ({ move: 'bid', args: { bid: random.between(1, 3) } }),
  });
  expect(choices(game, [])).toEqual(new Set(['bid {"bid":3,"times":1}']));
});

test('it goes by progress in a game too long to play out', () => {
  const play = ({ state, move, seat }) => ({
    gone: state.gone.with(seat - 1, state.gone[seat - 1] + Number(move)),
  });
  const progress = ({ view, seat }) => view.gone[seat - 1];
  const race = openGame(2, { gone: [0, 0] }, ['0', '1', '10'], play, {
    progress,
    search: { playoutTurns: 4 },
  });
  expect(choices(race, [])).toEqual(new Set(['10']));
});

test('it plays a game for one', () => {
  const sampleState = ({ view, random }) => ({
    state: { ...view, secret: random.between(view.low, view.high) },
  });
  const { rules, at } = after({ ...guess, sampleState }, [], { maxTurns: 2 });
  const state = { low: 1, high: 3, secret: 1 };
  expect(best({ rules, at: { ...at, state } }).move).toBe('2');
});

test('a sampled state in which a listed move is refused is the fault of the game', () => {
  const sampleState = ({ view }) => ({ state: { ...view, grid: '' } });
  expect(() => best(after({ ...connectFour, sampleState }))).toThrow(
    /connect-four failed in play: in a sampled state/,
  );
});

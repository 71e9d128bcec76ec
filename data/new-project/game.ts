import { defineGame, refuse } from 'parlor-server/game';

// A dice game to start from. Run `npm run dev`, change a rule, and save.
export default defineGame({
  name: 'my-game',
  title: 'My Game',
  rules:
    'Roll the die as often as you dare, and each roll adds to the pot. Hold to add the pot to your ' +
    'score. A 1 loses the pot and ends your turn. The first to reach the goal wins.',
  seats: { min: 2, max: 4 },
  options: {
    type: 'object',
    properties: {
      goal: {
        type: 'integer',
        minimum: 1,
        maximum: 200,
        default: 30,
        description: 'The score that wins.',
      },
    },
  },

  start: ({ seats }) => ({ state: { scores: Array<number>(seats).fill(0), pot: 0, next: 1 } }),
  activeSeats: ({ state }) => [state.next],

  // Return a new state, and take all luck from `random`, so that a seed and moves give one game.
  play({ state, move, seat, options, random }) {
    const passed = { ...state, pot: 0, next: (seat % state.scores.length) + 1 };
    if (move === 'roll') {
      const die = random.between(1, 6);
      return {
        state: die === 1 ? passed : { ...state, pot: state.pot + die },
        events: [{ type: 'rolled', message: `Seat ${seat} rolls a ${die}.` }],
      };
    }
    if (move !== 'hold') return refuse('unknown-move', 'Choose roll or hold.');
    if (state.pot === 0) return refuse('empty-pot', 'Roll at least once before you hold.');
    const scores = state.scores.with(seat - 1, state.scores[seat - 1] + state.pot);
    return {
      state: { ...passed, scores },
      events: [{ type: 'held', message: `Seat ${seat} holds ${state.pot}.` }],
      ending: scores[seat - 1] >= options.goal ? { scores } : undefined,
    };
  },

  // What a player may know. Leave any secret out of it, and it never reaches their browser.
  view: ({ state, options }) => ({ scores: state.scores, pot: state.pot, goal: options.goal }),
  legalMoves: ({ view }) => (view.pot > 0 ? ['roll', 'hold'] : ['roll']),
  render: ({ view, names }) =>
    [
      ...view.scores.map((score, index) => `${names[index]}: ${score} of ${view.goal}`),
      `Pot: ${view.pot}`,
    ].join('\n'),

  // The bot plays the hint. Without one, it moves at random.
  hint: ({ view }) =>
    view.pot < 12
      ? { move: 'roll', reason: 'There is little to lose.' }
      : { move: 'hold', reason: 'The pot is worth keeping.' },
});

import { refuse } from '../../src/engines/kit';

const text = { type: 'string' };
const FORMS = {
  say: { required: ['text'], properties: { text } },
  bid: {
    required: ['suit', 'level'],
    properties: {
      suit: { enum: ['Clubs', 'No trumps'] },
      level: { type: 'integer', minimum: 1, maximum: 7 },
      isDoubled: { type: 'boolean', default: false },
    },
  },
  draw: { required: ['points'], properties: { points: { type: 'array', items: text } } },
};

/** One player fills in forms, and the view is what `play` was last given. */
export const forms = {
  name: 'forms',
  title: 'Forms',
  rules: 'Say, bid or draw, and then stop.',
  start: () => ({ state: {} }),
  play: ({ move, args }) =>
    args.text === 'no'
      ? refuse('rude', 'Say something else.')
      : {
          state: { move, args },
          events: [{ type: 'said', message: `Said: ${args.text}` }],
          ending: move === 'stop' ? { status: 'won' } : undefined,
        },
  view: ({ state }) => state,
  legalMoves: ({ view }) => (view.move ? ['stop', 'say nothing'] : []),
  openMoves: ({ view }) =>
    Object.entries(FORMS)
      .filter(([move]) => move !== 'draw' || view.move)
      .map(([move, args]) => ({ move, args: { type: 'object', ...args } })),
  sampleMove: ({ random }) => ({
    move: 'bid',
    args: { level: random.between(1, 7), suit: 'Clubs' },
  }),
  render: ({ view }) => view.args?.text ?? '',
};

/** Every seat seals a number at once, and that is its score. Seats 1 and 2 are a team. */
export const pledges = {
  name: 'pledges',
  title: 'Pledges',
  rules: 'Pledge in secret, once in each round.',
  seats: { min: 2, max: 6 },
  options: { type: 'object', properties: { rounds: { type: 'integer', default: 1 } } },
  teams: ({ seats }) =>
    seats === 2
      ? undefined
      : [
          [1, 2],
          [3, 4],
          [5, 6],
        ]
          .map((team) => team.filter((seat) => seat <= seats))
          .filter((team) => team.length > 0),
  start: ({ seats }) => ({ state: { round: 1, made: Array(seats).fill(null), gone: [] } }),
  activeSeats: ({ state }) => dueIn(state),
  play: ({ state, options, seat, args }) => ({
    ...settled({ ...state, made: state.made.with(seat - 1, args.amount) }, options),
    sealed: true,
  }),
  view: ({ state, seat }) => ({ round: state.round, own: state.made[seat - 1] }),
  legalMoves: () => [],
  openMoves: () => [
    { move: 'pledge', args: { properties: { amount: { type: 'integer', default: 0 } } } },
  ],
  sampleMove: ({ random }) => ({ move: 'pledge', args: { amount: random.between(0, 3) } }),
  render: ({ view }) => `Round ${view.round}`,
};

/** The same, but it goes on without a seat that leaves. */
export const lastingPledges = {
  ...pledges,
  name: 'lasting',
  leave: ({ state, options, seat }) => settled({ ...state, gone: [...state.gone, seat] }, options),
};

const dueIn = ({ made, gone }) =>
  made.flatMap((amount, index) => (amount === null && !gone.includes(index + 1) ? index + 1 : []));

function settled(state, { rounds }) {
  if (dueIn(state).length > 0) return { state };
  if (state.round === rounds) return { state, ending: { scores: state.made.map(Number) } };
  return { state: { ...state, round: state.round + 1, made: state.made.map(() => null) } };
}

import { refuse } from '../../src/engines/kit';

function passOn(state, waiting) {
  return {
    state: { ...state, waiting },
    ending: waiting.length ? undefined : { scores: state.claims },
  };
}

/** Each seat in turn passes or claims a score. It goes on without a seat that leaves. */
export const claims = {
  name: 'claims',
  title: 'Claims',
  rules: 'Pass, or claim a score. The highest wins.',
  seats: { min: 2, max: 4 },
  options: {
    type: 'object',
    properties: { a: { type: 'integer', default: 1 }, b: { type: 'integer' } },
  },
  start: ({ seats, random }) => ({
    layout: Array.from({ length: seats }, () => random.between(1e8, 1e9)),
    state: {
      waiting: Array.from({ length: seats }, (_, index) => index + 1),
      claims: Array(seats).fill(0),
    },
    events: [{ type: 'dealt', message: 'You are first.', seenBy: [1] }],
  }),
  activeSeats: ({ state }) => state.waiting.slice(0, 1),
  play({ state, move, seat }) {
    const rest = state.waiting.slice(1);
    if (move === 'pass') return passOn(state, [...rest, seat]);
    if (!/^\d$/.test(move)) return refuse('unknown-move', 'Pass, or claim a digit.');
    return passOn({ ...state, claims: state.claims.with(seat - 1, Number(move)) }, rest);
  },
  leave: ({ state, seat }) =>
    passOn(
      state,
      state.waiting.filter((other) => other !== seat),
    ),
  view: ({ state, layout, seat }) => ({ claims: state.claims, secret: layout[seat - 1] }),
  legalMoves: () => ['2', '5'],
  render: ({ view, names }) =>
    names.map((name, index) => `${name}: ${view.claims[index]}`).join(', '),
};

/** Seat 1 moves once, and then the others take `gap` turns. */
export const relay = {
  name: 'relay',
  title: 'Relay',
  rules: 'Go.',
  seats: { min: 2, max: 2 },
  options: { type: 'object', properties: { gap: { type: 'integer', default: 1 } } },
  start: () => ({ state: 0 }),
  activeSeats: ({ state, options }) => [state % (options.gap + 1) === 0 ? 1 : 2],
  play: ({ state }) => ({ state: state + 1, events: [{ type: 'went', message: 'Gone.' }] }),
  view: () => ({}),
  legalMoves: () => ['go'],
  render: () => '',
};

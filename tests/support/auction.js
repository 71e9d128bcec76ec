const { defineGame, refuse } = require('parlor-server/game');

const unbid = ({ bids }) => bids.flatMap((bid, index) => (bid === null ? [index + 1] : []));

function withBid({ bids }, seat, bid) {
  const state = { bids: bids.with(seat - 1, bid) };
  return { state, ending: unbid(state).length === 0 ? { scores: state.bids } : undefined };
}

/** A game with seats whose result a test chooses. */
module.exports = defineGame({
  name: 'auction',
  title: 'Auction',
  rules: 'Everyone bids once, in any order. The highest bid wins.',
  seats: { min: 2, max: 4 },
  start: ({ seats }) => ({ state: { bids: Array(seats).fill(null) } }),
  activeSeats: ({ state }) => unbid(state),
  play: ({ state, seat, move }) =>
    /^\d+$/.test(move)
      ? withBid(state, seat, Number(move))
      : refuse('unknown-move', 'Bid a number.'),
  leave: ({ state, seat }) => withBid(state, seat, 0),
  view: ({ state }) => state,
  legalMoves: () => ['1', '2'],
  hint: () => ({ move: '2', reason: 'It is higher.' }),
  render: ({ view }) => view.bids.join(' '),
});

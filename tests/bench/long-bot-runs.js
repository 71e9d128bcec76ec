const { defineGame } = require('parlor-server/game');

const BOT_MOVES = 2500;

/** Each move of seat 1 is followed by a long run of the bots', as when a person is knocked out. */
module.exports = defineGame({
  name: 'knockout',
  title: 'Knockout',
  rules: 'Pass.',
  seats: { min: 3, max: 3 },
  start: () => ({ state: { passes: 0 } }),
  activeSeats: ({ state: { passes } }) => [passes % (BOT_MOVES + 1) === 0 ? 1 : 2 + (passes % 2)],
  play: ({ state: { passes }, seat }) => ({
    state: { passes: passes + 1 },
    events: [{ type: 'passed', message: `Seat ${seat} passes, as ${passes} have done before it.` }],
  }),
  view: ({ state }) => state,
  legalMoves: () => ['pass'],
  render: ({ view }) => `${view.passes} passes`,
});

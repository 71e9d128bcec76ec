const { defineGame, refuse } = require('parlor-server/game');

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const CELLS = [...'012345678'];

module.exports = defineGame({
  name: 'noughts',
  title: 'Noughts and crosses',
  rules: 'Three in a line win.',
  seats: { min: 2, max: 2 },
  start: () => ({ state: { grid: '.........', next: 1 } }),
  activeSeats: ({ state }) => [state.next],
  play({ state, move, seat }) {
    if (!CELLS.includes(move) || state.grid[move] !== '.') return refuse('taken', 'Try another.');
    const mark = 'XO'[seat - 1];
    const grid = state.grid.slice(0, +move) + mark + state.grid.slice(+move + 1);
    const wins = LINES.some((line) => [...line].every((cell) => grid[cell] === mark));
    const ending = wins ? { winners: [seat] } : grid.includes('.') ? undefined : { winners: [] };
    return { state: { grid, next: 3 - seat }, ending };
  },
  view: ({ state }) => state,
  legalMoves: ({ view }) => CELLS.filter((cell) => view.grid[cell] === '.'),
  render: ({ view }) => view.grid.match(/.../g).join('\n'),
  sampleState: ({ view }) => ({ state: view }),
});

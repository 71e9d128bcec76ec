const { defineGame, refuse } = require('parlor-server/game');

const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'];
const COLOURS = { X: 'red', O: 'yellow' };

// The grid is one text, from the top left. A space ends each row, so that no line runs over an edge.
const EMPTY = '....... '.repeat(6);
const WIDTH = 8;
const PLACES = [...EMPTY].flatMap((disc, place) => (disc === '.' ? [place] : []));

const openColumns = (grid) => COLUMNS.filter((_, place) => grid[place] === '.');
const columnOf = (place) => COLUMNS[place % WIDTH];

function makesFour(grid, place) {
  const run = (by, from = place) => (grid[from + by] === grid[place] ? 1 + run(by, from + by) : 0);
  return [1, WIDTH - 1, WIDTH, WIDTH + 1].some((by) => run(by) + run(-by) >= 3);
}

module.exports = defineGame({
  name: 'connect-four',
  title: 'Connect Four',
  rules: 'Drop a disc into a column, from 1 to 7. Four in a line win. Seat 1 is X, in red.',
  seats: { min: 2, max: 2 },
  start: () => ({ state: { grid: EMPTY, next: 1 } }),
  activeSeats: ({ state }) => [state.next],

  play({ state, move, seat }) {
    let place = COLUMNS.indexOf(move);
    if (state.grid[place] !== '.') return refuse('no-room', 'Choose a column that has room.');
    while (state.grid[place + WIDTH] === '.') place += WIDTH;
    const grid = state.grid.slice(0, place) + 'XO'[seat - 1] + state.grid.slice(place + 1);
    const next = { grid, next: 3 - seat, last: place };
    const events = [{ type: 'dropped', seat, column: move }];
    if (makesFour(grid, place))
      return { state: next, events, ending: { winners: [seat], detail: 'Four in a line' } };
    return { state: next, events, ending: grid.includes('.') ? undefined : { winners: [] } };
  },

  describeEvent: ({ event: { seat, column }, names }) =>
    seat && `${names[seat - 1]} drops into column ${column}.`,

  view: ({ state }) => state,
  legalMoves: ({ view }) => openColumns(view.grid),
  render: ({ view }) => view.grid.replaceAll(' ', '\n') + COLUMNS.join(''),

  // Nothing is secret, so the view is all that the bot needs.
  sampleState: ({ view }) => ({ state: view }),

  board({ view: { grid, last } }) {
    const cells = PLACES.map((place) => {
      const colour = COLOURS[grid[place]];
      const label = `Column ${columnOf(place)}, row ${6 - Math.floor(place / WIDTH)}, ${colour ?? 'empty'}`;
      return { id: `c${place}`, text: colour ? '●' : '', label, colour, isMarked: place === last };
    });
    // Any empty cell of a column plays it.
    const empty = PLACES.filter((place) => grid[place] === '.');
    const moves = empty.map((place) => ({ move: columnOf(place), cells: [`c${place}`] }));
    return { areas: [{ label: 'Grid', style: 'squares', columns: 7, cells }], moves };
  },
});

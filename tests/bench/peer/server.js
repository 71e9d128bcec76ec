// boardgame.io with a grid walk. Each match is set up from the view of a real game of
// robotfindskitten, so that what a player is sent is as large as what Parlor sends. Its Connect Four
// runs the very rules that Parlor does.
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const example = require('../../../docs/examples/games/connect-four');

const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

function target({ grid, robot }, move) {
  const [dx, dy] = STEPS[move];
  const to = { x: robot.x + dx, y: robot.y + dy };
  return '%!'.includes(grid[to.y][to.x]) ? undefined : to;
}

const walk = {
  name: 'walk',
  disableUndo: true,
  setup: (_, view) => ({ ...view, grid: view.grid.map((row) => row.replace('#', ' ')), kitten: 0 }),
  moves: {
    step({ G }, move) {
      const to = target(G, move);
      if (!to) return INVALID_MOVE;
      G.robot = to;
    },
  },
  playerView({ G }) {
    const { kitten, ...view } = G;
    const { x, y } = G.robot;
    const grid = G.grid.with(y, `${G.grid[y].slice(0, x)}#${G.grid[y].slice(x + 1)}`);
    return { ...view, grid, legalMoves: Object.keys(STEPS).filter((move) => target(G, move)) };
  },
};

const connectFour = {
  name: 'connect-four',
  disableUndo: true,
  setup: () => example.start().state,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, move) {
      const { state, ending } = example.play({ state: G, move, seat: Number(playerID) + 1 });
      return state ? { ...state, ending } : INVALID_MOVE;
    },
  },
  endIf: ({ G }) => G.ending,
};

const server = Server({
  games: [walk, connectFour],
  origins: [],
});
// `run` has no way to choose the address, and this must not listen beyond loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready);
server
  .run(0)
  .then(({ appServer }) => console.error(`http://127.0.0.1:${appServer.address().port}`));

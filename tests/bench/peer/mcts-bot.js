// boardgame.io's MCTSBot, playing Connect Four by the very functions of Parlor's example.
process.env.NODE_ENV = 'production';
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');
const connectFour = require('../../../docs/examples/games/connect-four');

const gameFrom = (state) => ({
  disableUndo: true,
  setup: () => ({ state }),
  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: { first: () => state.next - 1, next: ({ ctx }) => 1 - ctx.playOrderPos },
  },
  moves: {
    drop({ G }, move) {
      const { state, ending } = connectFour.play({ state: G.state, move, seat: G.state.next });
      return { state, ending };
    },
  },
  endIf({ G: { ending } }) {
    if (ending) return ending.winners[0] ? { winner: `${ending.winners[0] - 1}` } : { draw: true };
  },
});

const enumerate = ({ state, ending }) =>
  ending
    ? []
    : connectFour.legalMoves({ view: state }).map((move) => ({ move: 'drop', args: [move] }));

/** It has no clock of its own, so it is stopped between two of its chunks of iterations. */
module.exports = async function mctsMove(state, isTimeUp) {
  const game = gameFrom(state);
  const iterationCallback = () => isTimeUp() && (bot.iterationCounter = Infinity);
  const bot = new MCTSBot({ game, enumerate, iterations: 1e9, iterationCallback });
  const { action, metadata } = await bot.play(
    InitializeGame({ game, numPlayers: 2 }),
    `${state.next - 1}`,
  );
  return { move: action.payload.args[0], iterations: metadata.visits };
};

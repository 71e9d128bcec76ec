import { example, words, workspace } from '../support/eval';
import { runParlor } from '../support/processes';

const files = {
  'loop.js': `const game = require(${JSON.stringify(example('games/connect-four.js'))});
    module.exports = { ...game, play(turn) { while (turn.turn === 3); return game.play(turn); } };`,
  'first.mjs': 'export default (game) => game.legalMoves[0];',
};
const STOPPED = 'The game connect-four failed in play: it did not return within 0.3 s';

test.each([
  ['check loop.js --hook-timeout 0.3', {}],
  ['eval connect-four --game loop.js --bot random --hook-timeout 0.3', {}],
  ['eval connect-four --game loop.js --bot first.mjs', { HOOK_TIMEOUT: '.3' }],
  ['eval connect-four --game loop.js --bot search:1', { HOOK_TIMEOUT: '0.3' }],
])('parlor %s stops an endless hook, and names it', async (command, env) => {
  const run = runParlor(words(command), { cwd: workspace(files).cwd, env });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringContaining(STOPPED)]);
});

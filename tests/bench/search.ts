import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Connection } from './connection';
import { inLanes } from './measure';
import { startParlor } from './servers';

// As they are built, since what tsx makes of them is slower.
const { duel } = require('../../dist/engines/duel');
const { Random } = require('../../dist/engines/kit/random');
const { GameRules } = require('../../dist/engines/kit/rules');
const { searchFor } = require('../../dist/engines/search');

const CONNECT_FOUR = 'docs/examples/games/connect-four.js';
const connectFour = require(`../../${CONNECT_FOUR}`);
const noughts = require('./noughts');

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const player = (choose) => ({ choose, moves: 0, ms: 0 });
const msEach = ({ ms, moves }) => ms / moves;

const level = (number) =>
  player((rules, at, seat) => {
    const search = searchFor(rules, at, seat, number);
    for (const steps = search.steps(); !steps.next().done;);
    return search.best.move;
  });

const hints = () => player((rules, at, seat) => rules.hint(at, seat).move);

const random = () =>
  player((rules, at, seat) =>
    Random.seeded(rules.terms.seed, `${at.turn}`).pick(rules.observe(at, seat).legalMoves),
  );

/** Each seed is played from each of `seats`, so that the luck of the deal cancels. */
async function match(definition, games, bot, opponent, seats = [1, 2]) {
  const row = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const [own, seed] = [seats[game % seats.length], `match-${Math.floor(game / seats.length)}`];
    const setup = { playerName: 'Bot', seed, maxTurns: 1000, options: {}, seats: 2 };
    const { rules, snapshot } = GameRules.start(definition, setup);
    let at = snapshot;
    while (at.status === 'playing') {
      const [seat] = rules.activeSeats(at);
      const [mover, start] = [seat === own ? bot : opponent, cpuMs()];
      const move = await mover.choose(rules, at, seat);
      mover.ms += cpuMs() - start;
      mover.moves++;
      at = rules.play(at, move, seat).snapshot;
    }
    row[at.winners.length === 0 ? 'drawn' : at.winners.includes(own) ? 'won' : 'lost']++;
  }
  return {
    ...row,
    'points, %': (100 * (row.won + row.drawn / 2)) / games,
    'CPU ms a move': Number(msEach(bot).toFixed(1)),
    "opponent's": Number(msEach(opponent).toFixed(1)),
  };
}

export async function searchPeer() {
  const mctsMove = require('./peer/mcts-bot');
  const bot = level(3);
  let iterations = 0;
  const peer = player(async (_, { state }) => {
    const end = cpuMs() + msEach(bot);
    const chosen = await mctsMove(state, () => cpuMs() >= end);
    iterations += chosen.iterations;
    return chosen.move;
  });
  console.table({ 'Connect Four, level 3 : MCTSBot': await match(connectFour, 100, bot, peer) });
  console.log(`MCTSBot made ${Math.round(iterations / peer.moves)} iterations a move`);
}

export async function searchLevels() {
  console.table({
    'Connect Four, level 1 : random': await match(connectFour, 100, level(1), random()),
    'Connect Four, level 2 : 1': await match(connectFour, 100, level(2), level(1)),
    'Connect Four, level 3 : 2': await match(connectFour, 100, level(3), level(2)),
    'noughts, level 2 second : random': await match(noughts, 200, level(2), random(), [2]),
  });
}

export async function searchDuel() {
  console.table({ 'duel, level 3 : hints': await match(duel, 100, level(3), hints()) });
}

/** Twenty players each make five moves against level 3, as quickly as they are answered. */
export async function searchLoad() {
  const { url } = await startParlor(undefined, { game: CONNECT_FOUR });
  const bystander = new Worker(join(__dirname, 'bystander.js'), { workerData: url });
  await once(bystander, 'message');

  const waits = [];
  await inLanes(async (lane) => {
    const connection = new Connection(url);
    const { token } = await connection.json('POST', '/v1/players', { name: `Player ${lane}` });
    const post = (path, body) => connection.json('POST', `/v1/games${path}`, body, token);
    let game = await post('', { kind: 'connect-four', botLevel: 3, seed: lane });
    while (game.status === 'playing' && game.turn < 10) {
      const sent = performance.now();
      game = await post(`/${game.id}/moves`, { move: game.legalMoves.at(-1) });
      waits.push(performance.now() - sent);
    }
  }, 20);

  bystander.postMessage('stop');
  const [longest] = await once(bystander, 'message');
  console.table({
    '20 games at level 3': {
      moves: waits.length,
      'their slowest, ms': Math.round(Math.max(...waits)),
      'others waited, ms': Math.round(longest),
    },
  });
}

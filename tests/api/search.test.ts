import { fakeClock } from '../support/clock';
import { startParlor } from '../support/parlor';
import { movesOf } from '../support/play';
import { fakeSlowness, idleGame } from '../support/searching';

const connectFour = require('../../docs/examples/games/connect-four.js');

const LEVEL_1 = { kind: 'connect-four', botLevel: 1 };

/** Gives a function that makes both clocks jump. */
function slowness() {
  const [date, pass] = [fakeClock(), fakeSlowness()];
  return (ms) => (date.skip(ms), pass(ms));
}

test('a level searches and repeats for a seed; no level plays as release 1.1 did', async () => {
  const parlor = await startParlor({ games: [connectFour] });
  const { body: kinds } = await parlor.get('/v1/kinds').expect(200);
  expect(kinds.items[0]).toMatchObject({ hasHints: true, hasBotLevels: true, hasBoard: true });

  async function stack(setup) {
    const { id } = await parlor.newGame({ seed: 4, ...setup });
    await parlor.post(`/v1/games/${id}/moves/batch`, { moves: ['1', '1', '1'] }).expect(200);
    return { id, moves: await movesOf(parlor, id) };
  }
  const [first, second] = [await stack(LEVEL_1), await stack(LEVEL_1)];
  expect(second.moves).toEqual(first.moves);
  expect(first.moves.filter((_, index) => index % 2 === 1)).toContain('1');

  const plain = await stack({ kind: 'connect-four' });
  expect(plain.moves.join('')).toBe('121316');
  await parlor
    .get(`/v1/games/${plain.id}/hint`)
    .expect(200, { move: '1', reason: 'It wins the game.' });
  await parlor.play(plain, '1');
  await parlor.get(`/v1/games/${plain.id}/hint`).expect(409);
});

test('a search stops at 5 s, and searching at 30 s a request, at no cost to any clock', async () => {
  const [pass, sampled] = [slowness(), []];
  const game = idleGame((turn) => (sampled.push(turn), pass(2600)), { search: { scale: 10 } });
  const parlor = await startParlor({ games: [game] });
  const { id } = await parlor.newGame({ kind: 'idle', botLevel: 3, moveSeconds: 20 });
  const batch = parlor.post(`/v1/games/${id}/moves/batch`, { moves: Array(5).fill('this') });
  const { body } = await batch.expect(200);
  expect(sampled).toEqual([1, 2, 4, 5, 7, 8].flatMap((turn) => [turn, turn]));
  expect(body.game.turn).toBe(15);
  expect(Date.parse(body.game.deadline) - Date.now()).toBeGreaterThan(19_000);
});

test('bots search for 200 turns of a request, and not at all once the last person has left', async () => {
  const sampled = new Set();
  const game = idleGame((turn) => sampled.add(turn), {
    activeSeats: ({ state }) => (state.turn % 300 === 0 ? [1, 2] : [2]),
    leave: ({ state }) => ({ state }),
  });
  const parlor = await startParlor({ games: [game] });
  const start = await parlor.newGame({ kind: 'idle', botLevel: 1, maxTurns: 400 });
  expect((await parlor.play(start, 'this')).turn).toBe(300);
  expect((await parlor.play(start, 'quit')).turn).toBe(400);
  expect([sampled.size, Math.max(...sampled)]).toEqual([199, 199]);
});

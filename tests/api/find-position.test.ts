import { findPosition } from '../../src/testing';
import { auction, bisect, guess } from '../support/games';
import { startParlor } from '../support/parlor';

const isWon = ({ status }) => status === 'won';

test('a win in each built-in game is one hinted move away', async () => {
  const parlor = await startParlor();
  const setups = [
    { kind: 'robotfindskitten', robotfindskitten: { roomsWide: 2, roomsHigh: 1 } },
    { kind: 'pokemon' },
    { kind: 'subnautica', subnautica: { goalDepth: 100 } },
    { kind: 'duel', opponents: ['invite'] },
  ];
  for (const setup of setups) {
    const replay = await findPosition(setup, isWon, { back: 1 });
    const { body: game } = await parlor.post('/v1/replays', replay).expect(201);
    expect(game.status).toBe('playing');
    const { body: hint } = await parlor.get(`/v1/games/${game.id}/hint`).expect(200);
    expect((await parlor.play(game, hint.move)).status).toBe('won');
  }
});

test('your own bot plays your own game, to a position in the middle', async () => {
  const bot = jest.fn(async (game) => ({ move: bisect(game) }));
  const isNarrow = ({ guess: { low, high } }) => high - low === 1;
  const replay = await findPosition({ kind: 'guess' }, isNarrow, { games: [guess], bot });
  expect(bot.mock.calls[0][0].rulesText).toContain(guess.rules);
  const parlor = await startParlor({ games: [guess] });
  const { body: game } = await parlor.post('/v1/replays', replay).expect(201);
  expect([game.status, isNarrow(game)]).toEqual(['playing', true]);
});

test('a game with seats and no hints is played at random, the same each time, and back counts your own moves', async () => {
  const find = (back) => findPosition({ kind: auction.name }, isWon, { games: [auction], back });
  const [whole, earlier] = [await find(0), await find(1)];
  const end = whole.movedBy.lastIndexOf(whole.seat);
  expect(earlier).toEqual({
    ...whole,
    moves: whole.moves.slice(0, end),
    movedBy: whole.movedBy.slice(0, end),
  });
});

test.each([
  [{ maxTurns: 3 }, { tries: 2 }, 'in 2 tries by hints and at random, of up to 3 turns'],
  [{}, { bot: () => 'dance' }, 'The move "dance" was refused at turn 0 of seed 1'],
  [{}, { back: -1 }, 'back must be a whole number'],
  [{ subnautica: { goal: 1 } }, {}, 'goalDepth'],
])('it says why it found nothing: %j, %j', (setup, options, words) =>
  expect(findPosition({ kind: 'subnautica', ...setup }, isWon, options)).rejects.toThrow(words),
);

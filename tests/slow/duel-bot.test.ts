import { range } from '../../src/common/lists';
import { playDuel } from '../support/duels';

const SEEDS = range(1000);
const winnersOf = (seed, players) => playDuel(`measure-${seed}`, players).end.winners;
const percent = (wins) => (100 * wins.length) / SEEDS.length;

test('the bot beats random play 85% of the time or more, from either seat', () => {
  const wins = SEEDS.filter((seed) =>
    winnersOf(seed, seed % 2 ? ['random', 'bot'] : ['bot', 'random']).includes(1 + (seed % 2)),
  );
  expect(percent(wins)).toBeGreaterThanOrEqual(85);
});

test('against itself, each seat wins 45 to 55%', () => {
  const results = SEEDS.map((seed) => winnersOf(seed, ['bot', 'bot']));
  for (const seat of [1, 2]) {
    const wins = results.filter((winners) => winners.includes(seat));
    expect(Math.abs(percent(wins) - 50)).toBeLessThanOrEqual(5);
  }
});

import { sum } from '../../src/common/lists';
import { Random } from '../../src/engines/kit/random';
import { oneTo } from '../support/dives';
import { startLeague } from '../support/leagues';

const PLAYERS = 20;
const GAMES_EACH = 30;
const ELO_APART = 50;

const chanceOfWin = (rank, other) => 1 / (1 + 10 ** (((rank - other) * ELO_APART) / 400));

/** Spearman's, between the ranks as given and their right order. */
const correlationOf = (ranks) =>
  1 - (6 * sum(ranks.map((rank, index) => (rank - 1 - index) ** 2))) / (PLAYERS ** 3 - PLAYERS);

// One game is played at a time, so that the seed alone decides who meets whom.
test.each(['a', 'b'])('a ladder finds the true order of its players, on seed %s', async (seed) => {
  const random = Random.seeded(seed, 'ladder');
  const { enrol, begin, board } = await startLeague({ rounds: GAMES_EACH });
  const ranks = random.shuffle(oneTo(PLAYERS));
  const clients = await enrol(...ranks.map(String));
  const players = clients.map((client, index) => ({ client, rank: ranks[index] }));

  for (let round = 0; round < GAMES_EACH; round++) {
    for (const queue = random.shuffle(players); queue.length > 0;) {
      const [one, other] = queue.splice(0, 2);
      const games = [await begin(one.client), await begin(other.client)];
      const isWon = random.chance(chanceOfWin(one.rank, other.rank));
      await (isWon ? other.client.play(games[1], 'quit') : one.client.play(games[0], 'quit'));
    }
  }
  const rows = await board();
  expect(rows.map(({ played }) => played)).toEqual(Array(PLAYERS).fill(GAMES_EACH));
  expect(correlationOf(rows.map(({ name }) => Number(name)))).toBeGreaterThanOrEqual(0.9);
});

import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { rate, rating } from 'openskill';
import { organise } from '../support/challenges';
import { afterThisTest } from '../support/cleanup';
import { clientOf } from '../support/client';
import { freshDatabase } from '../support/databases';
import { oneTo, times } from '../support/dives';
import { ROUND_ROBIN } from '../support/leagues';
import { unlessDisconnected } from '../support/load';
import { spawnServer } from '../support/processes';
import { useSpec } from '../support/spec';
import { until } from '../support/until';

const BOTS = 8;
const ROUNDS = 2 * (BOTS - 1);

/** The loop that plays any challenge. `send` gives nothing where the server has gone. */
async function playLeague(send, path, bid) {
  for (;;) {
    const seated = await send('post', `${path}/games`);
    if (seated?.body.code === 'challenge-complete') return;
    for (let answer = seated; answer;) {
      const { id, status, legalMoves } = answer.body;
      expect(answer.body.code).toBeUndefined();
      if (status !== 'playing') break;
      answer = await (legalMoves.length > 0
        ? send('post', `/v1/games/${id}/moves`, { move: bid })
        : send('get', `/v1/games/${id}?wait=25`));
    }
  }
}

/** Rates the games afresh, each once both of its players have finished their earlier ones. */
function ratingsFrom(results) {
  const ratings = new Map(results.map(({ name }) => [name, { own: rating(), round: 1 }]));
  for (let games = 0; games < results.length / 2; games++) {
    const next = results.filter(({ name, round }) => ratings.get(name).round === round);
    const pair = next
      .map(({ watchId }) => next.filter((other) => other.watchId === watchId))
      .find(({ length }) => length === 2);
    const teams = pair.map(({ name }) => [ratings.get(name).own]);
    for (const [index, [own]] of rate(teams, { rank: pair.map(({ place }) => place) }).entries())
      ratings.set(pair[index].name, { own, round: pair[index].round + 1 });
  }
  return ratings;
}

test('a round-robin on two processes, one of them killed midway, plays and rates each game once', async () => {
  const url = await freshDatabase();
  const start = () => spawnServer(url, { GAMES: join(__dirname, '../support/auction.js') });
  const servers = await times(2, start);
  afterThisTest(useSpec(await (await fetch(`${servers[0].url}/openapi.json`)).json()));
  const organiser = await servers[0].signUp('Teacher');
  const { path, enrol, board, results } = await organise(organiser, {
    kind: 'auction',
    ...ROUND_ROBIN,
  });
  const bots = await enrol(...oneTo(BOTS).map(String));

  let [moves, cutOff] = [0, 0];
  const playing = Promise.all(
    bots.map(({ token }, index) => {
      async function send(method, route, body?) {
        const request = clientOf(servers[index % 2].url, token)[method](route, body);
        const answer = await request.catch(unlessDisconnected);
        if (!answer) await setTimeout(50, cutOff++);
        else if (body) moves++;
        return answer;
      }
      return playLeague(send, path, `${index}`);
    }),
  );
  await Promise.race([playing, until(() => moves >= (BOTS * ROUNDS) / 2)]);
  await servers[1].kill('SIGKILL');
  servers[1] = await start();
  await playing;
  expect(cutOff).toBeGreaterThan(0);

  const rows = (await Promise.all(bots.map((bot) => results(bot)))).flat();
  const inEachSeat = oneTo(BOTS).flatMap((one) =>
    oneTo(BOTS).flatMap((other) =>
      one === other ? [] : [1, 2].map((n) => [one, other, n].join()),
    ),
  );
  const played = rows.map(({ name, opponents, seat }) => [name, opponents[0].name, seat].join());
  expect(played.sort()).toEqual(inEachSeat);
  const ratings = ratingsFrom(rows);
  expect(await board()).toMatchObject(
    oneTo(BOTS)
      .reverse()
      .map((bot) => ({
        name: `${bot}`,
        played: ROUNDS,
        points: 2 * (bot - 1),
        rating: expect.closeTo(60 * ratings.get(`${bot}`).own.mu, 6),
      })),
  );
});

import { setTimeout } from 'node:timers/promises';
import { DIVE } from '../support/dives';
import { startParlor } from '../support/parlor';
import { claims } from '../support/seated-games';
import { join, seatAll } from '../support/seats';
import { until } from '../support/until';

let parlor, ann;
beforeEach(async () => {
  parlor = await startParlor({ games: [claims] });
  ann = await parlor.signUp('Ann');
});

/** Gives the responses to requests that were waiting when `act` began, unless one is not woken. */
async function wokenBy(act, ...paths) {
  const waits = Promise.all(paths.map(async (path) => (await ann.get(`${path}&wait=60`)).body));
  const counted = new RegExp(`^parlor_\\w*(streams|waiting)\\w* ${paths.length}$`, 'm');
  await until(async () => counted.test(await (await fetch(`${parlor.url}/metrics`)).text()));
  await act();
  // A wait looks again by itself after 10 s.
  return Promise.race([waits, setTimeout(8000, 'not woken', { ref: false })]);
}

test("a list is woken by a one-player game's ending", async () => {
  const game = await ann.newGame(DIVE);
  const lists = await wokenBy(() => ann.play(game, 'quit'), '/v1/games?status=ended');
  expect(lists).toMatchObject([{ items: [{ id: game.id }] }]);
});

test("a list is woken by a win that comes of another's move, and by taking a seat", async () => {
  const [own, other] = await seatAll(ann, { kind: 'claims' }, 2, parlor);
  const won = await wokenBy(() => parlor.play(other, 'quit'), '/v1/games?status=won');
  expect(won).toMatchObject([{ items: [{ id: own.id }] }]);

  const { invites } = await parlor.newGame({ kind: 'claims', opponents: ['invite'] });
  const joined = await wokenBy(() => join(ann, invites[0]), '/v1/games?status=playing');
  expect(joined).toMatchObject([{ items: [{ seat: 2 }] }]);
});

test.each(['open', 'invite'])('a wait after turn 0 ends when an %s seat is filled', async (way) => {
  const { id, watchId, invites } = await ann.newGame({ kind: 'claims', opponents: [way] });
  const games = await wokenBy(
    () => parlor.post('/v1/seats', invites ? { invite: invites[0].code } : { table: watchId }),
    `/v1/games/${id}?after=0`,
    `/v1/watch/${watchId}?after=0`,
  );
  expect(games).toMatchObject([{ turn: 0 }, { turn: 0 }]);
  expect(games.filter(({ isWaiting }) => isWaiting)).toEqual([]);
});

import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { fakeClock } from '../support/clock';
import { startLeague } from '../support/leagues';
import { startParlor } from '../support/parlor';
import { asText, replayOf } from '../support/playthrough';
import { join, seatAll, watched } from '../support/seats';
import { lastingPledges, pledges } from '../support/typed-games';

const ending = (name, ending) => ({ ...pledges, name, play: ({ state }) => ({ state, ending }) });
const games = [
  ...[pledges, lastingPledges],
  ...[
    ending('named', { winners: [4] }),
    ending('won', { status: 'won' }),
    ending('lost', { status: 'lost' }),
  ],
];
const resultOf = ({ winners, seats }) => [winners, seats.map(({ place }) => place)];

let parlor;
beforeEach(async () => (parlor = await startParlor({ games })));

/** Each move is `[seat, move]`. */
async function playOut(kind, count, moves) {
  const seats = await seatAll(parlor, { kind }, count);
  for (const [seat, move] of moves) await parlor.play(seats[seat - 1], move);
  const end = await watched(parlor, seats[0]);
  const imported = await parlor.post('/v1/replays', await replayOf(parlor, seats[0])).expect(201);
  expect(resultOf(imported.body)).toEqual(resultOf(end));
  return resultOf(end);
}
const pledging = (...amounts) =>
  amounts.flatMap((amount, index) => (amount === null ? [] : [[index + 1, `pledge ${amount}`]]));

test.each([
  ['their mean score', 'pledges', 6, pledging(9, 0, 5, 5, 1, 2), [3, 4], [3, 3, 1, 1, 5, 5]],
  ['a score that each is given', 'pledges', 3, pledging(3, 3, 5), [3], [2, 2, 1]],
  ['equal scores', 'pledges', 4, pledging(1, 3, 2, 2), [], [1, 1, 1, 1]],
  ['one named winner', 'named', 4, pledging(0), [3, 4], [3, 3, 1, 1]],
  ["the mover's win", 'won', 4, pledging(0), [1, 2], [1, 1, 3, 3]],
  ["the mover's loss", 'lost', 4, pledging(0), [3, 4], [3, 3, 1, 1]],
  ['a resignation', 'pledges', 6, [[3, 'quit']], [1, 2, 5, 6], [1, 1, 5, 5, 1, 1]],
  [
    'playing on without one',
    'lasting',
    4,
    [[1, 'quit'], ...pledging(null, 9, 1, 1)],
    [2],
    [4, 1, 2, 2],
  ],
  [
    'a whole team leaving',
    'lasting',
    4,
    [
      [1, 'quit'],
      [3, 'quit'],
      [2, 'quit'],
    ],
    [4],
    [4, 2, 3, 1],
  ],
])('teams are placed by %s', async (_, kind, count, moves, winners, places) => {
  expect(await playOut(kind, count, moves)).toEqual([winners, places]);
});

test("a leaver's team loses, in lists too, and teams that are late together draw", async () => {
  const clock = fakeClock();
  const ann = await parlor.signUp('Ann');
  const [, two] = await seatAll(ann, { kind: 'pledges' }, 4, parlor);
  await parlor.play(two, 'quit');
  const [listed] = (await ann.get('/v1/games?status=lost')).body.items;
  expect(listed.seats.map(({ team }) => team)).toEqual([1, 1, 2, 2]);
  expect((await ann.get(`/v1/games/${listed.id}`).set(asText)).text).toContain(
    'Your team: Ann (seat 1), Guest 2 (seat 2)\nTeam 2: Guest 3 (seat 3), Guest 4 (seat 4)',
  );

  const seats = await seatAll(parlor, { kind: 'pledges', moveSeconds: 60 }, 4);
  for (const seat of [0, 2]) await parlor.play(seats[seat], 'pledge');
  clock.skip(60_000);
  const { body } = await parlor.get(`/v1/games/${seats[0].id}?wait=50`);
  expect([body.endReason, ...resultOf(body)]).toEqual(['draw', [], [1, 1, 1, 1]]);
});

test("an invited friend is on the host's team at a table, and stays there in a rematch", async () => {
  const teamsOf = async (people) => {
    const all = await Promise.all(people.map((one) => parlor.fetchGame(one)));
    return all.map(({ seats, seat }) => seats[seat - 1].team);
  };
  const hostSeats = new Set();
  let people;
  for (let table = 0; table < 12; table++) {
    const host = await parlor.newGame({ kind: 'pledges', opponents: ['open', 'bot', 'invite'] });
    const friend = await join(parlor, host.invites[0]);
    const stranger = (await parlor.post('/v1/seats', { table: host.watchId }).expect(201)).body;
    people = [host, friend, stranger];
    const [own, friends, strangers] = await teamsOf(people);
    expect([friends, strangers]).toEqual([own, 3 - own]);
    hostSeats.add((await parlor.fetchGame(host)).seat);
  }
  expect(hostSeats.size).toBeGreaterThan(1);

  const before = await teamsOf(people);
  await parlor.play(people[0], 'quit');
  const again = [];
  for (const { id } of people) again.push((await parlor.post(`/v1/games/${id}/rematch`)).body);
  expect(await teamsOf(again)).toEqual(before.map((team) => 3 - team));
});

test.each(['pledges', 'lasting'])('a ladder of %s rates teams as openskill does', async (kind) => {
  const league = await startLeague({ kind, seatCount: 4 }, { games });
  const clients = await Promise.all([...'ABCD'].map((name) => league.parlor.signUp(name)));
  const seated = await league.seat(...clients);
  const leaves = kind === 'lasting';
  for (const [index, game] of seated.entries()) {
    const move = leaves && game.seat === 1 ? 'quit' : `pledge ${game.seat === 2 ? 9 : 1}`;
    await clients[index].play(game, move);
  }
  const pair = [rating(), rating()];
  const [[won], [lost]] = rate([pair, pair], { rank: [1, 2], model: bradleyTerryFull });
  const bySeat = [leaves ? lost : won, won, lost, lost];
  const ratings = Object.fromEntries(
    (await league.entrants()).map((one) => [one.name, one.rating]),
  );
  expect([...'ABCD'].map((name) => ratings[name])).toEqual(
    seated.map(({ seat }) => expect.closeTo(60 * bySeat[seat - 1].mu, 6)),
  );
});

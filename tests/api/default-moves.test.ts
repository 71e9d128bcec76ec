import { fakeClock } from '../support/clock';
import { startParlor } from '../support/parlor';
import { expectProblem, historyOf, replayOf } from '../support/playthrough';
import { seatAll, sendMove, watched } from '../support/seats';
import { lastingPledges, pledges } from '../support/typed-games';

const ONE = 'pledge {"amount":1}';
const defaulting = (game, name, defaultMove) => ({ ...game, name, teams: undefined, defaultMove });
const games = [
  defaulting(pledges, 'patient', () => ({ move: 'pledge', args: { amount: 1 } })),
  defaulting(lastingPledges, 'choosy', ({ seat }) => [undefined, 'nonsense', 'pledge 1'][seat - 1]),
];

let parlor, clock;
beforeEach(async () => {
  parlor = await startParlor({ games });
  clock = fakeClock();
});

const start = (kind, count) =>
  seatAll(parlor, { kind, moveSeconds: 60, [kind]: { rounds: 9 } }, count);

async function runOut(game) {
  const { turn } = await watched(parlor, game);
  clock.skip(60_000);
  return watched(parlor, game, `?after=${turn}&wait=50`);
}

test('a late seat stays until three moves in a row have been played for it', async () => {
  const [one, two] = await start('patient', 2);
  for (const isLate of [true, true, false, true, true]) {
    await parlor.play(one, 'pledge 5');
    const after = isLate ? await runOut(one) : await parlor.play(two, 'pledge 2');
    expect(after.seats).toMatchObject([{ isActive: true }, { isActive: true }]);
    expect(Date.parse(after.deadline)).toBeGreaterThan(Date.now() + 50_000);
  }
  await parlor.play(one, 'pledge 5');
  const end = await runOut(one);
  expect(end).toMatchObject({ winners: [1], endDetail: 'Guest 2 ran out of time' });

  const own = (await historyOf(parlor, two)).filter(({ seat }) => seat === 2);
  const played = [ONE, true];
  expect(own.map(({ move, isDefault }) => [move, isDefault])).toEqual([
    ...[played, played, ['pledge {"amount":2}', undefined], played, played, played],
  ]);
  const replay = await replayOf(parlor, one);
  expect([replay.moves.length, replay.timedOut]).toEqual([12, [2]]);
  const { body } = await parlor.post('/v1/replays', replay).expect(201);
  expect(body).toMatchObject({ status: 'won', turn: end.turn });
});

test('a move that comes too late is refused, and the game is not over', async () => {
  const [one, two] = await start('patient', 2);
  await parlor.play(one, 'pledge 5');
  clock.skip(60_000);
  await expectProblem(sendMove(parlor, two, 'pledge 9'), 409, 'not-your-turn');
  expect((await parlor.get(`/v1/games/${two.id}?wait=50`)).body.patient).toMatchObject({
    round: 2,
  });
});

test('of seats that are late together, those with no default move that is accepted leave', async () => {
  const seats = await start('choosy', 4);
  await parlor.play(seats[3], 'pledge 5');
  const after = await runOut(seats[0]);
  expect(after.seats.map(({ hasLeft }) => hasLeft)).toEqual([true, true, undefined, undefined]);
  expect(after).toMatchObject({ status: 'playing', choosy: { round: 2 } });
});

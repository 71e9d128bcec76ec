import { DAY, fakeClock, MINUTE } from '../support/clock';
import { DIVE, movesOf, saveDiver, SEARCH, times } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { join } from '../support/seats';
import { until } from '../support/until';

async function start(options = {}) {
  const clock = fakeClock();
  const sweeps = [];
  const write = (line) => line.includes('expired') && sweeps.push(JSON.parse(line));
  const parlor = await startParlor({ ...options, logLevel: 'info', logStream: { write } });
  const nextSweep = async () => {
    await until(() => sweeps.length > 0 || void clock.run(10 * MINUTE));
    return sweeps.shift();
  };
  return { parlor, clock, sweeps, nextSweep };
}

const moveWithKey = (parlor, game, key) =>
  parlor.post(movesOf(game), SEARCH).set('Idempotency-Key', `${key}`).expect(200);

test('idle games go; games in use, players and saved divers stay', async () => {
  const { parlor, clock, nextSweep } = await start({ gameTtlDays: 300 });
  const player = await parlor.signUp();
  const [idle, busy] = await times(2, () => player.newGame(DIVE));
  const diver = await saveDiver(player, await player.play(idle, 'search'));
  clock.skip(299 * DAY);
  await player.play(busy, 'search');
  clock.skip(2 * DAY);

  expect(await nextSweep()).toMatchObject({ games: 1 });
  await player.get(`/v1/games/${idle.id}`).expect(404);
  await player.fetchGame(busy);
  await player.newGame({ ...DIVE, subnautica: { diverId: diver.id } });
  expect(await rowsOf(parlor.databaseUrl, 'turns')).toHaveLength(1);
});

test('the seats of a game are as old as the game, and go only with it', async () => {
  const { parlor, clock, nextSweep } = await start({ gameTtlDays: 7 });
  await parlor.newGame(DIVE);
  const host = await parlor.newGame({ kind: 'duel', opponents: ['invite'] });
  clock.skip(6.9 * DAY);
  const guest = await join(parlor, host.invites[0]);
  clock.skip(0.2 * DAY);
  expect(await nextSweep()).toMatchObject({ games: 1 });
  for (const seat of [host, guest]) await parlor.fetchGame(seat);

  clock.skip(7 * DAY);
  expect(await nextSweep()).toMatchObject({ games: 1 });
  expect(await rowsOf(parlor.databaseUrl, 'games')).toEqual([]);
});

test('old answers go, and with no time to live no game goes', async () => {
  const { parlor, clock, nextSweep } = await start();
  const [idle, ...games] = await times(11, () => parlor.newGame(DIVE));
  for (let key = 0; key < 25; key++) await times(10, (n) => moveWithKey(parlor, games[n], key));
  clock.skip(1000 * DAY);
  await moveWithKey(parlor, games[0], 'recent');

  expect(await nextSweep()).toMatchObject({ receipts: 250, games: 0 });
  expect(await rowsOf(parlor.databaseUrl, 'receipts')).toHaveLength(1);
  await parlor.fetchGame(idle);
});

test('a server that is often restarted clears up as it starts', async () => {
  const { parlor, clock, sweeps } = await start({ gameTtlDays: 1 });
  await times(3, () => parlor.newGame(DIVE));
  clock.skip(2 * DAY);
  await parlor.restart();
  await until(() => sweeps.length > 0);
  expect(sweeps).toMatchObject([{ games: 3 }]);
});

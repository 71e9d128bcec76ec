import { LeavingService } from '../../src/services/games/leaving';
import { PlayerService } from '../../src/services/players';
import auction from '../support/auction.js';
import { organise } from '../support/challenges';
import { afterThisTest } from '../support/cleanup';
import { DIVE } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { seatAll } from '../support/seats';
import { until } from '../support/until';

const ME = '/v1/players/me';
const AUCTION = { kind: 'auction' };
const LONE_TABLE = { ...AUCTION, opponents: ['open'], moveSeconds: 99 };

/** Ghost, and a request for each thing that they can make. Uploads belong to nobody. */
async function start() {
  const parlor = await startParlor({ games: [auction] });
  const [ghost, other] = [await parlor.signUp('Ghost'), await parlor.signUp('Other')];
  const dive = await ghost.newGame({ ...DIVE, seed: 1 });
  const replay = (await ghost.get(`/v1/games/${dive.id}/replay`)).body;
  const host = await other.newGame({ ...AUCTION, opponents: ['invite'] });
  const table = await other.newGame({ ...AUCTION, opponents: ['open'] });
  const [old, own] = await seatAll(other, AUCTION, 2, ghost);
  await other.play(old, 'quit');
  const rematch = (await other.post(`/v1/games/${old.id}/rematch`).expect(201)).body;
  const [solo, league] = [await organise(other, DIVE), await organise(other, AUCTION)];
  const leagueTable = await league.begin(other);
  const requests = [
    [`/v1/games/${dive.id}/forks`, {}],
    ['/v1/divers', { gameId: dive.id }],
    [`/v1/games/${own.id}/rematch`, {}],
    ['/v1/games', DIVE],
    ['/v1/replays', replay],
    ['/v1/games', LONE_TABLE],
    ['/v1/seats', { invite: host.invites[0].code }],
    ['/v1/seats', { table: table.watchId }],
    ['/v1/challenges', { title: 'A', ...AUCTION }],
    [`${solo.path}/games`, {}],
    [`${league.path}/games`, {}],
  ];

  async function expectNoTrace() {
    for (const name of ['games', 'divers', 'entrants', 'seated_players', 'receipts']) {
      expect(JSON.stringify(await rowsOf(parlor.databaseUrl, name))).not.toContain('Ghost');
    }
  }
  const othersGames = () =>
    Promise.all([host, table, rematch, leagueTable].map((game) => other.fetchGame(game)));
  return { parlor, ghost, other, solo, league, requests, othersGames, expectNoTrace };
}

test('what a player asks for as they are deleted is refused, and leaves nothing', async () => {
  const { ghost, other, solo, requests, othersGames, expectNoTrace } = await start();
  const { authenticate } = PlayerService.prototype;
  const arrivals = jest.spyOn(PlayerService.prototype, 'authenticate');
  afterThisTest(() => arrivals.mockRestore());
  const held = [];
  arrivals.mockImplementation(async function (token) {
    const player = await authenticate.call(this, token);
    await new Promise((release) => held.push(release));
    return player;
  });
  const answers = Promise.all(requests.map(([path, body]) => ghost.post(path, body)));
  await until(() => held.length === requests.length);
  arrivals.mockRestore();
  await ghost.delete(ME).expect(204);
  for (const release of held) release();

  const statuses = (await answers).map(({ status }) => status);
  // The first three name a game that went with its player.
  expect(statuses).toEqual([404, 404, 404, ...Array(8).fill(401)]);
  const waiting = { isWaiting: true };
  expect(await othersGames()).toMatchObject([
    waiting,
    waiting,
    { endReason: 'cancelled' },
    waiting,
  ]);
  expect(await solo.entrants()).toEqual([]);
  expect((await other.get('/v1/tables')).body.items).toHaveLength(1);
  await expectNoTrace();
});

test('what a player makes in the middle of their deletion ends with them', async () => {
  const { parlor, ghost, solo, league, requests, othersGames, expectNoTrace } = await start();
  const { removePlayer } = LeavingService.prototype;
  const made = {};
  async function make(some) {
    for (const [path, body] of some) made[path] = (await ghost.post(path, body).expect(201)).body;
  }
  const removal = jest.spyOn(LeavingService.prototype, 'removePlayer');
  afterThisTest(() => removal.mockRestore());
  removal.mockImplementationOnce(async function (id) {
    await make(requests.slice(0, 3));
    await removePlayer.call(this, id);
    await make(requests.slice(3));
    await make([['/v1/divers', { gameId: made['/v1/replays'].id }]]);
  });
  await ghost.delete(ME).expect(204);

  expect((await othersGames()).map(({ status }) => status)).toEqual(Array(4).fill('won'));
  expect(await solo.results()).toMatchObject([{ status: 'ended', endReason: 'quit' }]);
  expect(await league.board()).toMatchObject([
    { lost: 1, played: 1 },
    { name: 'Other', won: 1, played: 1 },
  ]);
  await parlor.get(`/v1/challenges/${made['/v1/challenges'].id}`).expect(/"status":"closed"/);
  await parlor.get('/v1/tables').expect({ items: [] });
  await expectNoTrace();
});

import { kinds } from '../support/kinds';
import { clientOf } from '../support/client';
import { DIVE, diveWith, movesOf, saveDiver, SEARCH, times } from '../support/dives';
import { rowsOf } from '../support/inspection';
import { startParlor } from '../support/parlor';
import { connectTo, requestHead } from '../support/raw-http';

const ME = '/v1/players/me';

const renew = async (player) =>
  clientOf(player.url, (await player.post(`${ME}/token`).expect(201)).body.token);

test('signing up gives a token that is shown once and never stored', async () => {
  const parlor = await startParlor();
  const { body } = await parlor.post('/v1/players', { name: ' Zoë ' }).expect('Location', ME);
  const me = await clientOf(parlor.url, body.token).get(ME).expect(200);
  expect(me.body).toMatchObject({ id: body.id, name: 'Zoë' });
  const stored = JSON.stringify(await rowsOf(parlor.databaseUrl, 'players'));
  expect(stored).toContain(body.id);
  expect(stored + me.text).not.toContain(body.token.replace('token_', ''));
  await parlor.get(ME).expect(401);
  await clientOf(parlor.url, body.id).get(ME).expect(401);
});

test('games are tallied by kind, without forks and imports', async () => {
  const player = await (await startParlor()).signUp();
  await player.newGame({ kind: 'pokemon' });
  await player.newGame(DIVE);
  const won = await player.newGame({
    ...DIVE,
    subnautica: { ...diveWith('Silicone Rubber', 2).subnautica, goalDepth: 100 },
  });
  await player.play(won, 'merge Silicone Rubber + Silicone Rubber');
  await player.post(`/v1/games/${won.id}/forks`).expect(201);
  await player
    .post('/v1/replays', (await player.get(`/v1/games/${won.id}/replay`)).body)
    .expect(201);
  const tallies = { pokemon: { played: 1, won: 0 }, subnautica: { played: 2, won: 1 } };
  expect((await player.get(ME)).body.games).toEqual(
    kinds.names.map((kind) => ({ kind, played: 0, won: 0, ...tallies[kind] })),
  );
});

test('the old token works until the new one is first used', async () => {
  const old = await (await startParlor()).signUp();
  const game = await old.newGame(DIVE);
  const lost = await renew(old);
  const fresh = await renew(old);
  await lost.get(ME).expect(401);
  await old.fetchGame(game);
  await times(10, () => fresh.fetchGame(game));
  await old.get(ME).expect(401);
});

test('requests that are all the first to use a new token are all answered', async () => {
  const old = await (await startParlor()).signUp();
  const { token } = (await old.post(`${ME}/token`).expect(201)).body;
  const head = (...more) => requestHead(`GET ${ME}`, `Authorization: Bearer ${token}`, ...more);
  const connection = await connectTo(old.url);
  connection.write(head() + head() + head('Connection: close'));
  await connection.closed.catch(() => undefined);
  expect(connection.received.match(/HTTP\/1.1 \d+/g)).toEqual(Array(3).fill('HTTP/1.1 200'));
});

test('an answer with a token is never kept for a retry', async () => {
  const parlor = await startParlor();
  const signUp = () => parlor.post('/v1/players', { name: 'A' }).set('Idempotency-Key', 'k');
  const [first, second] = await times(2, () => signUp().expect(201));
  expect(first.body.token).not.toBe(second.body.token);
  expect(await rowsOf(parlor.databaseUrl, 'receipts')).toEqual([]);
});

test("deleting a player removes all that is theirs, and nothing of another's", async () => {
  const parlor = await startParlor();
  const [player, other] = [await parlor.signUp(), await parlor.signUp()];
  const kept = await other.newGame(DIVE);
  const game = await player.newGame(DIVE);
  await player.post(movesOf(game), SEARCH).set('Idempotency-Key', 'k').expect(200);
  await saveDiver(player, game);

  await player.delete(ME).expect(204);
  await player.get(ME).expect(401);
  await parlor.get(`/v1/watch/${game.watchId}`).expect(404);
  await other.fetchGame(kept);
  const left = { players: 1, games: 1, setups: 1, turns: 0, divers: 0, receipts: 0 };
  for (const [table, count] of Object.entries(left)) {
    expect(await rowsOf(parlor.databaseUrl, table)).toHaveLength(count);
  }
});

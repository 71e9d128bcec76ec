import { DIVE, saveDiver, times } from '../support/dives';
import { startParlor } from '../support/parlor';
import { claims } from '../support/seated-games';
import { seatAll } from '../support/seats';

const idsOf = (items) => items.map(({ id }) => id);
const page = async (player, path) => (await player.get(path).expect(200)).body;

describe.each([
  ['/v1/games', (client) => client.newGame(DIVE)],
  ['/v1/divers', async (client) => saveDiver(client, await client.newGame(DIVE))],
])('%s', (path, make) => {
  test("takes a token, and holds only that player's", async () => {
    const parlor = await startParlor();
    const player = await parlor.signUp();
    await make(parlor);
    await make(await parlor.signUp());
    await parlor.get(path).expect(401);
    await player.get(path).expect(200, { items: [] });
  });

  test('pages newest first, with none skipped or repeated as the list changes', async () => {
    const player = await (await startParlor()).signUp();
    const ids = [];
    while (ids.length < 5) ids.unshift((await make(player)).id);

    const first = await page(player, `${path}?limit=2`);
    await make(player);
    await player.delete(`${path}/${ids[0]}`).expect(204);
    await player.delete(`${path}/${ids[2]}`).expect(204);
    const last = await page(player, `${path}?limit=2&cursor=${first.nextCursor}`);
    expect(idsOf([...first.items, ...last.items])).toEqual(ids.toSpliced(2, 1));
    expect(last).not.toHaveProperty('nextCursor');
  });

  test('has pages of 50 unless told', async () => {
    const player = await (await startParlor()).signUp();
    await times(51, () => make(player));
    expect((await page(player, path)).items).toHaveLength(50);
    expect((await page(player, `${path}?limit=1000`)).items).toHaveLength(51);
  });
});

test('games are filtered by kind, status and label, alone or together', async () => {
  const player = await (await startParlor()).signUp();
  const a = await player.newGame({ kind: 'pokemon', label: 'week 3' });
  const b = await player.newGame({ ...DIVE, label: 'week 3' });
  const c = await player.play(await player.newGame(DIVE), 'quit');
  for (const [query, games] of [
    ['kind=subnautica', [c, b]],
    ['status=ended', [c]],
    ['label=week+3', [b, a]],
    ['label=week%25', []],
    ['kind=subnautica&status=playing&label=week%203', [b]],
  ]) {
    expect(idsOf((await page(player, `/v1/games?${query}`)).items)).toEqual(idsOf(games));
  }
});

test('a listed game lacks its view, events, prompt and moves, and keeps its seed secret', async () => {
  const player = await (await startParlor()).signUp();
  const { subnautica, events, prompt, legalMoves, ...summary } = await player.newGame(DIVE);
  expect(summary).not.toHaveProperty('seed');
  await player.get('/v1/games').expect(200, { items: [summary] });
});

test('a listed seat agrees with its game at every stage, and listing calls no hook', async () => {
  const view = jest.fn(claims.view);
  const progress = ({ view: seen, seat }) => 10 * seen.claims[seat - 1];
  const parlor = await startParlor({ games: [{ ...claims, view, progress }] });
  const player = await parlor.signUp();
  const seats = (count) => seatAll(player, { kind: 'claims' }, count);
  await player.newGame({ kind: 'claims', opponents: ['open'] });
  await player.newGame({ kind: 'claims', opponents: ['invite'] });
  await player.post(`/v1/games/${(await player.newGame({ kind: 'claims' })).id}/forks`).expect(201);
  const [going, left, over] = [await seats(2), await seats(3), await seats(2)];
  await player.play(going[0], '4');
  await player.play(left[0], 'quit');
  await player.play(left[1], '3');
  await player.play(over[0], '2');
  await player.play(over[1], '5');
  await player.post(`/v1/games/${over[0].id}/rematch`).expect(201);

  view.mockClear();
  const { items } = await page(player, '/v1/games');
  expect(view).not.toHaveBeenCalled();
  expect(new Set(items.map((item) => item.progress))).toEqual(new Set([0, 20, 30, 40, 100]));
  for (const item of items) {
    const { claims: _, events, prompt, legalMoves, ...summary } = await player.fetchGame(item);
    expect(item).toEqual(summary);
  }
});

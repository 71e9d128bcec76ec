import { range } from '../../src/common/lists';
import { startParlor } from '../support/parlor';

const HEX = '0123456789abcdef'.repeat(2);

test('what cannot be an id is told why, and is not repeated', async () => {
  const parlor = await startParlor();
  for (const [route, id, detail] of [
    ['games', `watch_${HEX}`, /^That is a game's watchId; use a game's id/],
    ['games', `token_${HEX}`, /^That is a token/],
    ['games', `"game_${HEX}"`, /in quotes/],
    ['games', `game_${HEX}\r`, /space or an invisible/],
    ['games', `game_${HEX.slice(1)}`, /^That is not a game's id.*32 hex/],
    ['games', `game_${HEX}`, /^No game has that id/],
    ...['{id}', ':id', '$GAME', '<id>', 'GAME_ID', 'game_…', 'undefined', 'string'].map((text) => [
      'games',
      text,
      /placeholder/,
    ]),
    ['watch', `game_${HEX}`, /^That is a game's id; use a game's watchId/],
    ['divers', `game_${HEX}`, /use a saved diver's id/],
    ['item-banks', `book_${HEX}`, /^That is a recipe book's id/],
    ['recipe-books', 'book_...', /placeholder/],
  ]) {
    const { body } = await parlor.get(`/v1/${route}/${encodeURIComponent(id)}`).expect(404);
    expect(body).toMatchObject({ code: 'not-found', detail: expect.stringMatching(detail) });
    expect(body.detail).not.toContain(HEX);
  }
});

test('a field in the wrong place is told where it belongs', async () => {
  const parlor = await startParlor();
  for (const [request, advice] of [
    [{ kind: 'subnautica', diverId: 'x' }, 'diverId belongs inside "subnautica"'],
    [{ kind: 'pokemon', pokemon: { seed: 1 } }, 'seed belongs at the top level'],
  ]) {
    expect((await parlor.post('/v1/games', request).expect(400)).body.detail).toContain(advice);
  }
});

test('an upload with more faults than are listed says so', async () => {
  const file = range(150).map((n) => `Ore ${n},raw,0,0,7\n`);
  const { body } = await (await startParlor()).post('/v1/recipe-books', file.join('')).expect(422);
  expect(body.detail).toContain('it has 150 faults, of which the first 100 are listed');
  expect(body.errors).toHaveLength(100);
});

test("an item bank's warnings come as text too", async () => {
  const request = (await startParlor()).post('/v1/item-banks', 'A cup.\nA cup.\n');
  await request.accept('text/plain').expect(201, /\nwarning: line 2: This repeats line 1/);
});

test('invisible characters change no move and no material', async () => {
  const parlor = await startParlor();
  const inventory = [{ material: '\u200ECreepvine Sample', quantity: 2 }];
  const dive = await parlor.newGame({ kind: 'subnautica', subnautica: { inventory } });
  await parlor.play(dive, 'merge Creep\u00ADvine Sample + Creepvine Sample\uFE0F');
  await parlor.play(dive, 'search\u200B');
  expect(await parlor.play(dive, '\u2060quit')).toMatchObject({ turn: 3, endReason: 'quit' });
  await parlor.get('/v1/recipe-books/default/materials/Gold%E2%80%8B').expect(200);
  await parlor.get('/v1/recipe-books/default/materials/Zebra').expect(404, /called \\"Zebra\\"\."/);
});

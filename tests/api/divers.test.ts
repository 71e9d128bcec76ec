import { startParlor } from '../support/parlor';
import { expectProblem, replayOf, upload } from '../support/playthrough';

let parlor, game, diver;
beforeEach(async () => {
  parlor = await startParlor();
  const inventory = [
    { material: 'Quartz', quantity: 3 },
    { material: 'Fins', quantity: 1 },
  ];
  const subnautica = { goalDepth: 500, inventory };
  game = await parlor.newGame({ kind: 'subnautica', playerName: 'JD', subnautica });
  diver = await save(game, ' reef ');
});

const save = async ({ id }, label?) =>
  (await parlor.post('/v1/divers', { gameId: id, label }).expect(201)).body;

const from = ({ id }, options?, more?) => ({
  kind: 'subnautica',
  subnautica: { diverId: id, ...options },
  ...more,
});

test('a save holds the diver as they stood, and outlives the game and a restart', async () => {
  expect(diver).toEqual({
    id: expect.stringMatching(/^diver_/),
    ...{ name: 'JD', label: 'reef', ...game.subnautica },
    savedAt: expect.any(String),
  });
  await parlor.play(game, 'merge 7 7');
  await parlor.delete(`/v1/games/${game.id}`).expect(204);
  parlor = await parlor.restart();
  await parlor.get(`/v1/divers/${diver.id}`).expect(200, diver);
});

test('a game from a save has its name, inventory and goal', async () => {
  expect(await parlor.newGame(from(diver))).toMatchObject({
    playerName: 'JD',
    aids: ['head-start'],
    subnautica: game.subnautica,
  });
});

test('a game from a save has its book', async () => {
  const book = (await upload(parlor, 'recipe-books', 'Sand,raw,0,0,0\nMask,unique,Sand,Sand,9'))
    .body;
  const first = await parlor.newGame({ kind: 'subnautica', subnautica: { recipeBookId: book.id } });
  const second = await parlor.newGame(from(await save(await parlor.play(first, 'search'))));
  expect(second.subnautica).toMatchObject({
    options: { recipeBookId: book.id, goalDepth: 9 },
    inventory: [{ name: 'Sand', quantity: 1 }],
  });
});

test('the name and the goal can be overridden, and a goal already reached wins at once', async () => {
  const won = await parlor.newGame(from(diver, { goalDepth: 100 }, { playerName: 'Ryley' }));
  expect(won).toMatchObject({ playerName: 'Ryley', status: 'won', turn: 0, legalMoves: [] });

  const deeper = await parlor.newGame(from(await save(won), { goalDepth: 1850 }));
  expect(deeper).toMatchObject({ playerName: 'Ryley', status: 'playing' });
});

test.each([{ recipeBookId: 'default' }, { inventory: [] }])('%j is refused', async (options) => {
  const request = parlor.post('/v1/games', from(diver, options));
  const { errors } = await expectProblem(request, 400, 'invalid-request');
  expect(errors).toMatchObject([{ field: `subnautica.${Object.keys(options)}` }]);
});

test('overwriting keeps the id, and the label unless another is given', async () => {
  const { subnautica } = await parlor.play(game, 'merge 7 7');
  const path = `/v1/divers/${diver.id}`;
  const { body } = await parlor.put(path, { gameId: game.id }).expect(200);
  expect(body).toMatchObject({ id: diver.id, label: 'reef', inventory: subnautica.inventory });
  await parlor.get(path).expect(200, body);

  await parlor.put(path, { gameId: game.id, label: 'cave' }).expect(200);
  await parlor.put(path, { gameId: 'game_0', label: 'lost' }).expect(404);
  expect((await parlor.get(path)).body.label).toBe('cave');
});

test('deleting a save leaves its games, whose replays hold the inventory', async () => {
  const later = await parlor.newGame(from(diver, {}, { seed: 1 }));
  const path = `/v1/divers/${diver.id}`;
  await parlor.delete(path).expect(204);
  await expectProblem(parlor.get(path), 404, 'not-found');
  await expectProblem(parlor.put(path, { gameId: game.id }), 404, 'not-found');
  await expectProblem(parlor.post('/v1/games', from(diver)), 404, 'not-found');

  const replay = await replayOf(parlor, later);
  expect(JSON.stringify(replay)).not.toContain('diver_');
  const imported = (await parlor.post('/v1/replays', replay).expect(201)).body;
  expect(imported.subnautica).toEqual(game.subnautica);
});

test('a diver who found more than a game may start with still gives a replay that imports', async () => {
  const server = await startParlor();
  const book = await server
    .post('/v1/recipe-books', 'Sand,raw,0,0,0\nMask,unique,Sand,Sand,9')
    .type('csv');
  const subnautica = { recipeBookId: book.body.id, inventory: [{ material: 1, quantity: 1e9 }] };
  const hoard = await server.play(
    await server.newGame({ kind: 'subnautica', subnautica }),
    'search',
  );
  const diverId = (await server.post('/v1/divers', { gameId: hoard.id }).expect(201)).body.id;
  const { id } = await server.newGame({ kind: 'subnautica', seed: 1, subnautica: { diverId } });
  const replay = await server.get(`/v1/games/${id}/replay`).expect(200);
  await server.post('/v1/replays', replay.body).expect(201);
});

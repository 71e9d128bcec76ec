import { startParlor } from '../support/parlor';
import { expectProblem, historyOf } from '../support/playthrough';

let parlor, game;
beforeEach(async () => {
  parlor = await startParlor();
  const held = { Quartz: 2, 'Silver Ore': 1, 'Copper Ore': 2, Gold: 2 };
  const inventory = Object.entries(held).map(([material, quantity]) => ({ material, quantity }));
  const subnautica = { goalDepth: 500, inventory };
  game = await parlor.newGame({ kind: 'subnautica', playerName: 'JD', subnautica });
});

const merge = (first, second, more?) =>
  parlor.post(`/v1/games/${game.id}/merges`, { first, second, ...more });

test('a starting inventory is a head start, and is not among the options shown', () => {
  expect(game.aids).toEqual(['head-start']);
  expect(Object.keys(game.subnautica.options)).toEqual(['recipeBookId', 'goalDepth']);
});

test.each([
  ['Copper Ore', 'Gold'],
  [' gold ', 'COPPER  ORE'],
  [4, 2],
  ['2', 'Gold'],
])('merging %j with %j is the merge move', async (first, second) => {
  const { body } = await merge(first, second, { expectedTurn: 0 }).expect(200);
  expect(body.events.map(({ message }) => message)).toEqual([
    'Copper Ore combined with Gold to make Beacon!',
    'Your diver has built Beacon.',
  ]);
  expect(await historyOf(parlor, game)).toMatchObject([{ move: 'merge Copper Ore + Gold' }]);
});

test.each([
  [0, 7, 'unknown-material', /1 to 50/],
  [7, 51, 'unknown-material', /1 to 50/],
  [-7, 7, 'unknown-material', /-7/],
  ['Quarts', 7, 'unknown-material', /Quartz/],
  ['Quartz + Quartz', 7, 'unknown-material', /one name or number/],
  [7, '+', 'unknown-material', /one name or number/],
  [' ', 7, 'unknown-material', /one name or number/],
  ['Gold', 'Quartz', 'no-recipe', /Gold.*Quartz/],
  [9, 9, 'not-enough', /^You do not have enough Silver Ore or Silver Ore to attempt that merge$/],
])('merging %j with %j is %s', async (first, second, code, detail) => {
  const problem = await expectProblem(merge(first, second), 422, code);
  expect(problem.detail).toMatch(detail);
  expect(problem.legalMoves).toEqual(game.legalMoves);
  expect(await parlor.fetchGame(game)).toEqual(game);
});

test('a merge minds the uniques held, the turn and the end of the game', async () => {
  await merge(2, 4).expect(200);
  await expectProblem(merge(2, 4), 422, 'already-built');
  await expectProblem(merge(7, 7, { expectedTurn: 0 }), 409, 'turn-conflict');
  await parlor.play(game, 'quit');
  await expectProblem(merge(7, 7), 409, 'game-over');
});

test('the materials and the score follow a merge', async () => {
  await merge(2, 4).expect(200);
  const { items } = (await parlor.get(`/v1/games/${game.id}/materials`).expect(200)).body;
  expect(items).toHaveLength(50);
  expect([items[0], items[3], items[48]]).toEqual([
    { number: 1, name: 'Cave Sulfur', type: 'raw', ingredients: [], boost: 0, quantity: 0 },
    { number: 4, name: 'Gold', type: 'raw', ingredients: [], boost: 0, quantity: 1 },
    {
      ...{ number: 49, name: 'Beacon', type: 'unique' },
      ...{ ingredients: ['Copper Ore', 'Gold'], boost: 50, quantity: 1 },
    },
  ]);
  await parlor
    .get(`/v1/games/${game.id}/score`)
    .expect(200, { name: 'JD', currentDepth: 50, maximumDepth: 500 });
});

test('no other kind has merges, materials, a score or a diver', async () => {
  game = await parlor.newGame({ kind: 'pokemon' });
  await expectProblem(merge(7, 7), 422, 'wrong-kind');
  await expectProblem(parlor.get(`/v1/games/${game.id}/materials`), 422, 'wrong-kind');
  await expectProblem(parlor.get(`/v1/games/${game.id}/score`), 422, 'wrong-kind');
  await expectProblem(parlor.post('/v1/divers', { gameId: game.id }), 422, 'wrong-kind');
});

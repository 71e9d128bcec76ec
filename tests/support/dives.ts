/** A game in which `search` is always legal and never wins: each one adds a turn and a material. */
export const DIVE = { kind: 'subnautica' };
export const SEARCH = { move: 'search' };

export const diveWith = (material, quantity) => ({
  ...DIVE,
  subnautica: { inventory: [{ material, quantity }] },
});

export const movesOf = (game) => `/v1/games/${game.id}/moves`;

export const times = (count, action) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));

export const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

export async function saveDiver(client, game, label?) {
  return (await client.post('/v1/divers', { gameId: game.id, label }).expect(201)).body;
}

/** The turn of a game of searches, once its inventory and its history are found to agree. */
export async function checkedTurn(client, game) {
  const { turn, subnautica } = await client.fetchGame(game);
  const history = await client.get(`${movesOf(game)}?order=desc&limit=1000`).expect(200);
  expect(subnautica.inventory.reduce((sum, { quantity }) => sum + quantity, 0)).toBe(turn);
  expect(history.body.items.map((item) => item.turn).reverse()).toEqual(oneTo(turn).slice(-1000));
  return turn;
}

const assert = require('node:assert/strict');
const request = require('supertest');

/** Follows the hints to the end of a small game, on an Express app or at a URL. */
exports.winAGame = async (target) => {
  const api = request(target);
  const setup = { kind: 'subnautica', seed: 1, maxTurns: 500, subnautica: { goalDepth: 25 } };
  let { body: game } = await api.post('/v1/games').send(setup).expect(201);
  while (game.status === 'playing') {
    const { move } = (await api.get(`/v1/games/${game.id}/hint`).expect(200)).body;
    game = (await api.post(`/v1/games/${game.id}/moves`).send({ move }).expect(200)).body;
  }
  assert.equal(game.status, 'won');
};

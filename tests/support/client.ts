import { Agent } from 'node:http';
import request from 'supertest';
import { checkAgainstSpec } from './spec';

const keepAlive = new Agent({ keepAlive: true });

/** supertest, with every answer checked against the spec. */
export function clientOf(url, token?) {
  const agent = request(url);
  const call = (method) => (path, body?) =>
    agent[method](path)
      .agent(keepAlive)
      .set(token ? { Authorization: `Bearer ${token}` } : {})
      .send(body)
      .expect((response) => checkAgainstSpec(method, path, response));

  const client = {
    url,
    token,
    call,
    get: call('get'),
    post: call('post'),
    put: call('put'),
    patch: call('patch'),
    delete: call('delete'),
    /** A client with the token of a new player. */
    signUp: async (name = 'Tester') =>
      clientOf(url, (await client.post('/v1/players', { name }).expect(201)).body.token),
    newGame: async (body) => (await client.post('/v1/games', body).expect(201)).body,
    fetchGame: async (game) => (await client.get(`/v1/games/${game.id}`).expect(200)).body,
    play: async (game, move) =>
      (await client.post(`/v1/games/${game.id}/moves`, { move }).expect(200)).body,
  };
  return client;
}

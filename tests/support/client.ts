import { Agent } from 'node:http';
import request from 'supertest';
import { checkAgainstSpec } from './spec';

const keepAlive = new Agent({ keepAlive: true });

/** A player's streams need never end, so this hangs up once what they send at first has come. */
function readingOnlyTheStart(test) {
  const [, whose] = /\/v1\/(games|players)\/[^/]+\/stream/.exec(test.url) ?? [];
  if (!whose) return;
  test.buffer().parse((response, done) => {
    const { 'content-type': type = '' } = response.headers;
    response.text = '';
    response.setEncoding('utf8').on('data', (text) => {
      response.text += text;
      if (!(whose === 'games' ? /^data: .*\n\n/m : /^retry: /).test(response.text)) return;
      done(null, {});
      response.destroy();
    });
    response.on('end', () => done(null, type.includes('json') ? JSON.parse(response.text) : {}));
  });
}

/** supertest, with every answer checked against the spec. */
export function clientOf(url, token?) {
  const agent = request(url);
  const call = (method) => (path, body?) =>
    agent[method](path)
      .agent(keepAlive)
      .set(token ? { Authorization: `Bearer ${token}` } : {})
      .send(body)
      .use(readingOnlyTheStart)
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

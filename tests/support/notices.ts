import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { serveHandler } from './play';

export const SECRET = `whsec_${Buffer.from('a secret that is long enough to sign').toString('base64')}`;

/** A receiver on loopback that keeps what is well signed. Set `respond` to make it misbehave. */
export async function startReceiver() {
  const receiver = { notices: [], paths: [], respond: (response) => response.writeHead(204).end() };
  const url = await serveHandler(async (request, response) => {
    receiver.paths.push(request.url);
    const notice = new Webhook(SECRET).verify(await text(request), request.headers);
    if (notice.id === request.headers['webhook-id']) receiver.notices.push(notice);
    receiver.respond(response);
  });
  return Object.assign(receiver, { url: `${url}/notices` });
}

/** A game that Ann starts and Bo joins, each with a token. */
export async function annAndBo(parlor, setup) {
  const [ann, bo] = [await parlor.signUp('Ann'), await parlor.signUp('Bo')];
  const host = await ann.newGame({ opponents: ['invite'], ...setup });
  const guest = (await bo.post('/v1/seats', { invite: host.invites[0].code }).expect(201)).body;
  return { ann, bo, host, guest };
}

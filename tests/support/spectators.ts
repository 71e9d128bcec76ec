import { once } from 'node:events';
import { get } from 'node:http';
import { EventSource } from 'eventsource';
import { createParser } from 'eventsource-parser';
import { afterThisTest } from './cleanup';
import { expectSchema } from './spec';
import { until } from './until';

export const streamPath = ({ watchId }) => `/v1/watch/${watchId}/stream`;

/** A real `EventSource` on a game, until the end of this test. */
export function spectate(url, game) {
  const source = new EventSource(url + streamPath(game));
  afterThisTest(() => source.close());
  const messages = [];
  const failures = [];
  source.onmessage = ({ lastEventId, data }) =>
    messages.push({ id: lastEventId, game: JSON.parse(data) });
  source.onerror = ({ code }) => failures.push(code);
  return {
    messages,
    reaches: (turn) => until(() => messages.at(-1)?.game.turn === turn),
    /** The status that made the client give up. */
    async stops() {
      await until(() => source.readyState === source.CLOSED);
      for (const message of messages) expectSchema('WatchedGame', message.game);
      return failures.at(-1);
    },
  };
}

/** The games in the text of a stream. */
export const gamesIn = (text) => [...text.matchAll(/^data: (.*)$/gm)].map(([, d]) => JSON.parse(d));

/** A stream that is read with the client's token, until it ends or this test does. */
export async function openStream({ url, token }, path, headers = {}) {
  const authorization = token && { Authorization: `Bearer ${token}` };
  const request = get(url + path, { headers: { ...authorization, ...headers } });
  const [response] = await once(request, 'response');
  afterThisTest(() => response.destroy());
  expect(response.statusCode).toBe(200);
  const messages = [];
  const parser = createParser({
    onEvent: ({ id, data }) => messages.push({ id, data: JSON.parse(data) }),
  });
  response.setEncoding('utf8').on('data', (text) => parser.feed(text));
  return {
    messages,
    ended: new Promise((resolve) => response.on('end', resolve).on('error', () => {})),
    /** The first data that passes the test, once it has come. */
    async shows(test) {
      await until(() => messages.some(({ data }) => test(data)));
      return messages.find(({ data }) => test(data)).data;
    },
  };
}

import { EventSource } from 'eventsource';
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

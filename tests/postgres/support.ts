import { setTimeout } from 'node:timers/promises';
import { EventSource } from 'eventsource';
import { afterThisTest } from '../support/cleanup';
import { postgresUrl } from '../support/databases';

export const describeOnPostgres = postgresUrl ? describe : describe.skip;

/** Shorter than a stream's heartbeat, so that only a notification can bring news in time. */
const PATIENCE_MS = 12_000;

export async function until(isMet) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await isMet()); await setTimeout(20)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${isMet}`);
  }
}

/** The turns of the messages that a spectator has been sent. */
export async function spectate(server, game) {
  const turns = [];
  const source = new EventSource(`${server.url}/v1/watch/${game.watchId}/stream`);
  afterThisTest(() => source.close());
  source.onmessage = ({ lastEventId }) => turns.push(Number(lastEventId));
  await until(() => turns.length > 0);
  return turns;
}

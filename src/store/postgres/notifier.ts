import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { EVERY_GAME, type Waker } from '../sql/wakeups';
import { connect, ignore } from './connect';

const CHANNEL = 'parlor';
const RECONNECT_MS = 250;
const QUERY_TIMEOUT_MS = 3000;
const HEARTBEAT_MS = 5000;
const POLL_MS = 500;
/** Under load, a notice names many games. */
const PAUSE_BETWEEN_NOTICES_MS = 20;
/** A notice holds under 8,000 bytes. */
const GAMES_PER_NOTICE = 150;

/**
 * Carries wake-ups between processes, by LISTEN and NOTIFY on one connection. They are sent after
 * the commit, since a NOTIFY inside a transaction makes all such commits take turns. One that is
 * lost only delays a stream until its next heartbeat.
 */
export class Notifier {
  private readonly unsent = new Set<string>();
  private readonly running: Promise<void>;
  private isClosing = false;
  private resume = ignore;

  constructor(
    private readonly url: string,
    private readonly wakeups: Waker,
  ) {
    this.running = this.run();
  }

  announce(watchId: string): void {
    this.unsent.add(watchId);
    this.resume();
  }

  close(): Promise<void> {
    this.isClosing = true;
    this.resume();
    return this.running;
  }

  private async run() {
    while (!this.isClosing) {
      try {
        const client = await connect(this.url, { query_timeout: QUERY_TIMEOUT_MS });
        await this.relay(client).finally(() => client.end());
      } catch {
        await sleep(RECONNECT_MS);
      }
    }
  }

  /** Ends at closing, and fails when the connection does. */
  private async relay(client: Client) {
    let checkAt = 0;
    client.on('error', () => {
      checkAt = 0;
      this.resume();
    });
    client.on('notification', ({ payload = EVERY_GAME, processId }) => {
      // This process has already woken its own.
      if (isSessionOf(client, processId)) return;
      for (const watchId of payload.split(' ')) this.wakeups.wake(watchId);
    });
    const canListen = await hasOwnSession(client);
    if (canListen) await client.query(`LISTEN ${CHANNEL}`);
    // Anything may have changed while nobody listened.
    this.wakeups.wake(EVERY_GAME);

    let seen;
    while (this.unsent.size > 0 || !this.isClosing) {
      if (!this.isClosing && performance.now() >= checkAt) {
        checkAt = performance.now() + (canListen ? HEARTBEAT_MS : POLL_MS);
        // A listener asks too, as only a query shows that a connection has died in silence.
        const snapshot = await readSnapshot(client);
        if (!canListen && snapshot !== seen) this.wakeups.wake(EVERY_GAME);
        seen = snapshot;
      }
      if (this.unsent.size > 0) await this.send(client);
      else if (!this.isClosing) await this.idle(checkAt - performance.now());
    }
  }

  private async idle(ms: number) {
    let timer;
    await new Promise<void>((resolve) => {
      this.resume = resolve;
      timer = setTimeout(resolve, Math.max(ms, 0));
    });
    clearTimeout(timer);
  }

  private async send(client: Client) {
    const watchIds = [...this.unsent];
    this.unsent.clear();
    const notices = [];
    while (watchIds.length > 0) notices.push(watchIds.splice(0, GAMES_PER_NOTICE).join(' '));
    try {
      await client.query('SELECT pg_notify($1, ids) FROM unnest($2::text[]) ids', [
        CHANNEL,
        notices,
      ]);
    } catch (error) {
      this.unsent.add(EVERY_GAME);
      throw error;
    }
    if (!this.isClosing) await sleep(PAUSE_BETWEEN_NOTICES_MS);
  }
}

/** A pooler greets its clients with a process id of its own making. */
async function hasOwnSession(client: Client) {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return isSessionOf(client, rows[0]?.pid);
}

const isSessionOf = (client: Client, processId?: number) =>
  'processID' in client && client.processID === processId;

/** Changes whenever a transaction that wrote has ended. */
async function readSnapshot(client: Client) {
  const { rows } = await client.query<{ now: string }>('SELECT txid_current_snapshot() AS now');
  return rows[0]?.now;
}

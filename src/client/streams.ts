import { createParser } from 'eventsource-parser';
import { onAbort, pause } from './signals';

/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 40_000;
const REOPEN_MS = 500;
const VISIT_PAUSE_MS = 2500;
/** Of the six connections that a browser allows to a host over HTTP/1.1, for all its tabs. */
const MOST_HELD = 3;

interface Page extends EventTarget {
  readonly visibilityState: string;
  readonly defaultView: EventTarget | null;
}

/** The data of each message, until the stream closes, breaks or falls silent. */
export async function* messagesIn<T>(response: Response, signal: AbortSignal): AsyncGenerator<T> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) return;
  const cancel = () => void reader.cancel().catch(() => undefined);
  const stopWaiting = onAbort(signal, cancel);
  const messages: string[] = [];
  const parser = createParser({ onEvent: ({ event, data }) => event ?? messages.push(data) });
  try {
    for (;;) {
      const silence = setTimeout(cancel, SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(silence);
      if (!chunk || chunk.done) return;
      parser.feed(chunk.value);
      for (const data of messages.splice(0)) if (!signal.aborted) yield JSON.parse(data) as T;
    }
  } finally {
    stopWaiting();
    cancel();
  }
}

/**
 * Reads a stream until it closes. With `isBrief`, it only catches up, and leaves.
 * Gives true once nothing more can come.
 */
type Read = (signal: AbortSignal, isBrief: boolean) => Promise<boolean>;

/** Reads a stream again and again, until it is finished, is refused, or the signal aborts. */
export async function follow(url: string, read: Read, signal: AbortSignal): Promise<void> {
  let reading = new AbortController();
  const interrupt = () => reading.abort();
  const { document: page } = globalThis as { document?: Page };
  const claim = page && new Claim(page, url, interrupt);
  const stopWaiting = onAbort(signal, interrupt);
  try {
    while (!signal.aborted) {
      const own = (reading = new AbortController());
      const isBrief = claim?.mayHold === false;
      const isFinished = await read(own.signal, isBrief).catch((error: unknown) => {
        if (!own.signal.aborted) throw error;
      });
      if (isFinished) return;
      await pause(isBrief ? VISIT_PAUSE_MS : REOPEN_MS * (0.5 + Math.random()), own.signal);
    }
  } finally {
    interrupt();
    stopWaiting();
    claim?.close();
  }
}

/**
 * A stream's claim to one of a browser's connections. Of the streams in tabs that are shown, the
 * newest few stay open, and a tab renews its claims when it gets the focus. A hidden tab makes no
 * claim, since it may be frozen. Web Locks could share them out, but not over plain HTTP.
 */
class Claim {
  mayHold = false;
  private since?: number;
  private readonly newer = new Set<number>();
  private readonly tabs;
  private readonly closed = new AbortController();

  constructor(
    private readonly page: Page,
    url: string,
    private readonly onChange: () => void,
  ) {
    this.tabs = new BroadcastChannel(`parlor streams ${new URL(url).origin}`);
    this.tabs.onmessage = (event) => {
      const { since, isClaimed } = event.data as { since: number; isClaimed: boolean };
      if (isClaimed && since > (this.since ?? Infinity)) this.newer.add(since);
      else this.newer.delete(since);
      this.decide();
    };
    const { signal } = this.closed;
    const renew = () => this.renew();
    page.addEventListener('visibilitychange', renew, { signal });
    page.defaultView?.addEventListener('focus', renew, { signal });
    renew();
  }

  close() {
    this.release();
    this.closed.abort();
    this.tabs.close();
  }

  private renew() {
    this.release();
    if (this.page.visibilityState !== 'hidden') {
      // The fraction tells apart the claims of one millisecond.
      this.since = Date.now() + Math.random();
      this.tabs.postMessage({ since: this.since, isClaimed: true });
    }
    this.decide();
  }

  private release() {
    if (this.since) this.tabs.postMessage({ since: this.since, isClaimed: false });
    this.since = undefined;
    this.newer.clear();
  }

  private decide() {
    const { mayHold } = this;
    this.mayHold = this.since !== undefined && this.newer.size < MOST_HELD;
    if (this.mayHold !== mayHold) this.onChange();
  }
}

import type { Response } from 'express';
import { TimeSlicer } from '../../common/time-slicer';
import type { Feed, Message } from '../../services/games/feeds/feed';

const HEARTBEAT_MS = 15_000;
const RECONNECT_MS = 1000;

/** Sends a feed as server-sent events, until it ends or the signal aborts. */
export async function stream(response: Response, feed: Feed, signal: AbortSignal): Promise<void> {
  if (response.req.method === 'HEAD' || signal.aborted) return void open(response).end();

  const events = new Stream(response, feed);
  signal.addEventListener('abort', () => events.stop());
  const timer = feed.seconds && setTimeout(() => events.stop(), feed.seconds * 1000);
  await events.run().finally(() => clearTimeout(timer));
}

const open = (response: Response) => {
  response.writeHead(200, {
    'Content-Type': 'text/event-stream; charset=utf-8',
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
  });
  response.write(`retry: ${RECONNECT_MS}\n\n`);
  return response;
};

/** Reads its next message only once the last has left, so a slow reader holds one at most. */
class Stream {
  private isStopped = false;
  private hasNews = true;
  private wasStalled = false;
  private resume?: () => void;

  constructor(
    private readonly response: Response,
    private readonly feed: Feed,
  ) {}

  async run() {
    const { response } = this;
    const stopListening = this.feed.onChange(() => this.wake());
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    response.on('close', () => this.stop());
    response.on('drain', () => {
      this.wasStalled = false;
      this.resume?.();
    });
    try {
      while (!this.isStopped && !response.destroyed) {
        if (this.hasNews && !response.writableNeedDrain) await this.forward();
        else await new Promise<void>((resolve) => (this.resume = resolve));
      }
    } finally {
      clearInterval(heartbeat);
      stopListening();
    }
    response.end();
  }

  stop() {
    this.isStopped = true;
    if (this.response.writableNeedDrain) this.response.destroy();
    this.resume?.();
  }

  private wake() {
    this.hasNews = true;
    this.resume?.();
  }

  /** Also looks for news, in case a notification was lost. */
  private beat() {
    if (this.wasStalled) return this.stop();
    this.wasStalled = this.response.writableNeedDrain;
    if (!this.wasStalled && this.response.headersSent) this.response.write(': heartbeat\n\n');
    this.wake();
  }

  private async forward() {
    this.hasNews = false;
    const news = await this.feed.next();
    // Only now is the feed's place fixed, so whoever has the headers can rely on missing nothing.
    if (!this.response.headersSent) open(this.response);
    if (news === 'gone') this.isStopped = true;
    else for (const message of news) await this.send(message);
  }

  private async send(message: Message) {
    await Encoded.of(message).writeTo(this.response);
    if (message.isLast) this.isStopped = true;
  }
}

/** One move may go to thousands, so its bytes are made once, and written a slice at a time. */
class Encoded {
  private static readonly made = new WeakMap<Message, Encoded>();
  private readonly slicer = new TimeSlicer();
  private lastWrite = Promise.resolve();

  private constructor(private readonly bytes: Buffer) {}

  static of(message: Message): Encoded {
    const { id, data } = message;
    const idLine = id === undefined ? '' : `id: ${id}\n`;
    const encoded =
      this.made.get(message) ??
      new Encoded(Buffer.from(`${idLine}data: ${JSON.stringify(data)}\n\n`));
    this.made.set(message, encoded);
    return encoded;
  }

  writeTo(response: Response): Promise<void> {
    return (this.lastWrite = this.lastWrite.then(async () => {
      if (this.slicer.isDue) await this.slicer.rest();
      // Node would otherwise put off the system call, which is the cost, until all had written.
      // From Node 22 on, a response that is itself corked does not notice that its socket is full.
      response.socket?.cork();
      response.write(this.bytes);
      response.socket?.uncork();
    }));
  }
}

import type { Response } from 'express';
import { Batcher } from '../../common/batcher';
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
  private hasNews = false;
  private isSending = false;
  private wasStalled = false;
  private end?: { resolve: () => void; reject: (error: unknown) => void };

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
      this.wake();
    });
    try {
      await new Promise<void>((resolve, reject) => {
        this.end = { resolve, reject };
        this.wake();
      });
    } finally {
      clearInterval(heartbeat);
      stopListening();
    }
    response.end();
  }

  stop() {
    this.isStopped = true;
    if (this.response.writableNeedDrain) this.response.destroy();
    this.wake();
  }

  private wake() {
    this.hasNews = true;
    if (!this.isSending) this.sendNews().catch((error: unknown) => this.end?.reject(error));
  }

  /** Also looks for news, in case a notification was lost. */
  private beat() {
    if (this.wasStalled) return this.stop();
    this.wasStalled = this.response.writableNeedDrain;
    if (!this.wasStalled && this.response.headersSent) this.response.write(': heartbeat\n\n');
    this.wake();
  }

  private async sendNews() {
    const { response } = this;
    this.isSending = true;
    // All of a game's readers are woken before the first one reads, so that they can share the read.
    await Promise.resolve();
    while (this.hasNews && !this.isStopped && !response.writableNeedDrain) {
      this.hasNews = false;
      const news = await this.feed.next();
      // Only now is the feed's place fixed, so whoever has the headers can rely on missing nothing.
      if (!response.headersSent) open(response);
      if (news !== 'gone' && news.length > 0) await writes.add({ response, messages: news });
      if (news === 'gone' || news.at(-1)?.isLast) this.isStopped = true;
    }
    this.isSending = false;
    if (this.isStopped || response.destroyed) this.end?.resolve();
  }
}

interface Write {
  readonly response: Response;
  readonly messages: readonly Message[];
}

/** One move may go to thousands, so its bytes are made once, and written a slice at a time. */
const writes = new Batcher(Infinity, async (batch: Write[]) => {
  const encoded = new Map<Message, Buffer>();
  const slicer = new TimeSlicer();
  for (const { response, messages } of batch) {
    if (slicer.isDue) await slicer.rest();
    // Node would otherwise put off the system call, which is the cost, until all had written.
    // From Node 22 on, a response that is itself corked does not notice that its socket is full.
    response.socket?.cork();
    for (const message of messages) {
      const bytes = encoded.get(message) ?? encode(message);
      encoded.set(message, bytes);
      response.write(bytes);
    }
    response.socket?.uncork();
  }
  return batch.map(() => undefined);
});

const encode = ({ id, data }: Message) =>
  Buffer.from(`${id === undefined ? '' : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`);

import { Session } from 'node:inspector/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Script } from '../../contract/workbench';
import { placeOf } from '../load-games';
import type { Playback } from './playback';
import type { ThreadMessage, ThreadRequest } from './thread';

/** In processor time, so that a busy machine is not taken for an endless loop. */
const LONGEST_PLAY_SECONDS = 2;
/** Compiling a large game takes longer than any hook should. */
const LONGEST_LOAD_SECONDS = 5;
const WATCH_MS = 100;
const STACK_MS = 2000;

type OnLoad = (files: readonly string[], hasFailed: boolean) => void;

/** Runs the game in a thread, since only a new one loads a module afresh or escapes an endless loop. */
export class GameRunner {
  private thread?: GameThread;
  /** Has loaded Parlor already, so that a save waits only for the game. */
  private spare?: GameThread;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly onLoad: OnLoad,
  ) {}

  reload(): GameThread {
    this.thread?.stop('The game is being loaded again.');
    const thread = this.spare ?? new GameThread(this.onLoad);
    this.spare = undefined;
    thread.load(this.file);
    return (this.thread = thread);
  }

  play(script: Script): Promise<Playback> {
    const played = this.queue.then(async () => {
      const thread = this.thread?.isRunning ? this.thread : this.reload();
      const playback = await thread.play(script);
      this.spare ??= new GameThread(this.onLoad);
      return playback;
    });
    this.queue = played;
    return played;
  }
}

class GameThread {
  private readonly worker = new Worker(join(__dirname, 'thread.js'));
  private isLoaded = false;
  private heardAt = process.cpuUsage();
  private settle?: (playback: Playback) => void;
  private fault?: string;

  constructor(private readonly onLoad: OnLoad) {
    this.worker
      .on('message', (message: ThreadMessage) => {
        this.heardAt = process.cpuUsage();
        if (message.type === 'played') this.settle?.(message.playback);
        if (message.type !== 'loaded') return;
        this.isLoaded = true;
        onLoad(message.files, message.hasFailed);
      })
      .on('error', (error) => this.stopAt(placeOf(error), error.message))
      .on('exit', () => this.stop('The game called process.exit.'));
  }

  get isRunning(): boolean {
    return this.fault === undefined;
  }

  load(file: string): void {
    this.worker.postMessage({ file } satisfies ThreadRequest);
  }

  async play(script: Script): Promise<Playback> {
    this.heardAt = process.cpuUsage();
    const watch = setInterval(() => {
      const { user, system } = process.cpuUsage(this.heardAt);
      const seconds = this.isLoaded ? LONGEST_PLAY_SECONDS : LONGEST_LOAD_SECONDS;
      if (user + system < seconds * 1e6) return;
      clearInterval(watch);
      void stackOf(this.worker).then((stack) => {
        const reason = `The game was still running here after ${seconds} s. Is this an endless loop?`;
        this.stopAt(placeOf({ stack }), reason);
      });
    }, WATCH_MS);
    const playback = await new Promise<Playback>((resolve) => {
      this.settle = resolve;
      this.worker.postMessage({ script } satisfies ThreadRequest);
    });
    clearInterval(watch);
    return playback;
  }

  stop(fault: string): void {
    this.fault ??= fault;
    this.settle?.({ fault: this.fault });
    void this.worker.terminate();
  }

  private stopAt(place: string | undefined, reason: string) {
    if (place) this.onLoad([place], true);
    this.stop(place ? `${place}: ${reason}` : reason);
  }
}

/** The inspector, which here opens no port, can interrupt a busy thread to ask where it is. */
async function stackOf({ threadId }: Worker): Promise<string | undefined> {
  const session = new Session();
  session.connect();
  const stack = new Promise<string | undefined>((resolve) => {
    session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
      // Its workerId is not the thread's, which only its title gives.
      if (/\d+/.exec(workerInfo.title)?.[0] !== String(threadId)) return;
      const params = { expression: 'Error.stackTraceLimit = 100, new Error().stack' };
      const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params });
      session
        .post('NodeWorker.sendMessageToWorker', { sessionId, message })
        .catch(() => resolve(undefined));
    });
    session.on('NodeWorker.receivedMessageFromWorker', ({ params: { message } }) => {
      const { result } = JSON.parse(message) as { result?: { result?: { value?: string } } };
      resolve(result?.result?.value);
    });
  });
  await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  return Promise.race([stack, sleep(STACK_MS, undefined)]).finally(() => session.disconnect());
}

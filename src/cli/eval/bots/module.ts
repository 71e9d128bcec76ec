import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { MessagePort, Transferable } from 'node:worker_threads';
import { playLocally, type PlayedRound } from '../local-game';
import type { Setup, SetupSource } from '../setup';
import { BotFailure, RunStopped, TIMEOUT_VARIABLE, tooSlow } from './bot';
import type { Answer, Bot, Question, ShownGame } from './bot';

export interface ThreadData {
  readonly source: string;
  /** Counts the times that the bot has been asked, so that it can be watched from outside. */
  readonly asked: Int32Array;
}

export type ThreadRequest =
  | { readonly type: 'load'; readonly setup?: SetupSource }
  | { readonly type: 'move'; readonly game: ShownGame }
  /** Each of the bot's answers goes to `log`, which outlives the thread. */
  | { readonly type: 'round'; readonly seed: string; readonly log: MessagePort };

export type ThreadAnswer =
  | { readonly type: 'done'; readonly value: unknown }
  | { readonly type: keyof typeof ERRORS; readonly message: string };

const ERRORS = { failure: BotFailure, stop: RunStopped, error: Error };

const LOAD_SECONDS = 60;
const WATCH_MS = 100;

/** A JavaScript module, in a thread of its own, so that even an endless loop can be stopped. */
export class ModuleBot implements Bot {
  private readonly asked = new Int32Array(new SharedArrayBuffer(4));
  private worker?: Worker;
  private settle?: (answer: ThreadAnswer) => void;

  constructor(
    private readonly source: string,
    private readonly timeoutSeconds: number,
    private readonly setup?: Setup,
  ) {}

  async start(): Promise<void> {
    if (this.worker) return;
    const workerData: ThreadData = { source: this.source, asked: this.asked };
    const env = { ...process.env, [TIMEOUT_VARIABLE]: String(this.timeoutSeconds) };
    const worker = new Worker(join(__dirname, 'module-thread.js'), {
      workerData,
      env,
      stdout: true,
    });
    this.worker = worker;
    // Standard output is for the results.
    worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    const died = (message: string) => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      this.settle?.({ type: 'failure', message });
    };
    worker
      .on('message', (answer: ThreadAnswer) => this.worker === worker && this.settle?.(answer))
      .on('error', (error) => died(`threw ${String(error)}`))
      .on('exit', (code) => died(`exited with code ${code}`));
    const seconds = Math.max(LOAD_SECONDS, this.timeoutSeconds);
    await this.request({ type: 'load', setup: this.setup?.source }, seconds);
  }

  async choose({ game }: Question): Promise<Answer> {
    await this.start();
    return (await this.request({ type: 'move', game: game() }, this.timeoutSeconds)) as Answer;
  }

  get canPlayAlone(): boolean {
    return this.setup !== undefined;
  }

  /** Plays a one-player round inside the thread, which is several times as fast as asking for each move. */
  async playAlone(setup: Setup, seed: string): Promise<PlayedRound> {
    const { port1: answers, port2: log } = new MessageChannel();
    try {
      await this.start();
      const request = { type: 'round', seed, log } as const;
      return (await this.request(request, this.timeoutSeconds, [log])) as PlayedRound;
    } catch (failure) {
      if (!(failure instanceof BotFailure)) throw failure;
      const repeat = () => {
        const answer = receiveMessageOnPort(answers);
        if (!answer) throw failure;
        return answer.message as Answer;
      };
      this.stop();
      return await playLocally(setup, seed, [{ choose: repeat }]);
    } finally {
      answers.close();
    }
  }

  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async request(request: ThreadRequest, seconds: number, transfer: Transferable[] = []) {
    let last = { asked: Atomics.load(this.asked, 0), at: performance.now() };
    const watch = setInterval(() => {
      const now = { asked: Atomics.load(this.asked, 0), at: performance.now() };
      if (now.asked !== last.asked) last = now;
      if (now.at - last.at < seconds * 1000) return;
      this.settle?.({ type: 'failure', message: tooSlow(seconds).message });
    }, WATCH_MS);
    const answer = await new Promise<ThreadAnswer>((resolve) => {
      this.settle = resolve;
      this.worker?.postMessage(request, transfer);
    });
    clearInterval(watch);
    if (answer.type === 'done') return answer.value;
    throw new ERRORS[answer.type](answer.message);
  }
}

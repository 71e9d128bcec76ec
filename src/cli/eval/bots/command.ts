import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import killSync from 'kill-sync';
import {
  answerIn,
  BotFailure,
  TIMEOUT_VARIABLE,
  tooSlow,
  type Answer,
  type Bot,
  type Question,
} from './bot';

const LONGEST_LINE = 100_000;
/** A note may hold all of a model's reasoning. */
const LONGEST_JSON_LINE = 2_000_000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** A program that reads a game as a line of JSON and writes a move as a line, for as long as it is asked. */
export class CommandBot implements Bot {
  private running?: { child: ChildProcess; lines: AsyncGenerator<string, never> };

  constructor(
    private readonly command: string,
    private readonly timeoutSeconds: number,
  ) {}

  async choose({ game }: Question): Promise<Answer> {
    const shown = game();
    const { child, lines } = (this.running ??= this.start());
    child.stdin?.write(`${JSON.stringify(shown)}\n`);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(tooSlow(this.timeoutSeconds)), this.timeoutSeconds * 1000);
    });
    try {
      const { value: line } = await Promise.race([lines.next(), late]);
      return line.startsWith('{') && !shown.legalMoves.includes(line)
        ? parseAnswer(line)
        : { move: line };
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): void {
    const child = this.running?.child;
    child?.stdout?.destroy();
    this.running = undefined;
    if (!child?.pid) return;
    try {
      // The program is a child of the shell. A group also holds those whose parent has gone.
      if (HAS_PROCESS_GROUPS) process.kill(-child.pid, 'SIGKILL');
      else if (child.exitCode === null) killSync(child.pid, 'SIGKILL', true);
    } catch {
      // It has gone already.
    }
  }

  private start() {
    const child = spawn(this.command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
      // Python would otherwise hold a move back until its buffer is full.
      env: {
        PYTHONUNBUFFERED: '1',
        ...process.env,
        [TIMEOUT_VARIABLE]: String(this.timeoutSeconds),
      },
    });
    const ending = new Promise<string>((resolve) => {
      child.on('error', ({ message }) => resolve(`could not start: ${message}`));
      child.on('exit', (code, signal) => resolve(`exited with ${signal ?? `code ${code ?? 0}`}`));
    });
    // Its exit says more than a broken pipe does.
    child.stdin.on('error', () => undefined);
    return { child, lines: linesOf(child.stdout, ending) };
  }
}

/** Anything else is tried as a move, whose refusal shows the program what it wrote. */
function parseAnswer(line: string): Answer {
  try {
    return answerIn(JSON.parse(line)) ?? { move: line };
  } catch {
    return { move: line };
  }
}

async function* linesOf(output: Readable, ending: Promise<string>): AsyncGenerator<string, never> {
  let rest = '';
  for await (const chunk of output.setEncoding('utf8')) {
    const lines = (rest + (chunk as string)).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield line.trim();
    const longest = rest.startsWith('{') ? LONGEST_JSON_LINE : LONGEST_LINE;
    if (rest.length > longest) throw new BotFailure('wrote a line with no end');
  }
  throw new BotFailure(await ending);
}

import { stderr } from 'node:process';

const WIDTH = 30;
const REDRAW_MS = 100;

/** Drawn on standard error, and only where that is a terminal. */
export class ProgressBar {
  private drawnAt = -Infinity;

  constructor(private readonly total: number) {}

  show(done: number): void {
    if (!stderr.isTTY || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const bar = '#'.repeat(Math.floor((WIDTH * done) / this.total)).padEnd(WIDTH, '-');
    stderr.write(`\r[${bar}] ${done}/${this.total} games`);
  }

  say(line: string): void {
    this.clear();
    console.error(line);
  }

  clear(): void {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}

const PAUSE_MS = 3000;

/** Runs a task at once, and again a pause after each time, failed or not. Gives the way to stop. */
export function repeat(task: () => Promise<unknown>): () => void {
  let timer: number | undefined;
  let isStopped = false;
  async function run() {
    await task().catch(() => undefined);
    // Set after an answer and not by the timer before, or Chrome would slow a hidden tab to once a minute.
    if (!isStopped) timer = setTimeout(() => void run(), PAUSE_MS);
  }
  void run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

export const repeatWhileShown = (task: () => Promise<unknown>) =>
  repeat(async () => document.visibilityState === 'hidden' || task());

const PAUSE_MS = 3000;
/** How long a tab leaves the work to another that has finished a run, and to one that has begun one. */
const TAKE_OVER_MS = { finished: 2 * PAUSE_MS, begun: 20_000 };

/** Runs a task at once, and again a pause after each time, failed or not. Gives the way to stop. */
export function repeatWhileShown(task: () => Promise<unknown>): () => void {
  let timer: number | undefined;
  let isStopped = false;
  async function run() {
    if (document.visibilityState !== 'hidden') await task().catch(() => undefined);
    if (!isStopped) timer = setTimeout(() => void run(), PAUSE_MS);
  }
  void run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

interface News<T> {
  run: keyof typeof TAKE_OVER_MS;
  result?: T;
}

/**
 * Of all the tabs that repeat a task under one name, the last to ask runs it and tells the others.
 * One of them takes over if it falls silent. Web Locks would do that, but not over plain HTTP.
 */
export function repeatInOneTab<T>(
  name: string,
  task: () => Promise<T>,
  onResult: (result: T) => void,
): () => void {
  const tabs = new BroadcastChannel(name);
  const tell = (news: News<T>) => tabs.postMessage(news);
  let timer: number | undefined;
  let isRunning = false;
  let isStopped = false;

  // Never called by the timer before, or Chrome would slow a hidden tab to once a minute.
  function runIn(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => void run(), ms);
  }

  async function run() {
    if (isRunning || isStopped) return;
    isRunning = true;
    tell({ run: 'begun' });
    finish(await task().catch(() => undefined));
  }

  function finish(result?: T) {
    isRunning = false;
    if (isStopped) return;
    tell({ run: 'finished', result });
    if (result !== undefined) onResult(result);
    runIn(PAUSE_MS);
  }

  tabs.onmessage = ({ data }: MessageEvent<News<T>>) => {
    if (data.result !== undefined) onResult(data.result);
    // By chance, so that the tabs do not all take over at once.
    runIn(TAKE_OVER_MS[data.run] + Math.random() * PAUSE_MS);
  };
  void run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    if (isRunning) tell({ run: 'finished' });
    tabs.close();
  };
}

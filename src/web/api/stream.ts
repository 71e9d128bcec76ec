import { api, WITH_BOARD } from './client';
import { addressOf } from './http';
import { repeat } from './repeat';
import type { WatchedGame } from './types';

const REOPEN_MS = 2000;

interface Follower {
  onGame: (game: WatchedGame) => void;
  /** Whether a hidden tab goes on asking how the game stands. */
  pollsWhileHidden?: boolean;
  onConnection?: (isLive: boolean) => void;
  /** The game is gone, or cannot be shown. Nothing more will come. */
  onError: (error: unknown) => void;
}

/** Tells of each change to a game until it ends. Gives the way to stop sooner. */
export function followGame(watchId: string, follower: Follower): () => void {
  const stopped = new AbortController();
  let stream: EventSource | undefined;
  let stopPolling: (() => void) | undefined;

  function stop() {
    stopped.abort();
    stream?.close();
    stopPolling?.();
  }

  function receive(game: WatchedGame) {
    if (stopped.signal.aborted) return;
    if (game.status !== 'playing') stop();
    follower.onGame(game);
  }

  /** A browser has six connections for a site over HTTP/1.1, so a hidden tab holds none. */
  function connect() {
    stream?.close();
    stopPolling?.();
    follower.onConnection?.(false);
    if (stopped.signal.aborted) return;
    if (document.visibilityState === 'hidden') {
      if (follower.pollsWhileHidden) stopPolling = repeat(() => api.watched(watchId).then(receive));
      return;
    }
    const source = (stream = new EventSource(
      addressOf(`v1/watch/${watchId}/stream?include=${WITH_BOARD.include.join()}`),
    ));
    source.onopen = () => follower.onConnection?.(true);
    source.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as WatchedGame);
    source.onerror = () => {
      follower.onConnection?.(false);
      // EventSource comes back by itself after a lost connection, but not after a 502 or a 404.
      if (source.readyState === EventSource.CLOSED) setTimeout(() => void recover(), REOPEN_MS);
    };
  }

  async function recover() {
    if (stopped.signal.aborted) return;
    try {
      receive(await api.watched(watchId));
      connect();
    } catch (error) {
      stop();
      follower.onError(error);
    }
  }

  document.addEventListener('visibilitychange', connect, { signal: stopped.signal });
  connect();
  return stop;
}

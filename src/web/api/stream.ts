import { api, WITH_BOARD } from './client';
import { addressOf } from './http';
import type { WatchedGame } from './types';

const REOPEN_MS = 2000;

interface Follower {
  onGame: (game: WatchedGame) => void;
  onConnection?: (isLive: boolean) => void;
  /** The game is gone, or cannot be shown. Nothing more will come. */
  onError: (error: unknown) => void;
}

/** Tells of each change to a game until it ends. Gives the way to stop sooner. */
export function followGame(watchId: string, follower: Follower): () => void {
  const stopped = new AbortController();
  let stream: EventSource | undefined;

  function stop() {
    stopped.abort();
    stream?.close();
  }

  function receive(game: WatchedGame) {
    if (stopped.signal.aborted) return;
    if (game.status !== 'playing') stop();
    follower.onGame(game);
  }

  /** A browser has six connections for a site over HTTP/1.1, so a hidden tab holds none. */
  function connect() {
    stream?.close();
    follower.onConnection?.(false);
    if (stopped.signal.aborted || document.visibilityState === 'hidden') return;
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

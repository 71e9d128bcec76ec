import { StoreUnavailable, tokenOf, type Store } from '../../../store/store';
import type { Caller } from '../../caller';
import { Problem } from '../../problem';

/** In case a wake-up from another process was lost. */
export const RECHECK_MS = 10_000;

export interface Message<Data = object> {
  /** What a reader that has lost its connection gives as `Last-Event-ID`. */
  readonly id?: number;
  readonly data: Data;
  readonly isLast?: boolean;
}

/** One reader's place in what a stream sends. */
export interface Feed<Data = object> {
  /** How long the reader stays, if not to the end. */
  readonly seconds?: number;
  /** What has happened since the last call. Readers at the same place get the same objects. */
  next(): Promise<readonly Message<Data>[] | 'gone'>;
  /** Calls `wake` when `next` may have news. Gives the way to stop. */
  onChange(wake: () => void): () => void;
}

/** A feed outlasts an outage: an `EventSource` that was sent a 503 would never come back. */
export function asSilence(error: unknown): [] | 'gone' {
  if (error instanceof StoreUnavailable) return [];
  if (error instanceof Problem) return 'gone';
  throw error;
}

/** Ends a feed when the token that opened it stops working. */
export function whileSignedIn<Data>(
  store: Store,
  { player }: Caller,
  feed: Feed<Data>,
): Feed<Data> {
  if (!player) return feed;
  let checkAt = 0;
  return {
    seconds: feed.seconds,

    onChange(wake) {
      const stopFeed = feed.onChange(wake);
      const stopWatching = store.watch(tokenOf(player.id), () => {
        checkAt = 0;
        wake();
      });
      return () => {
        stopFeed();
        stopWatching();
      };
    },

    async next() {
      if (performance.now() >= checkAt) {
        checkAt = performance.now() + RECHECK_MS;
        try {
          if (!(await store.findPlayer(player.tokenHash))) return 'gone';
        } catch (error) {
          checkAt = 0;
          return asSilence(error);
        }
      }
      return feed.next();
    },
  };
}

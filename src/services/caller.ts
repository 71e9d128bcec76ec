import type { StoredPlayer } from '../store/store';
import { Problem } from './problem';

/** Who is asking. */
export interface Caller {
  readonly player?: StoredPlayer;
  readonly retry?: Retry;
  /** Counts the request against the lower rate limit, which may refuse it. */
  readonly spendOnCostlyWork: () => Promise<void>;
}

/** Present where the caller may send the same request again. */
export interface Retry {
  /** Covers the caller and what they address, as well as their key. */
  readonly keyHash: string;
  readonly requestHash: string;
  readonly onReplay: () => void;
}

export const mayUse = ({ player }: Caller, { ownerId }: { ownerId?: string }): boolean =>
  ownerId === undefined || ownerId === player?.id;

export function playerOf({ player }: Caller): StoredPlayer {
  if (player) return player;
  throw new Problem(
    'unauthorized',
    'This needs a token: get one from POST /v1/players, and send it as "Authorization: Bearer TOKEN".',
  );
}

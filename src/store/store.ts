import type { AdminQueries } from './admin/types';
import type { LeagueChange, LeagueQueries } from './challenges/league-types';
import type { ChallengeChange, ChallengeQueries } from './challenges/types';
import type { CommitResult } from './commit';
import type { ContentChange, ContentQueries } from './contents';
import type { DiverChange, DiverQueries } from './divers';
import type { DueChange, DueQueries } from './due';
import type { GameChange, GameQueries } from './games/types';
import type { NoticeChange, NoticeQueries } from './notices';
import type { OutageQueries } from './outages';
import type { PlayerChange, PlayerQueries } from './players';
import type { ReceiptChange, ReceiptQueries } from './receipts';

export * from './admin/types';
export * from './challenges/league-types';
export type * from './challenges/types';
export * from './commit';
export type * from './contents';
export type * from './divers';
export type * from './due';
export * from './games/types';
export type * from './notices';
export { OUTAGE_PROBE_MS } from './outages';
export type * from './pages';
export type * from './players';
export { tokenOf } from './players';
export type * from './receipts';

/** All that Parlor keeps. Reads see only what is committed. Times are milliseconds since 1970. */
export interface Store
  extends
    AdminQueries,
    ChallengeQueries,
    ContentQueries,
    DiverQueries,
    DueQueries,
    GameQueries,
    LeagueQueries,
    NoticeQueries,
    OutageQueries,
    PlayerQueries,
    ReceiptQueries {
  /** Applies all of the changes, durably, or none of them. */
  commit(changes: readonly Change[]): Promise<CommitResult>;
  /**
   * Calls `wake` when the game of a watch id may have changed, in any process, or a game of the
   * player with that id. A commit of this process passes its changes. Gives the way to stop.
   */
  watch(id: string, wake: (changes?: readonly Change[]) => void): () => void;
  ping(): Promise<void>;
  /** Waits for the commits under way. */
  close(): Promise<void>;
}

export type Change =
  | ChallengeChange
  | ContentChange
  | DiverChange
  | DueChange
  | GameChange
  | LeagueChange
  | NoticeChange
  | PlayerChange
  | ReceiptChange;

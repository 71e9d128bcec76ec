import type { StoredPlayer } from '../store/store';
import { charge, refuseIfSpent, type Allowance } from './allowance';
import { sha256 } from './ids';
import { Problem } from './problem';

/** Who is asking. */
export interface Caller {
  /** The player's id or, without one, the address. Limits and turns at long work go by it. */
  readonly key: string;
  readonly address: string;
  readonly player?: StoredPlayer;
  readonly retry?: Retry;
  /** The ETag that the JSON of what is to be changed or deleted must still have. */
  readonly ifMatch?: string;
  /** Whether the answer is to be a CSV, which holds all of a list and not a page. */
  readonly wantsWhole?: boolean;
  /** The most seconds to wait for the replies of bots that search. The default is no limit. */
  readonly botWaitSeconds?: number;
  /** Aborts when the caller hangs up and, for a request that waits, when the server stops. */
  readonly signal: AbortSignal;
  readonly allowances: Allowances;
  /** What this request has been charged so far. */
  readonly usage: { excess: number };
}

/** What the caller's use counts against. With limits off, each list is empty. */
export interface Allowances {
  readonly requests: readonly Allowance[];
  /** Sign-ups, uploads and imports. */
  readonly costly: readonly Allowance[];
  /** In bytes: what large writes and heavy work cost beyond an ordinary request. */
  readonly excess: readonly Allowance[];
}

/** Present where the caller may send the same request again. */
export interface Retry {
  /** Covers the caller and what they address, as well as their key. */
  readonly keyHash: string;
  readonly requestHash: string;
  /** Set once the answer is found to be the one kept from an earlier request. */
  isRepeat?: boolean;
}

export const UNLIMITED: Allowances = { requests: [], costly: [], excess: [] };

/** The caller of what the server does of its own accord. */
export const SERVER: Caller = {
  key: 'server',
  address: 'server',
  signal: new AbortController().signal,
  allowances: UNLIMITED,
  usage: { excess: 0 },
};

export const isLimited = ({ allowances }: Caller): boolean => allowances.requests.length > 0;

/** For one of the several commits of a request, each of which is kept for a repeat under its own key. */
export function partOf(caller: Caller, part: string | number): Caller {
  if (!caller.retry) return caller;
  const { keyHash, requestHash } = caller.retry;
  return { ...caller, retry: { keyHash: sha256(`${keyHash}/${part}`), requestHash } };
}

/** Refuses a caller who is in debt, but never for what this same request has cost. */
export function spendExcess({ allowances, usage }: Caller, bytes: number): void {
  if (bytes <= 0) return;
  if (usage.excess === 0) refuseIfSpent(allowances.excess);
  charge(allowances.excess, bytes);
  usage.excess += bytes;
}

export const mayUse = ({ player }: Caller, { ownerId }: { ownerId?: string }): boolean =>
  ownerId === undefined || ownerId === player?.id;

/** The name that others see. A player with an account cannot choose another. */
export const publicNameOf = ({ player }: Caller, chosen?: string): string | undefined =>
  player?.accountId === undefined ? (chosen?.trim() ?? player?.name) : player.name;

export function playerOf({ player }: Caller): StoredPlayer {
  if (player) return player;
  throw new Problem(
    'unauthorized',
    'This needs a token: get one from POST /v1/players, and send it as "Authorization: Bearer TOKEN".',
  );
}

export const badToken = () =>
  new Problem(
    'unauthorized',
    'That token is not valid; send "Authorization: Bearer TOKEN" with one from POST /v1/players, ' +
      'or no such header at all.',
  );

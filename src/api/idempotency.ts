import { policyOf } from '../controllers/policy';
import type { Caller, Retry } from '../services/caller';
import { sha256 } from '../services/ids';
import { invalidField } from '../services/problem';
import type { Route } from './route';

const UNGUARDED_KEY_LENGTH = 16;

export const takesIdempotencyKey = ({ method, action }: Route): boolean =>
  method === 'post' && !policyOf(action).holdsTokens;

interface Request {
  readonly operationId: string;
  /** The values in its path. */
  readonly ids: unknown[];
  readonly body: string | Uint8Array;
}

/** Reads an `Idempotency-Key`, bare or in the quotes of a structured field (RFC 9651). */
export function retryOf(given: string, { player }: Caller, request: Request): Retry {
  const { operationId, ids, body } = request;
  const key = /^"(.*)"$/.exec(given)?.[1]?.replace(/\\(["\\])/g, '$1') ?? given;
  if (key === '') throw invalidField('Idempotency-Key', 'Idempotency-Key is empty; send a UUID.');
  if (!player && ids.length === 0 && key.length < UNGUARDED_KEY_LENGTH) {
    throw invalidField(
      'Idempotency-Key',
      `With no token, whoever guesses the Idempotency-Key gets the response, so it must have ` +
        `${UNGUARDED_KEY_LENGTH} characters or more; send a UUID.`,
    );
  }
  return {
    keyHash: sha256(JSON.stringify([player?.id, operationId, ids, key])),
    requestHash: sha256(body),
  };
}

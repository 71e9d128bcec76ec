import type { ProblemDocument } from '../contract/problem';
import { GameFault } from '../engines/kit/faults';
import { Problem } from '../services/problem';
import { StoreUnavailable } from '../store/store';

/** Any other code is a refusal of something well formed, so a game can bring its own. */
const REFUSED = 422;
export const STATUSES: ReadonlyMap<string, number> = new Map([
  ['invalid-request', 400],
  ['unauthorized', 401],
  ['forbidden', 403],
  ['not-entered', 403],
  ['signup-closed', 403],
  ['not-found', 404],
  ['method-not-allowed', 405],
  ['request-timeout', 408],
  ['challenge-closed', 409],
  ['challenge-complete', 409],
  ['challenge-rules', 409],
  ['game-not-loaded', 409],
  ['game-over', 409],
  ['name-taken', 409],
  ['not-your-turn', 409],
  ['opponent-present', 409],
  ['rules-changed', 409],
  ['seed-secret', 409],
  ['turn-conflict', 409],
  ['precondition-failed', 412],
  ['too-large', 413],
  ['rate-limited', 429],
  ['internal-error', 500],
  ['unavailable', 503],
]);

export const documentOf = ({ code, message, extras }: Problem): ProblemDocument => ({
  type: `urn:parlor:problem:${code}`,
  title: code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' '),
  status: STATUSES.get(code) ?? REFUSED,
  detail: message,
  code,
  ...extras,
});

/** What the caller is told of anything that an operation throws. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StoreUnavailable) {
    return new Problem('unavailable', 'The database is not available just now; try again shortly.');
  }
  const culprit = error instanceof GameFault ? `The game ${error.game}` : 'Parlor';
  return new Problem(
    'internal-error',
    `${culprit} has a bug; please report it with the X-Request-Id of this response.`,
  );
}

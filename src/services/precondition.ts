import { createHash } from 'node:crypto';
import type { Caller } from './caller';
import { Problem } from './problem';

const hashOf = (body: string) => createHash('sha1').update(body).digest('base64url');

/** That of a body with included fields begins as that of its `plain` form, for `If-Match` to find. */
export const etagOf = (body: string, plain?: string): string =>
  `"${plain === undefined ? '' : `${hashOf(plain)}.`}${hashOf(body)}"`;

export const namesVersion = (ifMatch: string, etag: string): boolean =>
  ifMatch.includes(etag) || ifMatch.includes(`${etag.slice(0, -1)}.`);

export const changedMeanwhile = () =>
  new Problem(
    'precondition-failed',
    'It has changed since the ETag in If-Match; get it again, and decide afresh.',
  );

/** For a command to call once it holds its subject, with what a GET of that would answer. */
export function checkUnchanged({ ifMatch }: Caller, answer: unknown): void {
  if (ifMatch !== undefined && ifMatch !== etagOf(JSON.stringify(answer))) throw changedMeanwhile();
}

import { wellFormed } from '../common/text';
import type { ProblemDocument } from '../contract/problem';
import type { Refusal } from '../engines/kit';
import { INVALID_ARGUMENTS } from '../engines/kit/open-moves';

type Extras = Pick<ProblemDocument, 'errors' | 'legalMoves' | 'openMoves' | 'turn'> & {
  status?: 409;
};

/** Why a request is not carried out. Anything else that is thrown is a bug. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(detail);
  }
}

export function faultIn(code: string, field: string, text: string): Problem {
  const message = wellFormed(text);
  return new Problem(code, message, { errors: [{ field, message }] });
}

export const invalidField = (field: string, message: string) =>
  faultIn('invalid-request', field, message);

/** The same whether the thing is missing or someone else's, so that it gives nothing away. */
export const notFound = (noun: string, mistake?: string) =>
  new Problem(
    'not-found',
    mistake ??
      `No ${noun} has that id; check the id, and send the token that it was made with, if any.`,
  );

/** The server's codes that came after `RESERVED_CODES` was final. A game may use them too, as a 422. */
export const LATER_CODES = [
  'already-seated',
  'game-not-over',
  'no-rematch',
  INVALID_ARGUMENTS,
] as const;

export const conflict = (code: (typeof LATER_CODES)[number], detail: string) =>
  new Problem(code, detail, { status: 409 });

export const refused = (
  { code, detail, errors }: Refusal,
  { legalMoves, openMoves }: Pick<Extras, 'legalMoves' | 'openMoves'> = {},
) => new Problem(code, detail, { errors, legalMoves, openMoves });

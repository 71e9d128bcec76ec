import type { ErrorCode, ProblemDocument } from './types';

/** Its `code` may also be one of an outside game's, or of a later release. */
export type Problem = Omit<ProblemDocument, 'code'> & { code: ErrorCode | (string & {}) };

/** A request that the server refused. */
export class ParlorError extends Error {
  override readonly name = 'ParlorError';
  readonly status: number;
  readonly code: Problem['code'];
  readonly detail: string;

  /** `problem` is the whole response, with any `errors`, `legalMoves` or `turn`. */
  constructor(readonly problem: Omit<Problem, 'type' | 'title'>) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
  }
}

/** The code of an error that is no problem document, such as a proxy's. */
export const UNEXPECTED_RESPONSE = 'unexpected-response';

export async function errorIn(response: Response): Promise<ParlorError> {
  const { status } = response;
  const body = (await response.json().catch(() => null)) as Partial<Problem> | null;
  const { code, detail } = body ?? {};
  return new ParlorError(
    typeof code === 'string' && typeof detail === 'string'
      ? { ...body, status, code, detail }
      : {
          status,
          code: UNEXPECTED_RESPONSE,
          detail: `The server responded with status ${status}; try again.`,
        },
  );
}

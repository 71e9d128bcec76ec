import type { Request, RequestHandler } from 'express';
import type { Account } from '../../services/accounts';
import { Problem } from '../../services/problem';

/** Gives the account that sent a request, or nothing for a guest. */
export type Authenticate = (
  request: Request,
) => Promise<Account | null | undefined> | Account | null | undefined;

/** As Express routes, in any letter case. Pages and health checks work while the host's sessions do not. */
const ACTS_FOR_A_PLAYER = /^\/(v1|mcp)(\/|$)/i;

const accounts = new WeakMap<Request, Account>();

export const accountOf = (request: Request): Account | undefined => accounts.get(request);

/** A failure must not pass for a guest, whose game would be open to whoever learns its id. */
export function findAccounts(authenticate: Authenticate): RequestHandler {
  return async (request, _response, next) => {
    if (!ACTS_FOR_A_PLAYER.test(request.path)) return next();
    try {
      const account = await authenticate(request);
      if (account) accounts.set(request, checked(account));
    } catch (cause) {
      const detail = 'Your account could not be checked just now; try again shortly.';
      throw Object.assign(new Problem('unavailable', detail), { cause });
    }
    next();
  };
}

/** A missing id would make all users one player. */
function checked({ id, name }: Account): Account {
  const isId = typeof id === 'string' ? /^[^\0\p{Cs}]{1,255}$/u.test(id) : Number.isSafeInteger(id);
  if (isId && typeof name === 'string') return { id, name };
  throw new TypeError(
    'authenticate must give nothing, or { id, name }: the name a string, and the id a whole number or a string of 1 to 255 characters',
  );
}

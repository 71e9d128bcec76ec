import { effect, signal } from '@preact/signals';
import { connect, ParlorError } from '../../client';
import type { paths } from '../../generated/schema';
import { serverAddress } from '../site';
import { notify } from '../state/notices';
import { forgetToken, signOuts } from '../state/sign-in';
import { storage } from '../state/storage';
import type { Fault } from './types';

/** A link to a place in this page. */
export const addressOf = (path: string) => new URL(path, location.href).href;

export const isReconnecting = signal(false);

export const parlor = connect<paths>(serverAddress('.'), {
  fetch: fetchAndNote,
  onConnection: (isConnected) => (isReconnecting.value = !isConnected),
});
export const http = parlor.api;

effect(() => void (parlor.token = storage.token.read()));

// Nothing more is done in the name of a player who has signed out.
let signedIn = new AbortController();
signOuts.subscribe(() => {
  signedIn.abort(new Error('You were signed out before the server responded.'));
  signedIn = new AbortController();
});
http.use({
  onRequest: ({ request }) => (request.method === 'GET' ? request : new Request(request, signedIn)),
});

/** What was being read with this token is read again without it. */
let deadToken = '';
let clockErrorMs = 0;

/** The time by the server's clock, which deadlines go by. */
export const serverTime = () => Date.now() + clockErrorMs;

/** Notes the server's time, and a token that it no longer knows. */
async function fetchAndNote(request: Request): Promise<Response> {
  const response = await fetch(request);
  const { status, headers } = response;
  // A `Date` header has whole seconds and takes time to come, so a small difference means nothing.
  const difference = Date.parse(headers.get('Date') ?? '') - Date.now();
  clockErrorMs = Math.abs(difference) > 3000 ? difference : 0;

  const isParlors = headers.get('Content-Type')?.startsWith('application/problem+json');
  const token = request.headers.get('Authorization')?.replace('Bearer ', '');
  if (status !== 401 || !isParlors || !token) return response;
  if (token === storage.token.read()) {
    deadToken = token;
    forgetToken(token);
    notify('The server no longer knows your token, so you are signed out.');
  }
  if (token !== deadToken || request.method !== 'GET') return response;
  request.headers.delete('Authorization');
  return fetch(request);
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ParlorError && error.status === status;

export const faultsOf = (error: unknown): Fault[] =>
  (error instanceof ParlorError && error.problem.errors) || [];

/** Where the server's own words are advice for a program. */
const IN_PAGE_WORDS: Partial<Record<string, string>> = {
  'not-your-turn': 'It is not your move yet.',
  'turn-conflict': 'The game had moved on, so that move was not played. Choose again.',
  unauthorized: 'You need to be signed in for this.',
};

/** Without a last clause that names a route, a parameter or a field. */
export const forPeople = (text: string) =>
  text.replace(/; [^;]*(\/v1\/|\?wait=|legalMoves|openMoves)[^;]*$/, '.');

export function inWords(error: unknown): string {
  if (error instanceof ParlorError) return IN_PAGE_WORDS[error.code] ?? forPeople(error.message);
  return error instanceof Error ? error.message : String(error);
}

export const dataOf = async <T>(call: Promise<{ data: T }>): Promise<T> => (await call).data;

/** For `catch`, where it is no fault that a thing is gone. */
export function unlessMissing(error: unknown): undefined {
  if (!hasStatus(error, 404)) throw error;
  return undefined;
}

export async function allPages<T>(
  page: (cursor?: string) => Promise<{ items: T[]; nextCursor?: string }>,
): Promise<T[]> {
  const all: T[] = [];
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await page(cursor);
    all.push(...items);
    cursor = nextCursor;
  } while (cursor);
  return all;
}

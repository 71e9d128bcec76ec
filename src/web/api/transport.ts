import { signal } from '@preact/signals';
import { notify } from '../state/notices';
import { forgetToken } from '../state/sign-in';
import { storage } from '../state/storage';

const TRY_AGAIN = new Set([429, 502, 503, 504]);
const PATIENCE_MS = 15_000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 4000;

export const isReconnecting = signal(false);

let clockErrorMs = 0;

/** The time by the server's clock, which deadlines go by. */
export const serverTime = () => Date.now() + clockErrorMs;

/** A `Date` header has whole seconds and takes time to come, so a small difference means nothing. */
function setClockBy({ headers }: Response) {
  const difference = Date.parse(headers.get('Date') ?? '') - Date.now();
  clockErrorMs = Math.abs(difference) > 3000 ? difference : 0;
}

/** A `fetch` that tries until it is answered. The key makes a repeated POST count once. */
export async function fetchPatiently(request: Request): Promise<Response> {
  const needsKey = request.method === 'POST' && !request.url.endsWith('/v1/players');
  if (needsKey && !request.headers.has('Idempotency-Key')) {
    request.headers.set('Idempotency-Key', randomKey());
  }
  const token = request.headers.has('Authorization') ? '' : storage.token.read();
  const isSenderHere = () => !token || token === storage.token.read();
  for (let pause = FIRST_PAUSE_MS; isSenderHere(); pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const response = await attempt(request, token).catch(() => undefined);
    if (!isSenderHere()) break;
    const isAnswered = response !== undefined && !TRY_AGAIN.has(response.status);
    isReconnecting.value = !isAnswered;
    if (isAnswered) return response;
    const asked = Number(response?.headers.get('Retry-After')) * 1000;
    await new Promise((resolve) => setTimeout(resolve, asked || pause));
  }
  // Whoever is here next may read what is theirs to read, but must not act for the one who left.
  isReconnecting.value = false;
  if (request.method === 'GET') return fetchPatiently(request);
  throw new Error('You were signed out before the server answered.');
}

async function attempt(original: Request, token: string): Promise<Response> {
  const request = original.clone();
  if (token) request.headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
  setClockBy(response);
  // A connection can also drop halfway through the body.
  await response.clone().arrayBuffer();

  const isParlors = response.headers.get('Content-Type')?.startsWith('application/problem+json');
  if (token && token === storage.token.read() && response.status === 401 && isParlors) {
    forgetToken(token);
    notify('The server no longer knows your token, so you are signed out.');
  }
  return response;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');

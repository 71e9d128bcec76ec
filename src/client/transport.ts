import createClient from 'openapi-fetch';
import { errorIn } from './errors';
import { callListener, onAbort, pause } from './signals';
import type { Api } from './types';

const TRY_AGAIN = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 4000;
const FIRST_TIMEOUT_SECONDS = 15;
/** A server that has never responded is more likely a wrong address than a restart. */
const FIRST_CONTACT_SECONDS = 3;

export interface ConnectOptions {
  /** A player's token. */
  token?: string;
  /** For how long a request is retried while the server is down. The default is no limit. */
  retrySeconds?: number;
  /** Called when a request first has to be retried, and when none is being retried any more. */
  onConnection?: (isConnected: boolean) => void;
  /** `include` sends cookies to a server on another origin. */
  credentials?: 'omit' | 'same-origin' | 'include';
  /** Sends each attempt, in place of the global `fetch`. */
  fetch?: (request: Request) => Promise<Response>;
}

interface SendOptions {
  /** Empty for none. */
  token?: string;
  /** Is told of retries, besides the client's own. */
  connection?: Connection;
  /** How long the server may hold the response back. */
  waitSeconds?: number;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');

/** Counts the requests that are being retried. */
export class Connection {
  private readonly retried = new Set<Request>();

  constructor(private readonly onChange?: (isConnected: boolean) => void) {}

  get isConnected(): boolean {
    return this.retried.size === 0;
  }

  setRetrying(request: Request, isRetrying: boolean): void {
    const wasConnected = this.isConnected;
    this.retried[isRetrying ? 'add' : 'delete'](request);
    if (this.isConnected !== wasConnected) callListener(() => this.onChange?.(!wasConnected));
  }
}

/** Sends requests to one server with a token and a key, and retries them until it responds. */
export class Transport {
  token?: string;
  private hasResponded = false;
  private readonly connection: Connection;

  constructor(
    readonly url: string,
    private readonly options: ConnectOptions = {},
  ) {
    this.token = options.token;
    this.connection = new Connection(options.onConnection);
  }

  createApi(): Api {
    const { credentials } = this.options;
    const api = createClient({ baseUrl: this.url, credentials, fetch: (one) => this.send(one) });
    return api as unknown as Api;
  }

  /** Gives a successful response, or throws. */
  async send(request: Request, options: SendOptions = {}): Promise<Response> {
    const { connection, token = this.token } = options;
    const { waitSeconds = Number(new URL(request.url).searchParams.get('wait')) || 0 } = options;
    addHeaders(request, token);
    const setRetrying = (isRetrying: boolean) => {
      for (const one of [this.connection, connection]) one?.setRetrying(request, isRetrying);
    };
    // It grows each time that it runs out, so that a large upload gets through a slow link.
    const timeout = { seconds: FIRST_TIMEOUT_SECONDS + waitSeconds };
    let downSince: number | undefined;
    try {
      for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(ms * 2, LONGEST_PAUSE_MS)) {
        request.signal.throwIfAborted();
        const outcome = await this.attempt(request, timeout).catch((error: unknown) => {
          request.signal.throwIfAborted();
          return this.unreachable(error as Error);
        });
        const response = outcome instanceof Error ? undefined : outcome;
        if (response?.ok) return response;
        const error = outcome instanceof Error ? outcome : await errorIn(outcome);
        if (response && !TRY_AGAIN.includes(response.status)) throw error;
        downSince = response?.status === 429 ? undefined : (downSince ?? Date.now());
        if (downSince && Date.now() - downSince >= this.retrySeconds * 1000) throw error;
        setRetrying(true);
        // By chance, so that all the clients of a server that restarts do not return at once.
        await pause(retryAfterMs(response) + ms * (0.5 + Math.random() / 2), request.signal);
      }
    } finally {
      setRetrying(false);
    }
  }

  private get retrySeconds(): number {
    const { retrySeconds = Infinity } = this.options;
    return this.hasResponded ? retrySeconds : Math.min(retrySeconds, FIRST_CONTACT_SECONDS);
  }

  private async attempt(request: Request, timeout: { seconds: number }): Promise<Response> {
    const { fetch: send = fetch } = this.options;
    const attempt = new AbortController();
    const stopWaiting = onAbort(request.signal, () => attempt.abort());
    const timer = setTimeout(() => {
      attempt.abort(new Error(`no response in ${timeout.seconds} s`));
      timeout.seconds *= 2;
    }, timeout.seconds * 1000);
    let isStream = false;
    try {
      const response = await send(new Request(request.clone(), { signal: attempt.signal }));
      this.hasResponded = true;
      isStream = response.headers.get('Content-Type')?.startsWith('text/event-stream') ?? false;
      // A connection can also drop halfway through the body.
      if (!isStream) await response.clone().arrayBuffer();
      return response;
    } finally {
      clearTimeout(timer);
      if (!isStream) stopWaiting();
    }
  }

  private unreachable(cause: Error): Error {
    const { code, message } = (cause.cause ?? cause) as Error & { code?: unknown };
    const reason = typeof code === 'string' ? code : message;
    const advice = 'check the address and that the server is running';
    return new Error(`Cannot reach ${this.url} (${reason}); ${advice}.`, { cause });
  }
}

function addHeaders({ headers, method }: Request, token?: string) {
  if (method === 'POST' && !headers.has('Idempotency-Key')) {
    headers.set('Idempotency-Key', randomKey());
  }
  if (!token || headers.has('Authorization')) return;
  // Checked here, since the error of `Headers` would quote the token.
  if (!/^[!-~]+$/.test(token)) {
    throw new Error('The token is malformed; give the one from POST /v1/players.');
  }
  headers.set('Authorization', `Bearer ${token}`);
}

/** The header has either seconds or a date. */
function retryAfterMs(response?: Response): number {
  const value = response?.headers.get('Retry-After') ?? '0';
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? ms : 0;
}

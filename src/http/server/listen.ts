import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Express, Request, Response } from 'express';
import { messageClassesFor } from './express-prototypes';
import { answerMalformed, answerUnparsed } from './malformed';

const HEADERS_TIMEOUT_MS = 10_000;
/** Longer than the 60 s for which most proxies keep an idle connection, so they close it first. */
const DEFAULT_KEEP_ALIVE_TIMEOUT = 65;
/** Longer than any request may wait for a move. */
const SILENCE_TIMEOUT_MS = 65_000;
/** Shorter than the 10 s after which Docker kills, so that the database is closed in time. */
const SHUTDOWN_GRACE_MS = 8000;

const LISTEN_ADVICE: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; stop what holds it, or choose another with --port',
  EACCES: 'this user may not use that port; choose one from 1024 up with --port',
  EADDRNOTAVAIL: 'this machine does not have that address; choose another with --host',
  ENOTFOUND: 'that host name is not known; choose another with --host',
};

export interface ListenOptions {
  readonly host: string;
  readonly port: number;
  /** The seconds that a client has to send a whole request. */
  readonly requestTimeout: number;
  /** The seconds for which an idle connection is kept. */
  readonly keepAliveTimeout?: number;
}

export interface Listener {
  readonly url: string;
  /** Takes no new connections, and waits for the requests in flight. */
  close(): Promise<void>;
}

export async function listen(app: Express, options: ListenOptions): Promise<Listener> {
  const requestTimeout = options.requestTimeout * 1000;
  const handle = handlerOf(app);
  const server = createServer(
    {
      ...messageClassesFor(app),
      requestTimeout,
      headersTimeout: Math.min(HEADERS_TIMEOUT_MS, requestTimeout),
      keepAliveTimeout: (options.keepAliveTimeout ?? DEFAULT_KEEP_ALIVE_TIMEOUT) * 1000,
      connectionsCheckingInterval: 1000,
      requireHostHeader: false,
    },
    handle,
  );
  server.timeout = Math.max(SILENCE_TIMEOUT_MS, 2 * requestTimeout);
  server.on('clientError', answerUnparsed).on('checkExpectation', handle);
  const sockets = socketsOf(server);
  await once(server.listen(options.port, options.host), 'listening').catch((cause: unknown) => {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const advice = LISTEN_ADVICE[code] ?? message;
    throw new Error(`Cannot listen on ${options.host}:${options.port}: ${advice}`);
  });

  const { port } = server.address() as AddressInfo;
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  return { url: `http://${host}:${port}`, close: () => drain(server, sockets) };
}

/** Keeps from Node and Express the two refusals that they would not make problem documents. */
function handlerOf(app: Express): RequestListener {
  return (request, response) => {
    response.on('timeout', hangUpUnlessAtWork);
    // The app answers all that it can route, so it passes on only a bad URL or a broken answer.
    const giveUp = () =>
      response.headersSent ? response.destroy() : answerMalformed(request.socket);
    if (request.headers.host === undefined && request.httpVersion === '1.1') giveUp();
    else app(request as Request, response as Response, giveUp);
  };
}

/** The silence is the server's own while it works on an answer, however long that takes. */
function hangUpUnlessAtWork(this: ServerResponse) {
  if (this.headersSent || !this.req.complete) this.destroy();
}

function socketsOf(server: Server): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) =>
    sockets.add(socket.on('close', () => sockets.delete(socket))),
  );
  return sockets;
}

async function drain(server: Server, sockets: ReadonlySet<Socket>) {
  const closed = once(server.close(), 'close');
  // A busy keep-alive connection would never be found idle, so each is told to close.
  server.prependListener('request', (_request, response) =>
    response.setHeader('Connection', 'close'),
  );
  const sweeper = setInterval(() => {
    server.closeIdleConnections();
    // Browsers connect ahead of need, and Node counts a connection that has sent nothing as busy.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}

import { once } from 'node:events';
import {
  createServer,
  IncomingMessage,
  ServerResponse,
  STATUS_CODES,
  type RequestListener,
  type Server,
  type ServerOptions,
} from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Express, Request, Response } from 'express';
import { documentOf } from '../../controllers/problems';
import { Problem } from '../../services/problem';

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

/**
 * Express sets the prototype of every request and response, after which V8 can optimise no code
 * that touches them. Born with that prototype, they are left as they are.
 * Without this, a busy server makes 0.56 as many moves a second.
 */
function messageClassesFor(app: Express): ServerOptions {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return { IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse };
}

/** What Node's parser refuses never reaches Express, and would be answered with no body. */
function answerUnparsed({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    hangUp(socket, 'request-timeout', 'The request took too long to arrive; send it again.');
  } else if (code === 'HPE_HEADER_OVERFLOW') {
    hangUp(socket, 'too-large', 'The URL and headers are too large; keep them under 16 KB.');
  } else {
    answerMalformed(socket);
  }
}

function answerMalformed(socket: Duplex): void {
  const detail = 'The request is not well-formed HTTP/1.1; check its first line, Host and length.';
  hangUp(socket, 'invalid-request', detail);
}

function hangUp(socket: Duplex, code: string, detail: string) {
  const document = documentOf(new Problem(code, detail));
  const body = JSON.stringify(document);
  const head = [
    `HTTP/1.1 ${document.status} ${STATUS_CODES[document.status] ?? ''}`,
    'Content-Type: application/problem+json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    // The request's origin is unknown, and this answer tells nothing worth keeping from any.
    'Access-Control-Allow-Origin: *',
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

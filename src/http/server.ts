import { once } from 'node:events';
import { createServer, STATUS_CODES, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Express } from 'express';
import { Problem } from '../services/problem';
import { documentOf } from './problems';

const HEADERS_TIMEOUT_MS = 10_000;
/** Longer than the 60 s for which most proxies keep an idle connection, so they close it first. */
const IDLE_TIMEOUT_MS = 65_000;
const SHUTDOWN_GRACE_MS = 10_000;

export interface ListenOptions {
  readonly host: string;
  readonly port: number;
  /** The seconds that a client has to send a whole request. */
  readonly requestTimeout: number;
}

export interface Listener {
  readonly url: string;
  /** Takes no new connections, and waits for the requests in flight. */
  close(): Promise<void>;
}

export async function listen(app: Express, options: ListenOptions): Promise<Listener> {
  const requestTimeout = options.requestTimeout * 1000;
  const server = createServer(
    {
      requestTimeout,
      headersTimeout: Math.min(HEADERS_TIMEOUT_MS, requestTimeout),
      keepAliveTimeout: IDLE_TIMEOUT_MS,
      connectionsCheckingInterval: 1000,
    },
    app,
  );
  server.timeout = Math.max(IDLE_TIMEOUT_MS, 2 * requestTimeout);
  server.on('clientError', answerBrokenRequest);
  await once(server.listen(options.port, options.host), 'listening');

  const { port } = server.address() as AddressInfo;
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  return { url: `http://${host}:${port}`, close: () => drain(server) };
}

async function drain(server: Server) {
  const closed = once(server.close(), 'close');
  // A busy keep-alive connection would never be found idle, so each is told to close.
  server.prependListener('request', (_request, response) =>
    response.setHeader('Connection', 'close'),
  );
  const sweeper = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweeper);
  clearTimeout(deadline);
}

/** What Node refuses never reaches Express, and would be answered with no body. */
function answerBrokenRequest({ code }: NodeJS.ErrnoException, socket: Duplex) {
  if (socket.writable && code !== 'ECONNRESET') {
    const document = documentOf(problemFor(code));
    const body = JSON.stringify(document);
    const head = [
      `HTTP/1.1 ${document.status} ${STATUS_CODES[document.status] ?? ''}`,
      'Content-Type: application/problem+json; charset=utf-8',
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Access-Control-Allow-Origin: *',
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function problemFor(code: string | undefined): Problem {
  switch (code) {
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Problem('request-timeout', 'The request took too long to arrive; send it again.');
    case 'HPE_HEADER_OVERFLOW':
      return new Problem('too-large', 'The URL and headers are too large; keep them under 16 KB.');
    default:
      return new Problem('invalid-request', 'The request is not well-formed HTTP/1.1.');
  }
}

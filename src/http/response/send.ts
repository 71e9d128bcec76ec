import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { TLSSocket } from 'node:tls';
import type { Request, Response } from 'express';
import { etagOf } from '../../services/precondition';
import { clientOf } from '../request/client';

const LINGER_MS = 1000;

export interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | AsyncIterable<string>;
  readonly plainAnswer?: unknown;
}

export async function send(request: Request, response: Response, reply: Reply): Promise<void> {
  const { status, type, body } = reply;
  response.appendHeader('Vary', 'Accept');
  if (typeof body !== 'string') {
    // What is yet to be read cannot be hashed, so its ETag matches no other.
    response
      .setHeader('ETag', etagOf(randomUUID()))
      .setHeader('Cache-Control', 'private, no-cache');
    response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` });
    return sendChunks(request, response, body);
  }
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  if (isRead && status === 200 && isUnchanged(request, response, etagFor(body, reply))) {
    response.writeHead(304).end();
    return;
  }
  const bytes = Buffer.from(body);
  response.writeHead(status, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Length': bytes.length,
  });
  // Gathered requests all get this far before the first system call empties the processor's caches.
  await Promise.resolve();
  if (request.complete || isRead) response.end(bytes);
  else linger(request, response, bytes);
}

const etagFor = (body: string, { plainAnswer }: Reply) =>
  etagOf(body, plainAnswer === undefined ? undefined : JSON.stringify(plainAnswer));

/** Not `request.fresh`, which yields to the `no-cache` that fetch adds beside `If-None-Match`. */
function isUnchanged(request: Request, response: Response, etag: string): boolean {
  response.setHeader('ETag', etag).setHeader('Cache-Control', 'private, no-cache');
  const known = request.headers['if-none-match'];
  return known === '*' || (known?.includes(etag) ?? false);
}

/**
 * Answers a client that is still sending. Hanging up at once could reset the connection and lose
 * the answer, so what more arrives is thrown away for a moment.
 */
function linger(request: Request, response: Response, body: Buffer) {
  response.write(body);
  const timer = setTimeout(() => response.destroy(), LINGER_MS);
  response.once('close', () => clearTimeout(timer));
  request.once('end', () => response.end()).resume();
}

/**
 * Makes each chunk only once the one before has left. Where that fails, the connection is cut, so
 * that what arrived cannot pass for the whole.
 */
async function sendChunks(
  request: Request,
  response: Response,
  chunks: AsyncIterable<string>,
): Promise<void> {
  const hangUp = clientOf(request).signal;
  try {
    for await (const chunk of request.method === 'HEAD' ? [] : chunks) {
      if (!response.write(chunk)) await once(response, 'drain', { signal: hangUp });
    }
    response.end();
  } catch (error) {
    if (hangUp.aborted) return;
    const { socket } = request;
    // In HTTP/1.0, which nginx speaks by default, an orderly close is how a whole answer ends.
    const mustReset =
      !response.chunkedEncoding && socket.remotePort && !(socket instanceof TLSSocket);
    if (mustReset) socket.resetAndDestroy();
    else socket.destroy();
    throw error;
  }
}

import { once } from 'node:events';
import { TLSSocket } from 'node:tls';
import type { Request, Response } from 'express';
import { clientOf } from '../request/client';

/**
 * Makes each chunk only once the one before has left. Where that fails, the connection is cut, so
 * that what arrived cannot pass for the whole.
 */
export async function sendChunks(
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

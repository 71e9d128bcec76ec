import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { documentOf } from '../../controllers/problems';
import { Problem } from '../../services/problem';

/** What Node's parser refuses never reaches Express, and would be answered with no body. */
export function answerUnparsed({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    hangUp(socket, 'request-timeout', 'The request took too long to arrive; send it again.');
  } else if (code === 'HPE_HEADER_OVERFLOW') {
    hangUp(socket, 'too-large', 'The URL and headers are too large; keep them under 16 KB.');
  } else {
    answerMalformed(socket);
  }
}

export function answerMalformed(socket: Duplex): void {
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

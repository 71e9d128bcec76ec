import type { Request } from 'express';
import getRawBody, { type RawBodyError } from 'raw-body';
import { parseJson } from '../../api/json';
import { KB, MB } from '../../controllers/policy';
import { invalidField, Problem } from '../../services/problem';

/**
 * The body's bytes, whatever its content type. Express's own parsers will not do: they read an
 * oversized body to its end before they refuse it.
 */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  if (request.readableEnded) return alreadyParsed(request, limit);
  if ((request.headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw invalidField('Content-Encoding', 'A body cannot be compressed; send it as it is.');
  }
  try {
    return await getRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    if ((error as RawBodyError).type === 'entity.too.large') throw tooLarge(limit);
    throw invalidField('body', 'The body was cut short; send it again.');
  }
}

/** An app that mounts Parlor may have a body parser of its own in front. */
function alreadyParsed(request: Request, limit: number): Buffer {
  const body: unknown = request.body;
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
  if (!isRaw && request.is('urlencoded')) {
    const advice = 'send it with its own Content-Type, such as application/json or text/csv';
    throw invalidField('Content-Type', `This server took the body for a form; ${advice}.`);
  }
  const bytes = Buffer.from(isRaw ? body : formatJson(body));
  if (bytes.length > limit) throw tooLarge(limit);
  return bytes;
}

function formatJson(body: unknown): string {
  try {
    return JSON.stringify(body ?? {});
  } catch {
    throw invalidField('body', 'The body is nested too deeply; send only what /docs describes.');
  }
}

function tooLarge(limit: number) {
  const size = limit >= MB ? `${limit / MB} MB` : `${limit / KB} KB`;
  return new Problem('too-large', `The body is too large; this route takes ${size} at most.`);
}

/** The file that a body stands for. Refuses what clients are known to send in place of one. */
export function asFile(bytes: Buffer, contentType = ''): Buffer {
  const advice = 'send the file itself as the body, with curl --data-binary @FILE';
  if (/^multipart\//i.test(contentType)) {
    throw invalidField('body', `The body is a multipart form, as curl -F makes; ${advice}.`);
  }
  if (/^application\/json\b/i.test(contentType)) return unquoted(bytes);
  const isFromCurl = /^application\/x-www-form-urlencoded/i.test(contentType);
  if (!isFromCurl || bytes.includes('\n') || bytes.includes('\r')) return bytes;
  throw invalidField(
    'body',
    bytes.length === 0
      ? 'The file is empty; check its name, and that it was saved.'
      : 'The file has no line break. If it has just one line, end that with a line break; ' +
          `if it had more, curl -d may have stripped them, so ${advice}.`,
  );
}

/** Generated clients send a file's text as a JSON string. Anything else is the file itself. */
function unquoted(bytes: Buffer): Buffer {
  if (!bytes.subarray(0, 64).toString().trimStart().startsWith('"')) return bytes;
  try {
    return Buffer.from(parseJson(bytes) as string);
  } catch {
    return bytes;
  }
}

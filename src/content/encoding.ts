import { isUtf8 } from 'node:buffer';
// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro.
import { decode } from 'iconv-lite';

/** By a byte order mark or, for UTF-16, the zeros of two ASCII characters. */
function encodingOf(bytes: Buffer) {
  const start = bytes.toString('hex', 0, 4);
  if (/^(fffe0000|0000feff)/.test(start)) return 'utf-32';
  if (/^(fffe|feff|..00..00|00..00..)/.test(start)) return 'utf-16';
  return start.startsWith('efbbbf') || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file in Unicode or Windows-1252. */
export function decodeFile(bytes: Buffer): { text: string; isUnicode: boolean } {
  const encoding = encodingOf(bytes);
  return { text: decode(bytes, encoding), isUnicode: encoding !== 'windows-1252' };
}

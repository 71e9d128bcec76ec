import { decodeLines } from './encoding';
import { formatCount, type Report, Unreadable } from './report';

export const MAX_FILE_BYTES = 1_048_576;

/** How binary files begin, in hexadecimal. */
const SIGNATURES = [
  ['504b0304', 'a workbook, a document or a ZIP archive'],
  ['d0cf11e0', 'an Excel workbook or a Word document'],
  ['255044462d', 'a PDF'],
  ['1f8b', 'a gzip archive'],
  ['89504e47', 'a picture'],
  ['ffd8ff', 'a picture'],
] as const;

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

function markupOf(lines: readonly string[]): string | undefined {
  const text = lines.join('\n').trimStart();
  if (text.startsWith('{\\rtf')) return 'rich text (RTF)';
  if (/^<(\?xml|!doctype|html|table)\b/i.test(text)) return 'HTML or XML';
  if (/^(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(text) || (/^[[{]/.test(text) && isJson(text)))
    return 'JSON';
  return undefined;
}

/** The lines of a plain text file. `wanted` says what to save any other sort of file as. */
export function readLines(file: Uint8Array, wanted: string, report: Report): string[] {
  const somethingElse = (sort: string) =>
    new Unreadable(`The file is ${sort}; save it as ${wanted}.`);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const start = bytes.toString('hex', 0, 8);
  const binary = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (binary) throw somethingElse(binary[1]);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Unreadable(`The file is over 1 MB; cut it to ${formatCount(MAX_FILE_BYTES)} bytes.`);
  }
  const lines = decodeLines(bytes, report);
  const markup = markupOf(lines);
  if (markup) throw somethingElse(markup);
  // DOS tools, such as `copy a+b`, end a file with Ctrl-Z.
  return lines.at(-1) === '\x1A' ? lines.slice(0, -1) : lines;
}

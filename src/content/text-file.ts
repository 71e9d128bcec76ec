import { isUtf8 } from 'node:buffer';
// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro.
import { decode, getBOMEncoding } from 'whatwg-encoding';
import { formatCount, quote } from '../common/fault';
import type { File } from './format';
import { type Report, Unreadable } from './report';

export const MAX_FILE_BYTES = 1_048_576;
const NOT_ASCII = /\P{ASCII}/u;
/** Some lines in a neighbouring code page come out right by chance. */
const LINES_SHOWN = 3;

/** How binary files begin, in hexadecimal. */
const SIGNATURES = [
  ['504b0304', 'a workbook, a document or a ZIP archive'],
  ['d0cf11e0', 'an Excel workbook or a Word document'],
  ['255044462d', 'a PDF'],
  ['1f8b', 'a gzip archive'],
  ['89504e47', 'a picture'],
  ['ffd8ff', 'a picture'],
] as const;

function jsonTypeOf(text: string): string | undefined {
  try {
    return typeof JSON.parse(text);
  } catch {
    return undefined;
  }
}

function markupOf(lines: readonly string[]): string | undefined {
  const text = lines.join('\n').trimStart();
  if (text.startsWith('{\\rtf')) return 'rich text (RTF)';
  if (/^<(\?xml|!doctype|html|table)\b/i.test(text)) return 'HTML or XML';
  if (/^(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(text) || (/^[[{]/.test(text) && jsonTypeOf(text)))
    return 'JSON';
  return undefined;
}

/** The lines of a plain text file. `wanted` says what to save any other sort of file as. */
export function readLines(file: File, wanted: string, report: Report): string[] {
  const somethingElse = (sort: string) =>
    new Unreadable(`The file is ${sort}; save it as ${wanted}.`);
  const bytes = Buffer.from(file);
  const start = bytes.toString('hex', 0, 8);
  const binary = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (binary) throw somethingElse(binary[1]);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Unreadable(`The file is over 1 MB; cut it to ${formatCount(MAX_FILE_BYTES)} bytes.`);
  }
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'UTF-8' : 'windows-1252');
  const text = typeof file === 'string' ? file : decode(bytes, encoding);
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|[\n\x85\u2028\u2029]/);
  if (text.includes('\0')) {
    throw new Unreadable(
      'This line holds a zero byte, so the file is damaged or is not text; save it as UTF-8.',
      lines.findIndex((line) => line.includes('\0')) + 1,
    );
  }
  if (encoding === 'windows-1252') showReading(lines, report);
  const markup = markupOf(lines);
  if (markup) throw somethingElse(markup);
  suspectEscaping(lines, report);
  // DOS tools, such as `copy a+b`, end a file with Ctrl-Z.
  return lines.at(-1) === '\x1A' ? lines.slice(0, -1) : lines;
}

/** Only a suspicion, since one line in quotes is also a sound item bank. */
function suspectEscaping(lines: readonly string[], report: Report): void {
  const [line = '', second] = lines.filter((one) => one.trim() !== '');
  if (second) return;
  if (jsonTypeOf(line) === 'string') {
    report.suspect(
      'The file is one JSON string, and was read as one line; send the text itself, or send the string as application/json.',
    );
  } else if (line.includes('\\n')) {
    report.suspect('The file is one line that holds \\n; write a real line break for each.');
  }
}

/** Nothing tells every code page from Windows-1252, so the user is shown what it gave. */
function showReading(lines: readonly string[], report: Report): void {
  const guessed = lines.filter((line) => NOT_ASCII.test(line)).slice(0, LINES_SHOWN);
  if (!guessed[0]) return;
  report.warn(
    `The file was read as Windows-1252, which gives ${guessed.map(excerpt).join(', ')}; if that is wrong, save the file as UTF-8.`,
    lines.indexOf(guessed[0]) + 1,
  );
}

function excerpt(line: string): string {
  const start = line.search(NOT_ASCII) - 30;
  return quote(start > 0 ? `…${line.slice(start)}` : line);
}

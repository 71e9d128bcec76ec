import { parse } from 'csv-parse/browser/esm/sync';
import { minBy } from '../../../common/lists';
import { tidy } from '../../../common/text';
import { isData, partNamed, type Row } from './columns';

/** `none` is a plain list, in which a comma is part of a name. */
export const SEPARATORS = { none: 'Nothing', '\t': 'Tabs', ';': 'Semicolons', ',': 'Commas' };
export type Separator = keyof typeof SEPARATORS;

const MOST_LINES = 2000;
const COLUMNS_READ = 200;
const MOST_BYTES = 2_000_000;
const TOO_LONG = 'This is too long for a class list. Keep only the names, 2,000 lines at most.';

/** The text of a file in UTF-8, in UTF-16 with a byte order mark, or in Windows-1252. */
export async function textOf(file: File): Promise<string> {
  const readAs = (encoding: string) =>
    new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
      reader.readAsText(file, encoding);
    });
  if (file.size > MOST_BYTES) throw new Error(TOO_LONG);
  // A byte order mark wins over the encoding that is asked for.
  const unicode = await readAs('utf-8');
  if (unicode.includes('\0')) {
    throw new Error(`${file.name} is not text. Save it as CSV, or copy its cells and paste them.`);
  }
  return unicode.includes('\uFFFD') ? readAs('windows-1252') : unicode;
}

const linesOf = (text: string) => text.split(/\r\n|[\r\n]/);

export function likelySeparator(text: string): Separator {
  const lines = linesOf(text.slice(0, MOST_BYTES).replace(/"[^"]*"/g, '…')).filter(tidy);
  // Where a name's comma and a tab are on as many lines, the tab is the separator.
  const linesWith = (mark: string) => lines.filter((line) => line.includes(mark)).length;
  const separator = minBy(['\t', ';', ','] as const, (mark) => -linesWith(mark)) ?? ',';
  if (linesWith(separator) === 0) return 'none';
  return separator === ',' && lines.every(isOneName) ? 'none' : separator;
}

/** A person types a space after the comma of "Oak, Gary", and a program does not. */
function isOneName(line: string): boolean {
  const rest = line.split(',').slice(1);
  return rest.every((part) => /^\s/.test(part) && !isData(part) && !partNamed(tidy(part)));
}

/** The rows that hold anything. Throws, in words for the teacher, where there is no reading it. */
export function rowsIn(text: string, separator: Separator): Row[] {
  const lines = linesOf(text.trimEnd());
  if (text.length > MOST_BYTES || lines.length > MOST_LINES) throw new Error(TOO_LONG);
  const rows = recordsIn(lines, separator)
    .map(({ record, info }) => ({
      line: info.lines,
      cells: record.slice(0, COLUMNS_READ).map(tidy),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  // Names typed on one line, as in "Ash, Misty, Brock".
  const typed = separator === 'none' && rows.length === 1 ? text.split(',').map(tidy) : [];
  if (typed.length > MOST_LINES) throw new Error(TOO_LONG);
  return typed.length > 2 ? typed.map((name) => ({ line: 1, cells: [name] })) : rows;
}

function recordsIn(lines: string[], separator: Separator) {
  try {
    return parse(lines.join('\n'), {
      delimiter: separator === 'none' ? '\0' : separator,
      record_delimiter: '\n',
      bom: true,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch {
    const line = lines.findIndex((text) => text.split('"').length % 2 === 0) + 1;
    throw new Error(`Line ${line} opens a quote that is never closed. Take the " out.`);
  }
}

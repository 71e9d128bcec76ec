import { CsvError, parse } from 'csv-parse/sync';
import { formatCount } from '../../common/fault';
import { minBy } from '../../common/lists';
import { Unreadable } from '../report';
import { tidyUntrusted } from '../stored-text';
import { LABELS } from './columns';
import { MAX_MATERIALS, TYPES } from './draft';

/** Comma comes first, to win a tie. */
const DELIMITERS = [',', ';', '\t'];
/** Room for titles and headers, and an end to the work on a file that is far too long. */
const MAX_ROWS = 2 * MAX_MATERIALS;
/** A spreadsheet may pad each row with thousands of empty cells; those past this are not kept. */
const MAX_COLUMNS = 100;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly delimiter: string;
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
}

export const tooManyMaterials = (): Unreadable =>
  new Unreadable(
    `The book has too many rows; keep at most ${formatCount(MAX_MATERIALS)} materials.`,
  );

export function readTable(fileLines: readonly string[]): Table {
  // Excel's way to name the delimiter, on a line of its own.
  const declared = /^"?sep=([,;\t|])"?[,;\s]*$/i.exec(fileLines[0] ?? '')?.[1];
  const lines = fileLines.map((line, index) =>
    (declared && index === 0) || isBlank(line) ? '' : line,
  );
  const delimiter = declared ?? guessDelimiter(lines);
  return { delimiter, rows: parseRows(lines, delimiter) };
}

/** A lone quote is not blank: it closes a cell that began on an earlier line. */
const isBlank = (line: string): boolean =>
  line === '' || (!/[^\s,;"]/.test(line) && line.split('"').length % 2 === 1);

/** The one that sets a type apart on the most lines; failing that, the one on the most lines. */
function guessDelimiter(lines: readonly string[]): string {
  const sample = lines.filter(Boolean).slice(0, MAX_ROWS);
  const score = (delimiter: string): number => {
    const type = new RegExp(`(^|${delimiter})[ "]*(${TYPES.join('|')})[ "]*(${delimiter}|$)`, 'i');
    const split = sample.filter((line) => line.includes(delimiter));
    return split.filter((line) => type.test(line)).length * MAX_ROWS + split.length;
  };
  return minBy(DELIMITERS, (delimiter) => -score(delimiter)) ?? ',';
}

function parseRows(lines: readonly string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  const nextLine = (): number => {
    while (lines[linesRead] === '') linesRead++;
    return linesRead + 1;
  };
  const swallowsRow = (cell: string) =>
    cell.includes('\n') && cell.split(delimiter).length >= LABELS.length;
  const addRow = (record: string[], lastLine: number): void => {
    const line = nextLine();
    linesRead = lastLine;
    if (record.some(swallowsRow)) throw strayQuote(line);
    if (record.findLastIndex(Boolean) >= MAX_COLUMNS) {
      throw new Unreadable(
        `This row has over ${MAX_COLUMNS} columns; write one material a row.`,
        line,
      );
    }
    const cells = record.slice(0, MAX_COLUMNS).map(tidyUntrusted);
    if (rows.push({ line, cells }) > MAX_ROWS) throw tooManyMaterials();
  };
  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record(record, context) {
        addRow(record, context.lines);
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote(nextLine()) : error;
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

const strayQuote = (line: number): Unreadable =>
  new Unreadable(
    'A cell opens with a quote but does not end with one; put quotes around the whole cell, and double any inside it.',
    line,
  );

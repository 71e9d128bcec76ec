import { stringify } from 'csv-stringify/sync';
import type { Sheet } from '../../services/challenges/sheets';

/** Where a spreadsheet would see a formula start, whether it splits at commas or semicolons. */
const FORMULA = /(?<=^|;[\s"]*)(?=[-=+@－＝＋＠])/g;

/** A chunk for each page, where there are several. */
export function formatCsv<Row extends object>(
  { items, rest }: Sheet<Row>,
  columns: readonly string[],
  cellsOf: (row: Row) => object = (row) => row,
): string | AsyncIterable<string> {
  const format = (rows: Row[]) =>
    stringify(rows.map(cellsOf), {
      columns,
      record_delimiter: 'windows',
      quoted_match: ';',
      cast: { string: (text) => text.replace(FORMULA, "'") },
    });
  // The byte order mark is what makes Excel read the file as UTF-8.
  const start = stringify([columns], { bom: true, record_delimiter: 'windows' }) + format(items);

  async function* chunks(pages: AsyncIterable<Row[]>) {
    yield start;
    for await (const rows of pages) yield format(rows);
  }
  return rest ? chunks(rest) : start;
}

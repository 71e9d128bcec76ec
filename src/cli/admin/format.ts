import { formatCount, printable } from '../../common/fault';
import type { Counts } from '../../services/admin/deletion';

type Cell = string | number | boolean | null;

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):[\d.]+Z$/;

function formatCell(column: string, cell: Cell): string {
  if (cell === null || cell === false) return '-';
  if (cell === true) return 'yes';
  if (typeof cell === 'number')
    return /bytes/i.test(column) ? formatBytes(cell) : formatCount(cell);
  return column.endsWith('At') ? cell.replace(TIMESTAMP, '$1 $2') : printable(cell);
}

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  const amount = (bytes / 1000 ** power).toFixed(power > 0 ? 1 : 0);
  return `${amount} ${['B', 'kB', 'MB', 'GB', 'TB'][power] ?? ''}`;
}

const wordsOf = (name: string) => name.replace(/[A-Z]/g, ' $&').toLowerCase();

/** Users' texts go in the last columns, where a wide character cannot shift the others. */
export function formatTable<Column extends string>(
  rows: readonly Record<NoInfer<Column>, Cell>[],
  columns: readonly Column[],
): string {
  if (rows.length === 0) return 'There are none.';
  const padded = columns.map((column) => {
    const cells = [
      wordsOf(column).toUpperCase(),
      ...rows.map((row) => formatCell(column, row[column])),
    ];
    const width = cells.reduce((widest, { length }) => Math.max(widest, length), 0);
    const isNumeric = typeof rows[0]?.[column] === 'number';
    return cells.map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lineAt = (line: number) =>
    padded
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd();
  return Array.from({ length: rows.length + 1 }, (_, line) => lineAt(line)).join('\n');
}

export const formatFields = (fields: object): string =>
  Object.entries(fields)
    .map(([name, cell]) => `${wordsOf(name)}: ${formatCell(name, cell as Cell)}`)
    .join('\n');

export const formatCounts = (counts: Counts): string =>
  Object.entries(counts)
    .map(([things, count]) => `${formatCount(count)} ${count === 1 ? things.slice(0, -1) : things}`)
    .join(', ');

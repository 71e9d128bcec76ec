import { distance } from 'fastest-levenshtein';
import { at, range } from '../../engines/core/lists';
import { plural } from '../../engines/core/text';
import { quote, type Report, Unreadable } from '../report';
import { meansNothing, typeNamed } from './cells';
import { TYPES } from './draft';
import { columnsNamed, FIVE_COLUMNS, LABELS, placesOfColumns } from './header';
import type { Row } from './table';

/** Which rows of a table are materials, and where their five cells are. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly places: readonly number[];
}

const MISSEPARATED_MATERIAL = /[;|](raw|advanced|unique)[;|]|,(raw|advanced|unique),| raw 0 0/i;

const filled = (row: Row): string[] => row.cells.filter(Boolean);
const hasType = (row: Row): boolean => filled(row).length > 1 && row.cells.some(typeNamed);
const sameCells = (a: Row, b: Row): boolean =>
  filled(a).join('\n').toLowerCase() === filled(b).join('\n').toLowerCase();

export function findLayout(rows: readonly Row[], report: Report): Layout {
  const header = findHeader(rows);
  return header ? layoutWithHeader(rows, header) : layoutWithoutHeader(rows, report);
}

/** Sorting a sheet can move its header among the materials, where it must name all five columns. */
function findHeader(rows: readonly Row[]): Row | undefined {
  const firstMaterial = rows.findIndex(hasType);
  const top = firstMaterial < 0 ? rows : rows.slice(0, firstMaterial);
  return (
    rows.find((row) => columnsNamed(row) === LABELS.length) ??
    top.findLast((row) => columnsNamed(row) >= 2 && !couldBeMaterial(row))
  );
}

function layoutWithHeader(rows: readonly Row[], header: Row): Layout {
  const start = rows.findIndex((row) => row === header || hasType(row) || isFullRow(row));
  return {
    rows: rows.slice(start).filter((row) => !sameCells(row, header)),
    places: placesOfColumns(header),
  };
}

function layoutWithoutHeader(allRows: readonly Row[], report: Report): Layout {
  const start = Math.max(0, allRows.findIndex(couldBeMaterial));
  for (const row of allRows.slice(0, start)) {
    report.warn(
      `${quote(filled(row).join(', '))} was skipped as a title or header; if it is a material, give it a type and all 5 columns.`,
      row.line,
    );
  }
  const rows = allRows.slice(start);
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  refuseOtherTables(rows, margin);
  return { rows, places: range(LABELS.length).map((column) => margin + column) };
}

/** As wide as a material and ending as one does, even if it was typed with other separators. */
function isFullRow(row: Row): boolean {
  const cells = filled(row);
  const last = at(cells, cells.length - 1);
  if (cells.length >= 4 && (meansNothing(last) || /^\d+$/.test(last))) return true;
  return MISSEPARATED_MATERIAL.test(cells.join(' '));
}

/** When in doubt a row is a material, since a fault is seen and a lost material may not be. */
function couldBeMaterial(row: Row): boolean {
  const [, second = '', ...rest] = filled(row);
  const mistypedType =
    second.length < 12 && TYPES.some((type) => distance(type, second.toLowerCase()) <= 2);
  return hasType(row) || isFullRow(row) || mistypedType || rest.some(meansNothing);
}

/** One fault for the file says more than the same fault on every line. */
function refuseOtherTables(rows: readonly Row[], margin: number): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(({ cells }) => cells.length)) - margin;
  if (width === 1) {
    throw new Unreadable(
      `The file has 1 column, but ${FIVE_COLUMNS}; separate them with commas, semicolons or tabs.`,
    );
  }
  if (width < LABELS.length) {
    throw new Unreadable(
      `The file has ${plural(width, 'column')}, but ${FIVE_COLUMNS}; add what is missing, with 0 where nothing applies.`,
    );
  }
  const typeIsSecond = ({ cells }: Row) => typeNamed(cells[margin + 1] ?? '');
  if (rows.every(hasType) && !rows.some(typeIsSecond)) {
    throw new Unreadable(
      `The types are not in the second column; use the order ${LABELS.join(', ')}, or add a header that names the columns.`,
    );
  }
}

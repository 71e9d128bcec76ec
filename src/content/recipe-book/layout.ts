import { distance } from 'fastest-levenshtein';
import { quote } from '../../common/fault';
import { at, range } from '../../common/lists';
import { plural } from '../../common/text';
import { type Report, Unreadable } from '../report';
import { meansNothing, typeNamed } from './cells';
import { ALL_COLUMNS, LABELS } from './columns';
import { TYPES } from './draft';
import { columnsNamed, placesOfColumns } from './header';
import type { Row } from './table';

/** Which rows of a table are materials, and where their cells are. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly places: readonly number[];
}

const MISSEPARATED_MATERIAL = /[;|](raw|advanced|unique)[;|]|,(raw|advanced|unique),| raw 0 0/i;

const filled = (row: Row): string[] => row.cells.filter(Boolean);
const hasType = (row: Row): boolean => filled(row).length > 1 && row.cells.some(typeNamed);
const wording = (row: Row): string => filled(row).join(', ');

export function findLayout(rows: readonly Row[], report: Report): Layout {
  const header = findHeader(rows);
  return header ? layoutWithHeader(rows, header, report) : layoutWithoutHeader(rows, report);
}

/** Sorting a sheet can move its header among the materials, where it must name all the columns. */
function findHeader(rows: readonly Row[]): Row | undefined {
  const firstMaterial = rows.findIndex(hasType);
  const top = firstMaterial < 0 ? rows : rows.slice(0, firstMaterial);
  return (
    rows.find((row) => columnsNamed(row) === LABELS.length) ??
    top.findLast((row) => columnsNamed(row) >= 2 && !couldBeMaterial(row))
  );
}

function layoutWithHeader(rows: readonly Row[], header: Row, report: Report): Layout {
  const start = rows.findIndex((row) => row === header || hasType(row) || isFullRow(row));
  if (rows[start] !== header) warnOfSkipped(rows.slice(0, start), report);
  const labels = wording(header).toLowerCase();
  return {
    rows: rows.slice(start).filter((row) => wording(row).toLowerCase() !== labels),
    places: placesOfColumns(header),
  };
}

function layoutWithoutHeader(allRows: readonly Row[], report: Report): Layout {
  const start = Math.max(0, allRows.findIndex(couldBeMaterial));
  warnOfSkipped(allRows.slice(0, start), report);
  const rows = allRows.slice(start);
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  refuseOtherTables(rows, margin);
  return { rows, places: range(LABELS.length).map((column) => margin + column) };
}

function warnOfSkipped(rows: readonly Row[], report: Report): void {
  for (const row of rows) {
    report.warn(
      `${quote(wording(row))} was skipped as a title or header; if it is a material, give it a type and all ${LABELS.length} columns.`,
      row.line,
    );
  }
}

/** As wide as a material and ending in a number, or a material typed with other separators. */
function isFullRow(row: Row): boolean {
  const last = row.cells.findLastIndex(Boolean);
  const width = last + 1 - row.cells.findIndex(Boolean);
  const endsInBoost = /^([\d,. ]+(e[+-]?\d+)?|-|none)$/i.test(at(row.cells, last));
  if (width >= LABELS.length && filled(row).length >= LABELS.length - 1 && endsInBoost) return true;
  return MISSEPARATED_MATERIAL.test(wording(row));
}

/** When in doubt a row is a material, since a fault is seen and a lost material may not be. */
function couldBeMaterial(row: Row): boolean {
  const [, second = '', ...rest] = filled(row);
  const mistypedType =
    second.length < 12 &&
    TYPES.some((type) => distance(type, second.toLowerCase()) <= type.length / 3);
  return hasType(row) || isFullRow(row) || mistypedType || rest.some(meansNothing);
}

/** One fault for the file says more than the same fault on every line. */
function refuseOtherTables(rows: readonly Row[], margin: number): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(({ cells }) => cells.length)) - margin;
  if (width === 1) {
    throw new Unreadable(
      `The file has 1 column, but ${ALL_COLUMNS}; separate them with commas, semicolons or tabs.`,
    );
  }
  if (width < LABELS.length) {
    throw new Unreadable(
      `The file has ${plural(width, 'column')}, but ${ALL_COLUMNS}; add what is missing, with 0 where nothing applies.`,
    );
  }
  const typeIsSecond = ({ cells }: Row) => typeNamed(cells[margin + LABELS.indexOf('type')] ?? '');
  if (rows.every(hasType) && !rows.some(typeIsSecond)) {
    throw new Unreadable(
      `The types are not in the second column; use the order ${LABELS.join(', ')}, or add a header that names the columns.`,
    );
  }
}

import { quote } from '../../common/fault';
import { looks } from '../../common/names';
import { Unreadable } from '../report';
import { typeNamed } from './cells';
import { ALL_COLUMNS, COLUMNS, LABELS } from './columns';
import type { Row } from './table';

function columnLabelled(cell: string): number {
  const letters = looks(cell).replace(/[^\p{L}\p{N}]/gu, '');
  return COLUMNS.findIndex(({ spelled }) => spelled.test(letters));
}

/** How many of the columns a row names. A material names none, whatever it is called. */
export function columnsNamed(row: Row): number {
  const cells = row.cells.filter(Boolean);
  if (cells.some(typeNamed)) return 0;
  return new Set(cells.map(columnLabelled).filter((column) => column >= 0)).size;
}

/** A header with just one cell for each column may have a blank, as where "Ingredients" spans two columns. */
function labelsOf({ cells }: Row): { cell: string; place: number; column: number }[] {
  const labels = cells
    .map((cell, place) => ({ cell, place, column: columnLabelled(cell) }))
    .slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  return labels.length === COLUMNS.length ? labels : labels.filter(({ cell }) => cell !== '');
}

/**
 * Where each of the columns is. Labels that are not known, as in another language, are taken
 * in the usual order, so long as that leaves no doubt about them.
 */
export function placesOfColumns(header: Row): number[] {
  const labels = labelsOf(header);
  if (labels.length !== COLUMNS.length) {
    const extra = labels.length > COLUMNS.length && labels.find(({ column }) => column < 0);
    const mend = extra ? `; delete any other, such as ${quote(extra.cell)}` : '';
    throw new Unreadable(
      `The header names ${labels.length} columns, but ${ALL_COLUMNS}${mend}.`,
      header.line,
    );
  }
  if (labels.every(({ column }, index) => column < 0 || column === index)) {
    return labels.map(({ place }) => place);
  }
  return COLUMNS.map(({ label }, column) => {
    const found = labels.find((it) => it.column === column);
    if (found) return found.place;
    throw new Unreadable(
      `The columns are not in the usual order, and none is labelled "${label}"; label them ${LABELS.join(', ')}.`,
      header.line,
    );
  });
}

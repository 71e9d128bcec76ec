import { range } from '../../../common/lists';
import { looks } from '../../../common/names';
import type { Row } from './columns';

/** A row under the headings, with the name that it would give. */
export interface NamedRow extends Row {
  name: string;
}

interface Table {
  headings: string[];
  /** Those that make the name. */
  columns: number[];
  rows: NamedRow[];
}

/** Rows that a gradebook adds, which may have a pupil's shape. */
const NO_PUPIL =
  /^(points( possible)?|max(imum)? points|date|((class|overall) )?average|totals?|student, test|test student)$|\(host\)$/i;
const ROLE_HEADING = /^((user|course|enrol+ment) ?)?(r[oô]les?|rol|roll|rollen?|ruol[oi]|papel)$/i;
/** In a meeting's report, pupils are attendees or presenters. */
const PUPIL_ROLE =
  /\b(student|pupil|learner|attendee|participant|presenter|schüler|alumn[oa]|estudiante|alun[oa]|leerling)|élève|étudiant/i;
const STAFF_ROLE = /teacher|instructor|organi[sz]er|observer|^ta$/i;
const ID_HEADING = /(^|[ _])id\b|identifier/i;
const ADDRESS_OR_ID = /\S@\S|^[a-z]*\d{4,}[a-z]*$/i;
const NUMBER = /(?<=^|[\s#])\d\S*/g;
/** The share of the rows that must have a shape, for one amid them to stand out without it. */
const NEARLY_ALL = 0.8;

/** The rows that are hardly pupils, each with the reason. */
export function nonPupils(table: Table): Map<NamedRow, string> {
  const reasons: [reason: string, rows: NamedRow[]][] = [
    ['No e-mail or id', withoutId(table)],
    ['Title or footer', [...withNumbers(table), ...withOneCell(table)]],
    ['Not a pupil', [...table.rows.filter(isGradebookRow), ...inOtherRoles(table)]],
  ];
  return new Map(reasons.flatMap(([reason, rows]) => rows.map((row) => [row, reason])));
}

const isGradebookRow = ({ name, cells }: NamedRow) =>
  NO_PUPIL.test(name) || NO_PUPIL.test(cells.find(Boolean) ?? '');

/** The rows above and below all those of the usual shape, where that is the shape of half or more. */
function atTheEdges(rows: NamedRow[], isUsual: (row: NamedRow) => boolean): NamedRow[] {
  if (rows.filter(isUsual).length < Math.max(2, rows.length / 2)) return [];
  return [
    ...rows.slice(0, rows.findIndex(isUsual)),
    ...rows.slice(rows.findLastIndex(isUsual) + 1),
  ];
}

function withoutId({ headings, rows }: Table): NamedRow[] {
  const hasId = ({ cells }: Row) =>
    cells.some(
      (cell, column) =>
        ADDRESS_OR_ID.test(cell) || (cell !== '' && ID_HEADING.test(headings[column] ?? '')),
    );
  const isExpected = rows.filter(hasId).length >= rows.length * NEARLY_ALL;
  return isExpected ? rows.filter((row) => !hasId(row)) : atTheEdges(rows, hasId);
}

/** "Class 9B" and "Teacher: Ms Fenn" are labels, but "Ada 2" beside "Ada" is her namesake. */
function withNumbers({ rows }: Table): NamedRow[] {
  const stemOf = (name: string) => looks(name.replace(NUMBER, ''));
  const stems = countsOf(rows.map(({ name }) => stemOf(name)));
  const isName = ({ name }: NamedRow) =>
    !name.includes(':') && (stemOf(name) === looks(name) || Number(stems.get(stemOf(name))) > 1);
  return atTheEdges(rows, (row) => isName(row) || row.cells.some((cell) => cell.includes('@')));
}

/** In a table of given names, family names and more, a lone cell is a note. */
function withOneCell({ headings, columns, rows }: Table): NamedRow[] {
  if (columns.length < 2 || headings.length <= columns.length) return [];
  return atTheEdges(rows, ({ cells }) => cells.filter(Boolean).length > 1);
}

/** The pupils' role is one that is known as such or, failing that, the one that most rows have. */
function inOtherRoles({ headings, columns, rows }: Table): NamedRow[] {
  const valuesIn = (column: number) => rows.map(({ cells }) => looks(cells[column] ?? ''));
  const isRoleAlone = (value: string) => /^\p{L}+$/u.test(value) && PUPIL_ROLE.test(value);
  const others = range(Math.max(headings.length, rows[0]?.cells.length ?? 0)).filter(
    (column) => !columns.includes(column),
  );
  const column =
    others.find((other) => ROLE_HEADING.test(headings[other] ?? '')) ??
    others.find((other) => valuesIn(other).filter(isRoleAlone).length >= rows.length / 2);
  if (column === undefined) return [];

  const roles = valuesIn(column);
  const [usual] = [...countsOf(roles)].find(([, count]) => count > roles.length / 2) ?? [];
  const isKnown = roles.some((role) => PUPIL_ROLE.test(role));
  const isPupils = (role: string) => (isKnown ? PUPIL_ROLE.test(role) : role === (usual ?? role));
  return rows.filter((_, index) => {
    const role = roles[index] ?? '';
    return role !== '' && (STAFF_ROLE.test(role) || !isPupils(role));
  });
}

function countsOf(values: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

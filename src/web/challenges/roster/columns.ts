import { at, range } from '../../../common/lists';

export interface Row {
  line: number;
  cells: string[];
}

/** The usual headings of names in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const HEADINGS = {
  given:
    /^((student |pupil |legal )?(first|given|fore) ?names?|first|vorname|prénom|nombres?|nome|voornaam)$/,
  family:
    /^((student |pupil |legal )?(last|family|sur) ?name|last|nachname|familienname|nom de famille|apellidos?|cognome|sobrenome|achternaam)$/,
  whole:
    /^((full|display|student|pupil|learner|participant) ?)?names?$|^(name of )?(student|pupil|learner|participant)s?$|^(identifier|vollständiger name|schüler|nom|nom complet|élève|nombre completo|alumno|naam|leerling)$/,
};
type Part = keyof typeof HEADINGS;

/** How many rows may stand above the headings of a single column, where any could be a name. */
const MOST_TITLES = 2;

export function partNamed(heading: string): Part | undefined {
  const words = heading
    .toLowerCase()
    .replace(/\([^()]*\)|['’]s|[:*]/g, '')
    .replace(/[_-]/g, ' ');
  return (Object.keys(HEADINGS) as Part[]).find((part) => HEADINGS[part].test(words.trim()));
}

/** A number, grade, date or address, and so hardly a name. */
export const isData = (cell: string) => /[\d@]/.test(cell);

const isNumber = (cell = '') => /^\d+$/.test(cell);

export const isWide = ({ cells }: Row) => cells.filter(Boolean).length > 1;

const hasNameHeading = ({ cells }: Row) => cells.some(partNamed);

/** What a row says, whatever its case and its empty cells. */
export const wordsIn = ({ cells }: Pick<Row, 'cells'>) =>
  cells.filter(Boolean).join('\t').toLowerCase();

/** The index of the row of headings, or -1. A report's table of people may follow a summary. */
export function headingsIn(rows: Row[]): number {
  const first = rows.findIndex(isWide);
  if (first < 0) return rows.slice(0, MOST_TITLES + 1).findLastIndex(hasNameHeading);

  // In a summary, "Participants" is over their number.
  const isOverNames = ({ cells }: Row, index: number) =>
    cells.some((cell, column) => partNamed(cell) && !isNumber(rows[index + 1]?.cells[column]));
  // Headings in another language are words over a column of numbers or addresses.
  function isOverData({ line, cells }: Row, index: number) {
    const beginsTable = index === first || line > Number(rows[index - 1]?.line) + 1;
    if (!beginsTable || cells.some(isData)) return false;
    return cells.some((cell, column) => {
      const below = rows.slice(index + 1).flatMap((row) => row.cells[column] || []);
      return cell !== '' && below.length > 0 && below.every(isData);
    });
  }

  const found = [isOverNames, isOverData, hasNameHeading]
    .map((isHeadings) => rows.findIndex((row, index) => isWide(row) && isHeadings(row, index)))
    .find((index) => index >= 0);
  return found ?? rows.slice(0, first).findLastIndex(hasNameHeading);
}

/** A report may go on with another table of the same people, under a title and its own headings. */
export function endOfTable(rows: Row[], top: number): number {
  const headings = rows[top]?.cells ?? [];
  const isOtherHeadings = ({ cells }: Row) =>
    wordsIn({ cells }) !== wordsIn({ cells: headings }) &&
    cells.some((cell, column) => cell === headings[column] && partNamed(cell));
  const next = rows.findIndex((row, index) => index > top && isOtherHeadings(row));
  if (next < 0) return rows.length;
  return isWide(at(rows, next - 1)) ? next : next - 1;
}

/** The columns that make the name, in the order of its words. None, where that is in doubt. */
export function nameColumns(headings: string[], body: Row[], width: number): number[] {
  const cellsOf = (column: number) => body.map(({ cells }) => cells[column] ?? '').filter(Boolean);
  const used = range(width).filter((column) => cellsOf(column).length > 0);
  // Numbers may stand for names, but not where the names' own column is empty.
  if (width === 1) return used;

  const worded = used.filter((column) => cellsOf(column).some((cell) => /\p{L}/u.test(cell)));
  if (used.length === 1) return worded;

  const headed = (part: Part) =>
    worded.filter((column) => partNamed(headings[column] ?? '') === part);
  const [given, family, whole] = [headed('given'), headed('family'), headed('whole')];
  // "Name" is the family name beside "Vorname", and the given name beside "Surname".
  const choices = [
    [given, family],
    [given, whole],
    [whole, family],
  ].find((pair) => pair.every(({ length }) => length > 0)) ?? [[...given, ...family, ...whole]];
  if (choices.flat().length > 0) {
    const isWholeAlready = whole.length === 1 && holdsTheOther(body, whole, choices.flat());
    if (isWholeAlready) return whole;
    return choices.every(({ length }) => length === 1) ? choices.flat() : [];
  }
  const named = worded.filter((column) => !cellsOf(column).every(isData));
  return named.length === 1 ? named : [];
}

/** As "Ada Quill" under "Name" does the "Quill" under "Surname". */
function holdsTheOther(body: Row[], [whole = 0]: number[], chosen: number[]): boolean {
  const holds = ({ cells }: Row) =>
    chosen.every((column) => cells[whole]?.includes(cells[column] ?? ''));
  return chosen.includes(whole) && body.filter(holds).length > body.length / 2;
}

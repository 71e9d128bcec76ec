import { isBlank, looks } from '../../../common/names';
import { endOfTable, headingsIn, isWide, nameColumns, wordsIn, type Row } from './columns';
import { nonPupils } from './non-pupils';
import { likelySeparator, rowsIn, type Separator } from './sheet';

/** What the teacher gave, and what they chose in place of the page's first choice. */
export interface Choices {
  text: string;
  separator?: Separator;
  columns?: number[];
  /** By each row's `key`. */
  ticks?: Partial<Record<string, boolean>>;
}

export interface Candidate extends Row {
  /** Stays the same while other rows are edited. */
  key: string;
  name: string;
  isTicked: boolean;
  /** Why it starts unticked. */
  note?: string;
  /** The entrant that it is taken for. */
  enteredAs?: string;
}

export interface ClassList {
  separator: Separator;
  width: number;
  headings: string[];
  columns: number[];
  rows: Candidate[];
}

const LIST_MARK = /^(\d+[.)]|[-*•])(\s+|$)/;

export function classListOf(choices: Choices, entered: string[]): ClassList {
  const separator = choices.separator ?? likelySeparator(choices.text);
  const all = rowsIn(choices.text, separator);
  const width = Math.max(0, ...all.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const top = headingsIn(all);
  const headings = all[top]?.cells ?? [];
  const end = endOfTable(all, top);
  const body = all.slice(top + 1, end);
  const columns =
    choices.columns?.filter((column) => column < width) ?? nameColumns(headings, body, width);
  const firstWide = all.findIndex(isWide);
  const titleCount = top < 0 && columns.length > 1 ? firstWide : top;
  const titles = new Set(all.slice(0, Math.max(0, titleCount)).map(wordsIn));

  function noteOn(row: Row, index: number, name: string) {
    // A printed list has its title and its headings on every page.
    if (titles.has(wordsIn(row))) return 'Title';
    if (top >= 0 && wordsIn(row) === wordsIn({ cells: headings })) return 'Headings';
    if (index >= end) return 'Another table';
    return /[\p{L}\p{N}]/u.test(name) || columns.length === 0 ? undefined : 'No name';
  }

  const seen = new Map<string, number>();
  const named = all.map((row, index) => {
    const words = columns.map((column) => row.cells[column] ?? '').filter((cell) => !isBlank(cell));
    const name = words.join(' ').replace(LIST_MARK, '');
    const cells = row.cells.join('\t');
    seen.set(cells, (seen.get(cells) ?? 0) + 1);
    return { ...row, name, key: `${seen.get(cells)} ${cells}`, note: noteOn(row, index, name) };
  });
  const reasons = nonPupils({ headings, columns, rows: named.filter(({ note }) => !note) });
  const rows = named.map((row) => ({ ...row, note: row.note ?? reasons.get(row) }));
  const known = matchEntrants(
    rows.filter(({ key, note }) => !note || choices.ticks?.[key]),
    entered,
  );
  const candidates = rows.map((row) => {
    const enteredAs = known.get(row);
    const isTicked = choices.ticks?.[row.key] ?? (!row.note && enteredAs === undefined);
    return { ...row, enteredAs, isTicked: isTicked && row.name !== '' };
  });
  return { separator, width, headings, columns, rows: candidates };
}

const wordsOf = (name: string) =>
  looks(name)
    .split(/[\s,]+/)
    .sort()
    .join(' ');

/**
 * Takes each entrant for one row at most: the one with their name or, failing that, with its words
 * in another order, as "Quill, Ada" has those of "Ada Quill".
 */
function matchEntrants<Named extends { name: string }>(rows: Named[], entered: string[]) {
  const matches = new Map<Named, string>();
  const unmatched = new Set(entered);
  for (const keyOf of [looks, wordsOf]) {
    const byKey = new Map([...unmatched].map((name) => [keyOf(name), name]));
    for (const row of rows) {
      const entrant = matches.has(row) ? undefined : byKey.get(keyOf(row.name));
      if (entrant !== undefined && unmatched.delete(entrant)) matches.set(row, entrant);
    }
  }
  return matches;
}

/** Each ticked row whose name an earlier row has too, with that row. */
export function repeatsIn(rows: Candidate[]): [repeat: Candidate, first: Candidate][] {
  const firsts = new Map<string, Candidate>();
  return rows
    .filter(({ isTicked, enteredAs }) => isTicked || enteredAs !== undefined)
    .flatMap((row) => {
      const first = firsts.get(looks(row.name));
      if (!first) firsts.set(looks(row.name), row);
      return first && row.isTicked ? [[row, first]] : [];
    });
}

import { stringify } from 'csv-stringify/sync';
import { quote } from '../../common/fault';
import { at } from '../../common/lists';
import { looks } from '../../common/names';
import { plural } from '../../common/text';
import type { RecipeBook } from '../../engines/subnautica/types';
import type { File } from '../format';
import { type Report, Unreadable } from '../report';
import { readLines } from '../text-file';
import { escapeName, meansNothing, readBoost, readType, typeNamed, unescapeName } from './cells';
import { ALL_COLUMNS, LABELS, type Label } from './columns';
import { type Draft, MAX_MATERIALS } from './draft';
import { findLayout, type Layout } from './layout';
import { readTable, type Row, tooManyMaterials } from './table';

const cellOf = ({ cells }: Row, places: Layout['places'], label: Label) =>
  cells[at(places, LABELS.indexOf(label))] ?? '';

export function draftsOfCsv(file: File, report: Report): Draft[] {
  const table = readTable(readLines(file, 'CSV', report));
  const { rows, places } = findLayout(table.rows, report);
  refuseOtherLayout({ rows, places });
  if (rows.length > MAX_MATERIALS) throw tooManyMaterials();
  return rows.map((row) => {
    const { line } = row;
    const cell = (label: Label) => cellOf(row, places, label);
    const name = unescapeName(cell('name'));
    const misfit = widthFault(row, places);
    if (misfit) {
      report.fault(misfit, line);
      return { line, name, ingredients: [] };
    }
    const type = readType(cell('type'), line, report);
    // Elsewhere, a 0 with an invisible character may be a material's name.
    const isEmpty = (text: string) => meansNothing(type === 'raw' ? looks(text) : text);
    return {
      line,
      name,
      type,
      ingredients: [cell('first ingredient'), cell('second ingredient')]
        .filter((it) => !isEmpty(it))
        .map(unescapeName),
      boost: readBoost(cell('depth boost'), table.delimiter, line, report),
    };
  });
}

/** One fault for the file says more than the same fault on every line. */
function refuseOtherLayout({ rows, places }: Layout): void {
  if (rows.length < 2) return;
  const typeOf = (row: Row) => cellOf(row, places, 'type');
  const first = at(rows, 0);
  if (!rows.some((row) => typeNamed(typeOf(row)))) {
    throw new Unreadable(
      `No row has the type raw, advanced or unique (line ${first.line} has ${quote(typeOf(first))}), so the file has another layout; a recipe book's columns are ${LABELS.join(', ')}.`,
    );
  }
  if (rows.every((row) => widthFault(row, places))) {
    throw new Unreadable(
      `No row has the ${places.length} columns. ${widthFault(first, places) ?? ''}`,
      first.line,
    );
  }
}

function widthFault({ cells }: Row, places: readonly number[]): string | undefined {
  const present = places.filter((place) => place < cells.length).length;
  if (present < places.length) {
    return `This row has ${plural(present, 'column')}, but ${ALL_COLUMNS}; write 0 where nothing applies.`;
  }
  const extras = cells.filter((cell, place) => cell !== '' && !places.includes(place));
  if (extras.length === 0) return undefined;
  return `This row has ${places.length + extras.length} columns, not ${places.length}; delete ${quote(at(extras, 0))}, or put quotes around a name or number that was split in two.`;
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function formatRecipeBook({ materials }: RecipeBook): string {
  const rows = materials.map(({ name, type, ingredients, boost }) => {
    const [first = '0', second = '0'] = ingredients.map(escapeName);
    const cells: Record<Label, string | number> = {
      name: escapeName(name),
      type,
      'first ingredient': first,
      'second ingredient': second,
      'depth boost': boost,
    };
    return LABELS.map((label) => cells[label]);
  });
  return stringify([LABELS, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: ';',
  });
}

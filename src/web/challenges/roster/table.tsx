import { range } from '../../../common/lists';
import type { Candidate, ClassList } from './class-list';
import { partNamed } from './columns';

/** A gradebook has a column for every assignment, and its names come before those. */
const COLUMNS_SHOWN = 12;

interface Props {
  list: ClassList;
  onColumns: (columns: number[]) => void;
  onTick: (row: Candidate, isTicked: boolean) => void;
}

export function ClassTable({ list: { width, headings, columns, rows }, onColumns, onTick }: Props) {
  const isShown = (column: number) => column < COLUMNS_SHOWN || partNamed(headings[column] ?? '');
  const shown = width > 1 ? range(width).filter(isShown) : [];
  const toggle = (column: number) =>
    onColumns(
      columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column],
    );
  return (
    <div class="class-list scrolls" tabIndex={0} role="group" aria-label="Class list">
      <table>
        <thead>
          <tr>
            <th>Name to add</th>
            {shown.map((column) => (
              <th key={column}>
                <label>
                  <input
                    type="checkbox"
                    checked={columns.includes(column)}
                    onChange={() => toggle(column)}
                  />
                  <bdi>{headings[column] || `Column ${column + 1}`}</bdi>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} data-ticked={row.isTicked}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={row.isTicked}
                    disabled={row.name === ''}
                    onChange={(event) => onTick(row, event.currentTarget.checked)}
                  />
                  <bdi>{row.name || `Line ${row.line}`}</bdi>
                  {!row.isTicked && <small>{reasonOf(row)}</small>}
                </label>
              </th>
              {shown.map((column) => (
                <td key={column} data-chosen={columns.includes(column)}>
                  <bdi>{row.cells[column]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function reasonOf({ name, note, enteredAs }: Candidate) {
  if (enteredAs === undefined) return note;
  return enteredAs === name ? 'Already entered' : `Already entered as ${enteredAs}`;
}

import { stringify } from 'csv-stringify/sync';
import { TimeSlicer } from '../../common/time-slicer';
import type {
  Challenge,
  Leaderboard,
  LeaderboardRow,
  Roster,
  RoundResultList,
} from '../../contract/challenges';
import { fields, lines } from './text';

const ROWS_PER_SLICE = 500;

const SCORES = ['played', 'won', 'meanProgress', 'standardError', 'totalTurns'] as const;

/** Where a spreadsheet would see a formula start, whether it splits at commas or semicolons. */
const FORMULA = /(?<=^|;[\s"]*)(?=[-=+@－＝＋＠])/g;

export function challengeText(challenge: Challenge): string {
  const { id, title, status, kind, rounds, maxTurns, worlds, entry, hints, closesAt } = challenge;
  const terms = { kind, rounds, maxTurns, worlds, entry, hints: String(hints), closesAt };
  return fields({ id, title, status, ...terms });
}

/** Names come last, since their width on a screen cannot be known. */
export function leaderboardText({ items, nextCursor }: Leaderboard): string {
  const columns = ['rank', ...SCORES] as const;
  const formatRow = (row: LeaderboardRow) => {
    const cells = columns.map((column) => String(row[column] ?? '-').padStart(column.length));
    return [...cells, row.name ?? '(deleted)'].join('  ');
  };
  return lines(
    [...columns, 'name'].join('  '),
    ...items.map(rounded).map(formatRow),
    nextCursor && `nextCursor: ${nextCursor}`,
  );
}

export const leaderboardCsv = ({ items }: Leaderboard) =>
  formatCsv(items.map(rounded), ['rank', 'entrantId', 'name', ...SCORES]);

export const resultsCsv = ({ items }: RoundResultList) =>
  formatCsv(items, [
    'entrantId',
    'name',
    'round',
    'status',
    'progress',
    'turn',
    'updatedAt',
    'watchId',
  ]);

export const rosterCsv = ({ items }: Roster) => formatCsv(items, ['id', 'name', 'token']);

const toHundredths = (value: number) => Math.round(value * 100) / 100;

const rounded = (row: LeaderboardRow): LeaderboardRow => ({
  ...row,
  meanProgress: toHundredths(row.meanProgress),
  standardError: toHundredths(row.standardError),
});

/** The byte order mark is what makes Excel read the file as UTF-8. */
async function formatCsv<Row>(rows: Row[], columns: (keyof Row & string)[]): Promise<string> {
  const slicer = new TimeSlicer();
  let csv = stringify([columns], { bom: true, record_delimiter: 'windows' });
  for (let start = 0; start < rows.length; start += ROWS_PER_SLICE) {
    csv += stringify(rows.slice(start, start + ROWS_PER_SLICE), {
      columns,
      record_delimiter: 'windows',
      quoted_match: ';',
      cast: { string: (text) => text.replace(FORMULA, "'") },
    });
    if (slicer.isDue) await slicer.rest();
  }
  return csv;
}

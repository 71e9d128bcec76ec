import type {
  Challenge,
  Leaderboard,
  LeaderboardRow,
  Roster,
  RoundResult,
} from '../../contract/challenges';
import type { Sheet } from '../../services/challenges/sheets';
import { formatCsv } from './csv';
import { fields, lines } from './text';

const SCORES = ['played', 'won', 'meanProgress', 'standardError', 'totalTurns'] as const;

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

export const leaderboardCsv = (sheet: Sheet<LeaderboardRow>) =>
  formatCsv(sheet, ['rank', 'entrantId', 'name', ...SCORES], rounded);

export const resultsCsv = (sheet: Sheet<RoundResult>) =>
  formatCsv(sheet, [
    'entrantId',
    'name',
    'round',
    'status',
    'progress',
    'turn',
    'updatedAt',
    'watchId',
  ]);

export const rosterCsv = (roster: Roster) => formatCsv(roster, ['id', 'name', 'token']);

const toHundredths = (value: number) => Math.round(value * 100) / 100;

const rounded = (row: LeaderboardRow): LeaderboardRow => ({
  ...row,
  meanProgress: toHundredths(row.meanProgress),
  standardError: toHundredths(row.standardError),
});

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
const STANDINGS = ['drawn', 'lost', 'points', 'rating', 'ratingDeviation'] as const;

const RESULTS = [
  'entrantId',
  'name',
  'round',
  'status',
  'progress',
  'turn',
  'updatedAt',
  'watchId',
];
const LEAGUE_RESULTS = ['seat', 'opponents', 'place', 'points', 'rating', 'ratingChange'];

const DELETED = '(deleted)';

export function challengeText(challenge: Challenge): string {
  const { id, title, status, kind, rounds, maxTurns, worlds, entry, hints, closesAt } = challenge;
  const terms = { kind, rounds, maxTurns, worlds, entry, hints: String(hints), closesAt };
  const { pairingSystem, gamesPerPair, seatCount, moveSeconds } = challenge;
  return fields({
    id,
    title,
    status,
    ...terms,
    pairingSystem,
    gamesPerPair,
    seatCount,
    moveSeconds,
  });
}

/** Names come last, since their width on a screen cannot be known. */
export function leaderboardText({ items, nextCursor }: Leaderboard): string {
  const isLeague = items[0]?.rating !== undefined;
  const columns = [
    'rank',
    ...(isLeague ? (['played', 'won', ...STANDINGS] as const) : SCORES),
  ] as const;
  const formatRow = (row: LeaderboardRow) => {
    const cells = columns.map((column) => String(row[column] ?? '-').padStart(column.length));
    return [...cells, row.name ?? DELETED].join('  ');
  };
  return lines(
    [...columns, 'name'].join('  '),
    ...items.map(rounded).map(formatRow),
    nextCursor && `nextCursor: ${nextCursor}`,
  );
}

export const leaderboardCsv = (sheet: Sheet<LeaderboardRow>) =>
  formatCsv(
    sheet,
    ['rank', 'entrantId', 'name', ...SCORES, ...(sheet.isLeague ? STANDINGS : [])],
    rounded,
  );

export const resultsCsv = (sheet: Sheet<RoundResult>) =>
  sheet.isLeague
    ? formatCsv(sheet, [...RESULTS, ...LEAGUE_RESULTS], leagueCells)
    : formatCsv(sheet, RESULTS);

const leagueCells = (result: RoundResult) => ({
  ...result,
  opponents: result.opponents?.map(({ name = DELETED }) => name).join('; '),
  rating: toWhole(result.rating),
  ratingChange: toWhole(result.ratingChange),
});

export const rosterCsv = (roster: Roster) => formatCsv(roster, ['id', 'name', 'token']);

const toWhole = (value?: number) => value && Math.round(value);

const toHundredths = (value: number) => Math.round(value * 100) / 100;

const rounded = (row: LeaderboardRow): LeaderboardRow => ({
  ...row,
  rating: toWhole(row.rating),
  ratingDeviation: toWhole(row.ratingDeviation),
  meanProgress: toHundredths(row.meanProgress),
  standardError: toHundredths(row.standardError),
});

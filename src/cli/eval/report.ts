import { printable } from '../../common/fault';
import { plural } from '../../common/text';
import type { HeadToHead } from './head-to-head';
import type { BotResult, PairedDifference } from './results';

export interface Report {
  readonly kind: string;
  readonly rulesVersion: number;
  readonly difficulty: string;
  readonly options?: object;
  readonly maxTurns: number;
  readonly seed?: string;
  readonly mirror?: boolean;
  readonly challenge?: string;
  readonly rounds: number;
  /** These two count only what this run played. */
  readonly moves: number;
  readonly seconds: number;
  /** In a game with seats. */
  readonly headToHead?: readonly HeadToHead[];
  readonly results: readonly BotResult[];
  readonly differences?: readonly PairedDifference[];
}

const MOST_FAILURES_SHOWN = 3;

const signed = (number: number) => `${number < 0 ? '' : '+'}${number.toFixed(1)}`;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

export function formatReport(report: Report): string {
  const { kind, difficulty, rounds, seed, mirror, challenge, headToHead = [], results } = report;
  const flags = `--seed ${seed ?? ''}${mirror ? ' --mirror' : ''}`;
  const header = ['Bot', 'Progress', 'Won', 'Median turns', 'Refused'];
  if (results.length > 1) header.push('Against the first (95% interval)');
  const lines = [
    `${kind}, ${difficulty}, ${plural(rounds, 'round')}, ${challenge ?? flags}`,
    '',
    ...formatHeadToHead(headToHead),
    ...formatTable([header, ...results.map(cellsOf)]),
    ...results.flatMap(formatFailures),
  ];
  return lines.map(printable).join('\n');
}

function formatHeadToHead(pairs: readonly HeadToHead[]): string[] {
  if (pairs.length === 0) return [];
  const header = ['Bot', 'Opponent', 'Won', 'Drawn', 'Lost', 'Score (95% interval)'];
  const rows = pairs.map(({ bot, opponent, won, drawn, lost, score, interval }) => [
    ...[bot, opponent, won, drawn, lost].map(String),
    `${percent(score)} (${interval.map(percent).join(' to ')})`,
  ]);
  return [...formatTable([header, ...rows], 2), ''];
}

function cellsOf(result: BotResult): string[] {
  const { bot, meanProgress, standardError, won, games, medianTurns, refused, difference } = result;
  const interval = difference?.interval ? ` (${difference.interval.map(signed).join(' to ')})` : '';
  return [
    bot,
    `${meanProgress.toFixed(1)} ± ${standardError.toFixed(1)}`,
    `${won}/${games}`,
    String(medianTurns),
    String(refused),
    difference ? signed(difference.mean) + interval : '',
  ];
}

function formatTable(rows: readonly string[][], nameColumns = 1): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column < nameColumns ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

function formatFailures({ bot, failures }: BotResult): string[] {
  if (failures.length === 0) return [];
  const shown = failures.slice(0, MOST_FAILURES_SHOWN);
  const more = failures.length - shown.length;
  return [
    '',
    `${bot} forfeited ${plural(failures.length, 'game')}:`,
    ...shown.map(({ round, reason }) => `  round ${round}: it ${reason}`),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ];
}

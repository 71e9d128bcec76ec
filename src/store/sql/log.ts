import type { Happening } from '../../engines/core/wire';
import type { Turn } from '../store';

export const TURNS_PER_ROW = 1000;

export interface LogRow {
  first_turn: number;
  entries: string;
}

type Entry = [move: string, at: number, events: Happening[]];

export const formatEntries = (turns: readonly Turn[]): string =>
  JSON.stringify(turns.map(({ move, at, events }): Entry => [move, at, events]));

export const parseEntries = (row: LogRow): Turn[] =>
  (JSON.parse(row.entries) as Entry[]).map(([move, at, events], index) => ({
    turn: row.first_turn + index,
    move,
    events,
    at,
  }));

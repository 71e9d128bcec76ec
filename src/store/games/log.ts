import type { EngineEvent } from '../../engines/kit';
import type { Turn } from './types';

export const TURNS_PER_ROW = 250;

export interface LogRow {
  first_turn: number;
  entries: string;
}

/** Lists, not objects: the log is most of a database, and the names would be most of the log. */
type Entry = [move: string | SeatMove, at: number, ...events: PackedEvent[]];
type SeatMove = Pick<Turn, 'move' | 'seat' | 'sealed' | 'isDefault' | 'timedOut' | 'isCancelled'>;
type PackedEvent = [type: string, message: string, details: object];

const pack = ({ type, message, ...details }: EngineEvent): PackedEvent => [type, message, details];
const unpack = ([type, message, details]: PackedEvent): EngineEvent => ({
  type,
  message,
  ...details,
});

const packMove = ({ move, seat, sealed, isDefault, timedOut, isCancelled }: Turn) =>
  (seat ?? timedOut ?? isCancelled)
    ? { move, seat, sealed, isDefault, timedOut, isCancelled }
    : move;

export const formatEntries = (turns: readonly Turn[]): string =>
  JSON.stringify(turns.map((turn): Entry => [packMove(turn), turn.at, ...turn.events.map(pack)]));

export const parseEntries = (row: LogRow): Turn[] =>
  (JSON.parse(row.entries) as Entry[]).map(([move, at, ...events], index) => ({
    turn: row.first_turn + index,
    events: events.map(unpack),
    at,
    ...(typeof move === 'string' ? { move } : move),
  }));

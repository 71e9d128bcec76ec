import type { Replay } from '../../contract/replays';
import type { GameDefinition } from '../../engines/kit';
import { areSeats } from '../../engines/kit/faults';
import type { Seating, Turn } from '../../store/store';
import { faultIn } from '../problem';

export type ReplayedTurn = Pick<Turn, 'move' | 'seat' | 'timedOut'>;

const SEAT_FIELDS = ['seat', 'seats', 'movedBy', 'timedOut'] as const;

export const replayFormatOf = ({ seats }: GameDefinition): number => (seats ? 2 : 1);

/** What a replay of format 2 adds. */
export function seatsInReplay({ seats }: Seating, seat: number | undefined, turns: ReplayedTurn[]) {
  const timedOut = turns.at(-1)?.timedOut;
  return {
    seat,
    seats: seats.map(({ playerName, isBot = false }, index) => ({
      seat: index + 1,
      playerName,
      isBot,
    })),
    movedBy: turns.flatMap((turn) => turn.seat ?? []),
    timedOut: timedOut && [...timedOut],
  };
}

export function checkReplaySeats(replay: Replay, { name, seats: range }: GameDefinition): void {
  const demand = (field: string, isSound: boolean, what: string) => {
    if (!isSound)
      throw faultIn('invalid-replay', field, `In a replay of ${name}, ${field} must ${what}.`);
  };
  if (!range) {
    for (const field of SEAT_FIELDS) demand(field, replay[field] === undefined, 'be left out');
    return;
  }
  const { seat, seats = [], moves, movedBy = [], timedOut } = replay;
  const count = seats.length;
  const isInOrder = seats.every((holder, index) => holder.seat === index + 1);
  demand(
    'seats',
    isInOrder && count >= range.min && count <= range.max,
    `list ${range.min} to ${range.max} seats, in order`,
  );
  demand('seat', areSeats([seat], count), 'be one of its seats');
  demand(
    'movedBy',
    areSeats(movedBy, count) && movedBy.length === moves.length,
    'give a seat for each move',
  );
  demand(
    'timedOut',
    !timedOut || (timedOut.length > 0 && areSeats(timedOut, count)),
    'list some of its seats',
  );
}

export const turnsInReplay = ({ moves, movedBy, timedOut }: Replay): ReplayedTurn[] => [
  ...moves.map((move, index) => ({ move, seat: movedBy?.[index] })),
  ...(timedOut ? [{ move: '', timedOut }] : []),
];

import type { Replay } from '../../contract/replays';
import type { GameDefinition } from '../../engines/kit';
import { areSeats } from '../../engines/kit/faults';
import { QUIT } from '../../engines/kit/rules';
import type { SeatedGame } from '../../store/store';
import type { Action } from '../play/run';
import { holdersOf } from '../play/seat-responses';
import { faultIn } from '../problem';

const SEAT_FIELDS = [
  'seat',
  'seats',
  'movedBy',
  'timedOut',
  'earlierTimeOuts',
  'isCancelled',
] as const;

export const replayFormatOf = ({ seats }: GameDefinition): number => (seats ? 2 : 1);

/** A clock that runs out makes a turn, but no move. */
export const movesInReplay = (actions: readonly Action[]): string[] =>
  actions.flatMap(({ move, seat, timedOut, isCancelled }) =>
    (timedOut ?? (isCancelled && !seat)) ? [] : move,
  );

/** What a replay of format 2 adds. `actions` start at turn 1. */
export function seatsInReplay(
  { seating, seat }: Pick<SeatedGame, 'seating' | 'seat'>,
  actions: readonly Action[],
) {
  const { timedOut, isCancelled } = actions.at(-1) ?? {};
  const earlier = actions
    .slice(0, -1)
    .flatMap((action, index) =>
      action.timedOut ? { turn: index + 1, seats: [...action.timedOut] } : [],
    );
  return {
    seat,
    seats: holdersOf(seating),
    movedBy: actions.flatMap((action) => action.seat ?? []),
    timedOut: timedOut && [...timedOut],
    earlierTimeOuts: earlier.length > 0 ? earlier : undefined,
    isCancelled,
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
  const {
    seat,
    seats = [],
    moves,
    movedBy = [],
    timedOut,
    earlierTimeOuts = [],
    isCancelled,
  } = replay;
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
  const areSome = (list: number[]) =>
    list.length > 0 && areSeats(list, count) && new Set(list).size === list.length;
  demand('timedOut', !timedOut || areSome(timedOut), 'list some of its seats');
  demand(
    'earlierTimeOuts',
    earlierTimeOuts.every(
      ({ turn, seats: late }, index) =>
        areSome(late) &&
        turn > (earlierTimeOuts[index - 1]?.turn ?? 0) &&
        turn <= moves.length + index + 1,
    ),
    'list some of its turns in order, each with some of its seats',
  );
  demand(
    'isCancelled',
    !isCancelled ||
      (['', QUIT.move].includes(moves.join()) && !timedOut && earlierTimeOuts.length === 0),
    'be left out once play has begun',
  );
}

export function actionsInReplay(replay: Replay): Action[] {
  const { moves, movedBy, timedOut, earlierTimeOuts = [], isCancelled } = replay;
  if (isCancelled) return [{ move: moves[0] ?? '', seat: movedBy?.[0], isCancelled }];
  const actions = moves.map((move, index): Action => ({ move, seat: movedBy?.[index] }));
  for (const { turn, seats } of earlierTimeOuts)
    actions.splice(turn - 1, 0, { move: '', timedOut: seats });
  return timedOut ? [...actions, { move: '', timedOut }] : actions;
}

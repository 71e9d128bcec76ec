import { forfeit, leavingEvent } from '../../engines/kit/forfeits';
import { QUIT } from '../../engines/kit/rules';
import type { Snapshot } from '../../engines/kit/snapshot';
import type { Change, Seating, StoredGame, Turn } from '../../store/store';

/** The seats whose time ran out first, if any has. */
export function lateSeats({ seats }: Seating, now: number): number[] {
  const first = Math.min(...seats.map(({ deadline = Infinity }) => deadline));
  if (first > now) return [];
  return seats.flatMap(({ deadline }, index) => (deadline === first ? [index + 1] : []));
}

/** What ends a game whose time has run out. */
export function timeOutChanges(game: StoredGame): Change[] {
  const { seating } = game;
  const timedOut = seating ? lateSeats(seating, Date.now()) : [];
  if (!seating || timedOut.length === 0) return [];
  const snapshot = forfeited(game, seating.seats.length, timedOut, 'timeout');
  return [ending(game, seating, snapshot, { move: '', timedOut })];
}

/** A seat that is deleted resigns, and the game stays until the last person has left it. */
export function leavingChanges(game: StoredGame, { seats, moveSeconds }: Seating): Change[] {
  const { seat = 1 } = game.header;
  const left = seats.map((one, index) => (index + 1 === seat ? { ...one, hasLeft: true } : one));
  if (left.every(({ isBot, invite, hasLeft }) => isBot || invite || hasLeft)) {
    return [{ type: 'deleteSharedGame', game }];
  }
  const seating = { moveSeconds, seats: left };
  const change: Change =
    game.snapshot.status === 'playing'
      ? ending(game, seating, forfeited(game, seats.length, [seat], 'quit'), {
          move: QUIT.move,
          seat,
        })
      : { type: 'advanceGame', game: { ...game, seating, revision: game.revision + 1 }, turns: [] };
  return [change, { type: 'deleteGame', game }];
}

function forfeited(
  { snapshot }: StoredGame,
  seats: number,
  late: number[],
  reason: 'quit' | 'timeout',
) {
  const leavers = late.map((seat) => ({ seat, reason, turn: snapshot.turn + 1 }));
  return forfeit(snapshot, seats, leavers, leavingEvent('ended', late, reason));
}

function ending(
  game: StoredGame,
  seating: Seating,
  snapshot: Snapshot,
  cause: Pick<Turn, 'move' | 'seat' | 'timedOut'>,
): Change {
  const at = Date.now();
  const seats = seating.seats.map(({ choiceSince, deadline, ...holder }) => holder);
  return {
    type: 'advanceGame',
    game: {
      ...game,
      snapshot,
      seating: { ...seating, seats },
      revision: game.revision + 1,
      updatedAt: at,
    },
    turns: [{ ...cause, turn: snapshot.turn, events: snapshot.events, at }],
  };
}

import type { Refusal } from '../../engines/kit';
import type { Seating } from '../../store/store';
import type { Run } from './run';

/** A seat has left once so many moves in a row have been played for it. */
const MOST_DEFAULT_MOVES = 3;

/** Plays the game's default move for each late seat that has one. The others leave together. */
export async function timeOut(
  run: Run,
  { seats }: Seating,
  late: readonly number[],
): Promise<Refusal | undefined> {
  const defaultOf = (seat: number) => run.rules.defaultMove(run.snapshot, seat);
  const leave = (timedOut: readonly number[]) => run.take({ move: '', timedOut });

  const helpless = late.filter((seat) => defaultOf(seat) === undefined);
  const refusal = helpless.length > 0 ? await leave(helpless) : undefined;
  const absent = [];
  for (const seat of late) {
    // Asked again, since each move changes what the next seat may do.
    const move = defaultOf(seat);
    if (move === undefined) continue;
    const isRefused = await run.play(move, seat, true);
    const inARow = (seats[seat - 1]?.defaultMoves ?? 0) + 1;
    if (isRefused ?? inARow >= MOST_DEFAULT_MOVES) absent.push(seat);
  }
  if (absent.length > 0 && run.snapshot.status === 'playing') await leave(absent);
  return refusal;
}

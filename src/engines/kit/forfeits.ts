import type { EngineEvent } from './definition';
import { CANCELLED, seatsIn, type Leaver, type Snapshot } from './snapshot';

// These end a game with seats whatever its rules, which need not even be loaded.

export function leavingEvent(type: string, seats: readonly number[], reason: Leaver['reason']) {
  const who = `${seats.length === 1 ? 'Seat' : 'Seats'} ${seats.join(' and ')}`;
  const message = `${who} ${reason === 'quit' ? 'resigned' : 'ran out of time'}.`;
  return { type, message, reason } satisfies EngineEvent;
}

/** Those who stay win. `leavers` ends with those who leave at this turn. */
export function forfeit(
  { turn, state }: Snapshot,
  seats: number,
  leavers: readonly Leaver[],
  event: ReturnType<typeof leavingEvent>,
): Snapshot {
  const winners = seatsIn(seats, leavers);
  const endReason = winners.length > 0 ? event.reason : 'draw';
  const ending = { endReason, winners, leavers, isForfeit: true };
  return { turn: turn + 1, status: 'ended', ...ending, state, events: [event] };
}

/** For a game whose seats were never filled. */
export function cancel({ turn, state }: Snapshot): Snapshot {
  const events = [{ type: 'ended', message: 'The game is cancelled.', reason: CANCELLED }];
  return { turn: turn + 1, status: 'ended', endReason: CANCELLED, winners: [], state, events };
}

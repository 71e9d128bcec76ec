import type { EngineEvent } from './definition';
import { CANCELLED, type Leaver, type Snapshot } from './snapshot';

// These end a game with seats whatever its rules, which need not even be loaded.

export function leavingEvent(type: string, seats: readonly number[], reason: Leaver['reason']) {
  const who = `${seats.length === 1 ? 'Seat' : 'Seats'} ${seats.join(' and ')}`;
  const message = `${who} ${reason === 'quit' ? 'resigned' : 'ran out of time'}.`;
  return { type, message, reason } satisfies EngineEvent;
}

/** `leavers` ends with those who leave at this turn. */
export function forfeit(
  { turn, state, teams }: Snapshot,
  winners: readonly number[],
  leavers: readonly Leaver[],
  event: ReturnType<typeof leavingEvent>,
): Snapshot {
  const endReason = winners.length > 0 ? event.reason : 'draw';
  const ending = { endReason, winners, teams, leavers, isForfeit: true };
  return { turn: turn + 1, status: 'ended', ...ending, state, events: [event] };
}

/** For a game whose seats were never filled. */
export function cancel({ turn, state, teams }: Snapshot): Snapshot {
  const events = [{ type: 'ended', message: 'The game is cancelled.', reason: CANCELLED }];
  return {
    turn: turn + 1,
    status: 'ended',
    endReason: CANCELLED,
    winners: [],
    teams,
    state,
    events,
  };
}

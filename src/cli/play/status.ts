// Lines that say how a game stands, whatever its kind.
import { plural } from '../../common/text';
import type { Game } from '../server-client';

const NO_LIMIT = 20_000;

export function formatStatus({ turn, maxTurns, progress, seats }: Game): string[] {
  const hasLimit = maxTurns < NO_LIMIT;
  // With seats, progress is only the bot's guess at who is ahead.
  if (seats) return hasLimit ? [`Turn ${turn} of ${maxTurns}`] : [];
  if (!hasLimit && !progress) return [];
  return [`Turn ${turn}${hasLimit ? ` of ${maxTurns}` : ''}, progress ${progress}%`];
}

export function formatClock({ deadline, isWaiting }: Game): string[] {
  if (!deadline) return [];
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - Date.now()) / 1000));
  const amount =
    seconds < 120
      ? plural(seconds, 'second')
      : seconds < 7200
        ? plural(Math.floor(seconds / 60), 'minute')
        : plural(Math.floor(seconds / 3600), 'hour');
  return [
    isWaiting
      ? `The game is cancelled in ${amount} if they do not.`
      : `The clock has ${amount} left.`,
  ];
}

type Seat = NonNullable<Game['seats']>[number];

const nameOf = ({ seat, playerName }: Seat) => `${playerName ?? 'a guest'} (seat ${seat})`;

const namesOf = (seats: Seat[]) => seats.map(nameOf).join(' and ');

export function formatWait({ seats = [], seat, isWaiting }: Game): string {
  if (!isWaiting)
    return `Waiting for ${namesOf(seats.filter(({ isActive }) => isActive))} to move…`;
  const empty = seats.filter(({ playerName }) => playerName === undefined);
  // An open table deals its seats only once it is full.
  return `Waiting for ${seat ? namesOf(empty) : plural(empty.length, 'more player')} to join…`;
}

/** A game with seats tells all of them the same, so each is also told what it means for them. */
export function formatResult({ seats, status, endReason }: Game): string[] {
  if (!seats) return [];
  if (status === 'ended') return endReason === 'draw' ? ['It is a draw.'] : [];
  return [`You ${status}.`];
}

import { seatNames } from '../../common/names';
import type { Game, GameSummary, Seat, WatchedGame } from '../api/types';

/** Undefined for a spectator. */
export const seatOf = (game: WatchedGame | Game) => ('id' in game ? game.seat : undefined);

export const nameAt = ({ seats = [] }: WatchedGame, seat: number) =>
  seatNames(seats)[seat - 1] ?? `Seat ${seat}`;

/** Until an open table deals its seats, the first person's stands in for your own. */
export function otherSeats({ seats = [], seat }: GameSummary): Seat[] {
  const own = seat ?? seats.find(({ isBot }) => !isBot)?.seat;
  return seats.filter((other) => other.seat !== own);
}

export const isAgainstPeople = (game: GameSummary) => otherSeats(game).some(({ isBot }) => !isBot);

/** A seat that has left is `lost` at once, but its game may go on. */
export const isInPlay = ({ status, seats = [] }: Pick<WatchedGame, 'status' | 'seats'>) =>
  status === 'playing' || seats.some(({ isActive }) => isActive);

/** Whether another person is waiting for this seat's move. */
export const isAwaited = (game: GameSummary) =>
  isAgainstPeople(game) &&
  Boolean(game.seats?.some(({ seat, isActive }) => isActive && seat === game.seat));

import { seatNames } from '../../common/names';
import type { Game, GameSummary, Seat, WatchedGame } from '../api/types';

/** Undefined for a spectator. */
export const seatOf = (game: WatchedGame | Game) => ('id' in game ? game.seat : undefined);

export const nameAt = ({ seats = [] }: Pick<WatchedGame, 'seats'>, seat: number) =>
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

/** The other people who have asked for a rematch, unless this seat has too. */
export function rematchOffers({ seats = [], seat }: GameSummary): number[] {
  const asking = seats.filter(({ wantsRematch, isBot }) => wantsRematch && !isBot);
  return asking.some((one) => one.seat === seat) ? [] : asking.map((one) => one.seat);
}

export type Call = 'Your move' | 'Rematch offered';

/** What another person is waiting for from this seat, if anything. */
export function callFor(game: GameSummary): Call | undefined {
  const hasMove = game.seats?.some(({ seat, isActive }) => isActive && seat === game.seat);
  if (hasMove && isAgainstPeople(game)) return 'Your move';
  return rematchOffers(game).length > 0 ? 'Rematch offered' : undefined;
}

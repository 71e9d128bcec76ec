import { plural } from '../../common/text';
import type { WatchedGame } from '../../contract/games';
import type { Seat } from '../../contract/seats';

type Answered = WatchedGame & { seat?: number };

/** Who is waited for in a game with seats or, once it is over, how it came out. */
export function seatLines(game: Answered): (string | undefined)[] {
  const { seats, endDetail } = game;
  if (!seats) return [];
  const others = seats.filter(({ seat }) => seat !== game.seat);
  const hasMove = seats.some(({ seat, isActive }) => isActive && seat === game.seat);
  const free = seats.filter(({ playerName, isBot }) => !playerName && !isBot).length;
  return [
    game.isWaiting
      ? `It starts when all seats are taken: ${plural(free, 'seat')} to go.`
      : undefined,
    ...(game.isWaiting ? [] : teamLines(seats, game.seat)),
    hasMove || game.isWaiting
      ? undefined
      : listed(
          'To move',
          others.filter(({ isActive }) => isActive),
        ),
    endDetail && (/[.!?]$/.test(endDetail) ? endDetail : `${endDetail}.`),
    ...placeLines(seats),
    listed(
      'Asked for a rematch',
      seats.filter(({ wantsRematch }) => wantsRematch),
    ),
  ];
}

/** Names need not differ, and a deleted player has none. */
const nameOf = ({ seat, playerName }: Seat) =>
  playerName ? `${playerName} (seat ${seat})` : `Seat ${seat}`;

const listed = (heading: string, seats: readonly Seat[]) =>
  seats.length > 0 ? `${heading}: ${seats.map(nameOf).join(', ')}` : undefined;

function teamLines(seats: readonly Seat[], own?: number) {
  const teams = [...new Set(seats.flatMap(({ team }) => team ?? []))];
  return teams.map((team) => {
    const members = seats.filter((seat) => seat.team === team);
    return listed(members.some(({ seat }) => seat === own) ? 'Your team' : `Team ${team}`, members);
  });
}

function placeLines(seats: readonly Seat[]): string[] {
  const placed = seats.flatMap((seat) => (seat.place ? { ...seat, place: seat.place } : []));
  return placed
    .sort((a, b) => a.place - b.place)
    .map((seat) => {
      const score = seat.score === undefined ? '' : `, score ${seat.score}`;
      return `Place ${seat.place}: ${nameOf(seat)}${score}${seat.hasLeft ? ', left' : ''}`;
    });
}

import type { Invite, Seat } from '../../contract/seats';
import type { Seating, StoredGame } from '../../store/store';
import { ownSeat } from './seating';

/** What everyone may know of who plays. */
export function publicSeats(game: StoredGame, { seats }: Seating) {
  const deadlines = seats.flatMap(({ deadline }) => deadline ?? []);
  const deadline = ownSeat(game)?.deadline ?? Math.min(...deadlines);
  return {
    seats: seats.map(({ playerName, isBot = false, choiceSince }, index): Seat => ({
      seat: index + 1,
      playerName,
      isBot,
      isActive: choiceSince !== undefined,
    })),
    deadline: deadlines.length > 0 ? new Date(deadline).toISOString() : undefined,
    winners: game.snapshot.winners && [...game.snapshot.winners],
  };
}

/** Only whoever started the game may hand out its seats. */
export function invitesOf({ header, snapshot, seating }: StoredGame): Invite[] | undefined {
  if (header.seat !== 1 || snapshot.status !== 'playing') return undefined;
  const invites = seating?.seats.flatMap(({ invite }, index) =>
    invite ? [{ seat: index + 1, code: invite }] : [],
  );
  return invites?.length ? invites : undefined;
}

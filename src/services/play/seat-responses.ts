import { capitalise } from '../../common/text';
import type { Invite, Seat, SeatHolder } from '../../contract/seats';
import { namesOf } from '../../engines/kit/rules';
import { CANCELLED, hasLeft, placesIn, seatsBut, type Standing } from '../../engines/kit/snapshot';
import { teamNumberOf } from '../../engines/kit/teams';
import { CHALLENGE_CLOSED, type ListedSeat, type Seating } from '../../store/store';
import { hostOf, isUndealt, isWaiting, ownSeat } from './seating';

const ENDINGS: Partial<Record<string, string>> = {
  [CANCELLED]: 'Cancelled before its seats were filled',
  [CHALLENGE_CLOSED]: 'The challenge closed',
  'turn-limit': 'The turn limit was reached',
  draw: 'A draw',
};

const listInWords = new Intl.ListFormat('en-GB');

export const holdersOf = ({ seats }: Seating): SeatHolder[] =>
  seats.map(({ playerName, isBot = false }, index) => ({ seat: index + 1, playerName, isBot }));

/** What a seat or a spectator is told of who plays, and of how they did. */
export function presentSeats(game: ListedSeat) {
  const { seating, snapshot } = game;
  const { seats, table, moveSeconds, botLevel } = seating;
  const places = placesIn(snapshot, seats.length);
  const deadline =
    table?.deadline ??
    ownSeat(game)?.deadline ??
    Math.min(...seats.map((seat) => seat.deadline ?? Infinity));
  return {
    seat: isUndealt(game) ? undefined : game.seat,
    invites: invitesOf(game),
    seats: seats.map(({ playerName, isBot = false, choiceSince, rematchId }, index): Seat => ({
      seat: index + 1,
      playerName,
      isBot,
      team: teamNumberOf(snapshot.teams, index + 1),
      isActive: choiceSince !== undefined,
      isThinking: seating.botTurn?.seat === index + 1 || undefined,
      hasLeft: hasLeft(snapshot, index + 1) || undefined,
      score: snapshot.scores?.[index],
      place: places?.[index],
      wantsRematch: rematchId ? true : undefined,
    })),
    isWaiting: isWaiting(game) || undefined,
    moveSeconds,
    botLevel,
    deadline: deadline === Infinity ? undefined : new Date(deadline).toISOString(),
    winners: snapshot.winners && [...snapshot.winners],
    endDetail:
      snapshot.status === 'playing' ? undefined : endDetailOf(snapshot, namesOf('', seats)),
  };
}

/** Only whoever started the game may hand out its seats. */
function invitesOf(game: ListedSeat): Invite[] | undefined {
  if (!isWaiting(game) || ownSeat(game) !== hostOf(game.seating)) return undefined;
  const invites = game.seating.seats.flatMap(({ invite }, index) =>
    invite ? [{ seat: index + 1, code: invite }] : [],
  );
  return invites.length > 0 ? invites : undefined;
}

function endDetailOf(standing: Standing, names: readonly string[]): string {
  const { detail, endReason, winners = [], leavers, turn } = standing;
  if (detail) return detail;
  const named = (seats: readonly number[]) =>
    listInWords.format(seats.map((seat) => names[seat - 1] ?? ''));
  const gaveUp = (seats: readonly number[], reason?: string) =>
    `${named(seats)} ${reason === 'quit' ? 'resigned' : 'ran out of time'}`;

  const last = leavers?.filter((leaver) => leaver.turn === turn) ?? [];
  if (last[0])
    return gaveUp(
      last.map(({ seat }) => seat),
      last[0].reason,
    );
  if (winners.length === 0)
    return ENDINGS[endReason ?? 'draw'] ?? capitalise((endReason ?? '').replaceAll('-', ' '));
  // Release 1.1 stored no leavers.
  const isForfeit = endReason === 'quit' || endReason === 'timeout';
  return isForfeit ? gaveUp(seatsBut(names.length, winners), endReason) : `${named(winners)} won`;
}

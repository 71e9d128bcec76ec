import { sum } from '../../common/lists';
import { isOpenToStrangers, type Seating, type Standing, type StoredGame } from './types';

// How seats are stored. The table itself is explained in migrations/sqlite/0004-seats.sql.

/** `watch_id` is unique, and only a shared row may be found by it, so a seat's has a number added. */
export const withSeat = (watchId: string, seat: number): string => `${watchId}/${seat}`;

export const withoutSeat = (stored: string): string => stored.replace(/\/\d$/, '');

type Result = Pick<Standing, 'winners' | 'scores' | 'detail' | 'teams' | 'leavers' | 'isForfeit'>;

/** The JSON in `seating`. Release 1.1 wrote only the first two. */
type SeatingJson = [seating: Seating, winners?: Result['winners'] | null, rest?: Result];

export interface SeatingRow {
  seating: string | null;
  deadline: number | null;
  bot_due_at: number | null;
  active_seats: number | null;
  table_key: string | null;
}

export function formatSeating({ seating, snapshot, updatedAt }: StoredGame): SeatingRow {
  if (!seating)
    return { seating: null, deadline: null, bot_due_at: null, active_seats: null, table_key: null };
  const { seats, table } = seating;
  const { winners, scores, detail, teams, leavers, isForfeit } = snapshot;
  const json: SeatingJson = [seating, winners, { scores, detail, teams, leavers, isForfeit }];
  const deadline = table?.deadline ?? Math.min(...seats.map((seat) => seat.deadline ?? Infinity));
  return {
    seating: JSON.stringify(json),
    deadline: deadline === Infinity ? null : deadline,
    bot_due_at: seating.botTurn ? updatedAt : null,
    active_seats: sum(
      seats.map((seat, index) => (seat.choiceSince === undefined ? 0 : 1 << index)),
    ),
    table_key: table?.key && isOpenToStrangers(seating) ? table.key : null,
  };
}

/** Release 1.1 did not note whose each seat is, so the seat that is loaded gains its owner here. */
export function parseSeating(text: string, seat?: number, ownerId?: string) {
  const [seating, winners, rest] = JSON.parse(text) as SeatingJson;
  const own = seat && seating.seats[seat - 1];
  if (own && ownerId && own.playerName !== undefined) Object.assign(own, { playerId: ownerId });
  const result: Result = Object.assign({ winners: winners ?? undefined }, rest);
  return { seating, result };
}

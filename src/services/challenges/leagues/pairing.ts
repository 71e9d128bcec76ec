import { at, minBy, sum } from '../../../common/lists';
import type { League, Store, WaitingEntrant } from '../../../store/store';

interface Contender {
  readonly entrantId: string;
}

/** Someone who is waiting and whom the entrant may play, if there is anyone. */
export async function findOpponent(
  store: Store,
  { league: { gamesPerPair } }: League,
  entrantId: string,
  waiting: readonly WaitingEntrant[],
): Promise<WaitingEntrant | undefined> {
  if (gamesPerPair === undefined || waiting.length === 0) return waiting[0];

  const games = new Map<string, number>();
  for (const { opponentId } of await store.listMeetings(entrantId, 0)) {
    games.set(opponentId, (games.get(opponentId) ?? 0) + 1);
  }
  const gamesWith = (other: WaitingEntrant) => games.get(other.entrantId) ?? 0;
  const opponent = minBy(waiting, gamesWith);
  return opponent && gamesWith(opponent) < gamesPerPair ? opponent : undefined;
}

/** The same entrants, with the one who is due the first seat moved to the front. */
export async function inSeatOrder<One extends Contender>(
  store: Store,
  league: League,
  table: readonly One[],
): Promise<One[]> {
  const first = await (league.league.pairingSystem === 'ladder'
    ? firstInLadder(store, table)
    : firstInRoundRobin(store, league, table));
  return [first, ...table.filter((one) => one !== first)];
}

/**
 * Whoever is furthest below their share of first seats, and then whoever has gone longest without.
 * By a plain count, a newcomer would have it against everyone for many games.
 */
async function firstInLadder<One extends Contender>(store: Store, table: readonly One[]) {
  const records = await Promise.all(
    table.map(async (one) => {
      const seats = await store.listSeats(one.entrantId);
      const surplus = sum(seats.map((seat) => (seat === 1 ? table.length - 1 : -1)));
      return { one, surplus, since: seats.includes(1) ? seats.indexOf(1) : Number.MAX_VALUE };
    }),
  );
  return at(
    records.sort((a, b) => a.surplus - b.surplus || b.since - a.since),
    0,
  ).one;
}

/**
 * A pair swaps seats at each meeting. In their first, the earlier on the roster goes first if they
 * are an odd number of places apart, which gives everyone half of the first seats in any order of play.
 */
async function firstInRoundRobin<One extends Contender>(
  store: Store,
  { id }: League,
  table: readonly One[],
) {
  const [one, other] = [at(table, 0), at(table, 1)];
  const meetings = await store.listMeetings(one.entrantId, 0);
  const last = meetings.find(({ opponentId }) => opponentId === other.entrantId);
  if (last) return last.seat === 1 ? other : one;
  const apart =
    (await store.rosterIndexOf(id, other.entrantId)) -
    (await store.rosterIndexOf(id, one.entrantId));
  return apart > 0 === (apart % 2 !== 0) ? one : other;
}

import { minBy } from '../../../common/lists';
import type { League, Store, WaitingEntrant } from '../../../store/store';

export interface Pairing {
  /** The table to join. */
  readonly sharedId: string;
  /** The seat to take, where it is not dealt at random. */
  readonly seat?: number;
}

/** Someone who is waiting and whom the entrant may play, if there is anyone. */
export async function findPairing(
  store: Store,
  { league: { gamesPerPair } }: League,
  entrantId: string,
  waiting: readonly WaitingEntrant[],
): Promise<Pairing | undefined> {
  if (gamesPerPair === undefined || waiting.length === 0) return waiting[0];

  const met = new Map<string, { games: number; lastSeat: number }>();
  for (const { opponentId, seat } of await store.listMeetings(entrantId, 0)) {
    const { games = 0, lastSeat = seat } = met.get(opponentId) ?? {};
    met.set(opponentId, { games: games + 1, lastSeat });
  }
  const gamesWith = (other: WaitingEntrant) => met.get(other.entrantId)?.games ?? 0;
  const opponent = minBy(waiting, gamesWith);
  if (!opponent || gamesWith(opponent) >= gamesPerPair) return undefined;
  const lastSeat = met.get(opponent.entrantId)?.lastSeat;
  return { sharedId: opponent.sharedId, seat: lastSeat && 3 - lastSeat };
}

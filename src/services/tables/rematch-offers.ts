import type { Change, SeatedGame, Store, StoredGame } from '../../store/store';
import { reseating } from '../play/seating';

export const withoutOffer = (game: SeatedGame): SeatedGame => ({
  ...game,
  seating: {
    ...game.seating,
    rematch: undefined,
    seats: game.seating.seats.map(({ rematchId, ...seat }) => seat),
  },
});

/** When a rematch goes before it has begun, the game before stops offering it. */
export async function withdrawOffer(store: Store, rematch: StoredGame): Promise<Change[]> {
  const watchId = rematch.seating?.table?.rematchOf;
  const before = watchId === undefined ? undefined : await store.findWatchedGame(watchId);
  if (!before?.seating || before.seating.rematch !== rematch.header.watchId) return [];
  return [reseating(withoutOffer(before))];
}

import { useEffect, useState } from 'preact/hooks';
import { parlor } from '../api/http';
import type { GameSummary } from '../api/types';
import { isAwaited } from '../seats/seats';
import { amendBookmark, bookmarkOf, factsOf, isInPlayAgainstPeople } from './bookmarks';
import { isSignedIn } from './sign-in';
import { storage, type Bookmark } from './storage';

/** The lobby itself tells of a game that is gone, and of a token that is refused. */
const ignore = () => undefined;

/** The games in which another person waits for your move, followed while `isWanted` is true. */
export function useAwaitedGames(isWanted: boolean): Bookmark[] {
  const [owned, takeOwned, forgetOwned] = useSummaries();
  const token = storage.token.read();
  useEffect(() => {
    if (!isWanted || !isSignedIn()) return;
    const stop = parlor.subscribe(takeOwned, { onError: ignore });
    return () => {
      stop();
      forgetOwned();
    };
  }, [isWanted, token]);

  // A game that is nobody's is not in the player's stream, so it is followed by itself.
  const [unowned, takeUnowned] = useSummaries();
  const ids = storage.bookmarks
    .read()
    .flatMap((mark) => (isInPlayAgainstPeople(mark) && !owned[mark.id] ? mark.id : []));
  useEffect(() => {
    const following = new AbortController();
    for (const id of isWanted ? ids : []) {
      parlor.open(id, following).then((game) => game.subscribe(takeUnowned, following), ignore);
    }
    return () => following.abort();
  }, [isWanted, ids.toSorted().join()]);

  const games = [...Object.values(owned), ...ids.flatMap((id) => unowned[id] ?? [])];
  return games.filter(isAwaited).map(factsOf);
}

function useSummaries() {
  const [byId, setById] = useState<Record<string, GameSummary>>({});
  function take(game: GameSummary) {
    if (bookmarkOf(game.id)) amendBookmark(game.id, factsOf(game));
    setById((all) => ({ ...all, [game.id]: game }));
  }
  return [byId, take, () => setById({})] as const;
}

export const titleWithTurn = (isYourMove: boolean, title?: string) =>
  isYourMove ? ['● Your move', title].filter(Boolean).join(' · ') : title;

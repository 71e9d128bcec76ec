import { useEffect, useState } from 'preact/hooks';
import { parlor, serverTime } from '../api/http';
import type { GameSummary } from '../api/types';
import { callFor, type Call } from '../seats/seats';
import { amendBookmark, bookmarkOf, factsOf } from './bookmarks';
import { returns } from './screen';
import { isSignedIn } from './sign-in';
import { isReachable, storage, type Bookmark } from './storage';

/** The lobby itself tells of a game that is gone, and of a token that is refused. */
const ignore = () => undefined;

/** How long after its end a game is followed, in case a rematch is offered. */
const REMATCH_MS = 10 * 60_000;

/** Whether another person may yet call for this browser's player in a game. */
export const mayBeCalled = (mark: Bookmark) =>
  mark.opponents !== undefined &&
  isReachable(mark) &&
  (mark.status === 'playing' ||
    mark.call !== undefined ||
    serverTime() - Date.parse(mark.updatedAt ?? '') < REMATCH_MS);

/** The player's games and those against people, as they change while `isWanted` is true. */
export function useLiveGames(isWanted: boolean): Bookmark[] {
  const [owned, takeOwned, forgetOwned] = useSummaries();
  const token = storage.token.read();
  useEffect(() => {
    if (!isWanted || !isSignedIn()) return;
    const stop = parlor.subscribe(takeOwned, { onError: ignore });
    return () => {
      stop();
      forgetOwned();
    };
  }, [isWanted, token, returns.value]);

  // A game that is nobody's is not in the player's stream, so it is followed by itself.
  const [unowned, takeUnowned] = useSummaries();
  const ids = storage.bookmarks
    .read()
    .flatMap((mark) => (mayBeCalled(mark) && !owned[mark.id] ? mark.id : []));
  useEffect(() => {
    const following = new AbortController();
    for (const id of isWanted ? ids : []) {
      parlor.open(id, following).then((game) => game.subscribe(takeUnowned, following), ignore);
    }
    return () => following.abort();
  }, [isWanted, ids.toSorted().join()]);

  const games = [...Object.values(owned), ...ids.flatMap((id) => unowned[id] ?? [])];
  return games.filter((game) => !game.challenge || callFor(game)).map(factsOf);
}

function useSummaries() {
  const [byId, setById] = useState<Record<string, GameSummary>>({});
  function take(game: GameSummary) {
    if (bookmarkOf(game.id)) amendBookmark(game.id, factsOf(game));
    setById((all) => ({ ...all, [game.id]: game }));
  }
  return [byId, take, () => setById({})] as const;
}

export const titleWithCall = (call?: Call, title?: string) =>
  call ? [`● ${call}`, title].filter(Boolean).join(' · ') : title;

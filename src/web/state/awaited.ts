import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { addressOf, unlessMissing } from '../api/http';
import { repeatInOneTab } from '../api/repeat';
import { isAwaited } from '../seats/seats';
import { amendBookmark, factsOf, isInPlayAgainstPeople } from './bookmarks';
import { storage, type Bookmark } from './storage';

const MOST_GAMES = 200;
const missing = new Set<string>();

/** One request finds all that are the player's. Each game that is nobody's takes one more, in turn. */
async function findAwaited(): Promise<Bookmark[]> {
  const games = storage.token.read()
    ? (await api.games({ status: 'playing', limit: MOST_GAMES })).items
    : [];
  const owned = new Set(games.map(({ id }) => id));
  for (const { id } of storage.bookmarks.read().filter(isInPlayAgainstPeople)) {
    if (owned.has(id) || missing.has(id)) continue;
    const game = await api.game(id).catch(unlessMissing);
    if (game) {
      amendBookmark(id, factsOf(game));
      games.push(game);
    } else missing.add(id);
  }
  return games.filter(isAwaited).map(factsOf);
}

/**
 * The games in which another person waits for your move, as found since `isWanted` became true.
 * All of a player's tabs share one search, and so one connection.
 */
export function useAwaitedGames(isWanted: boolean): Bookmark[] | undefined {
  const [games, setGames] = useState<Bookmark[]>();
  const channel = `${addressOf('.')} awaited ${storage.player.read()?.id ?? ''}`;
  useEffect(() => {
    if (!isWanted) return;
    const stop = repeatInOneTab(channel, findAwaited, setGames);
    return () => {
      stop();
      setGames(undefined);
    };
  }, [isWanted, channel]);
  return isWanted ? games : undefined;
}

export const titleWithTurn = (isYourMove: boolean, title?: string) =>
  isYourMove ? ['● Your move', title].filter(Boolean).join(' · ') : title;

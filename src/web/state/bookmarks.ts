import type { Game, GameSummary } from '../api/types';
import { callFor, isAgainstPeople, nameAt, otherSeats } from '../seats/seats';
import { isReachable, storage, type Bookmark } from './storage';

export const bookmarkOf = (id: string) => storage.bookmarks.read().find((mark) => mark.id === id);

export const bookmarkOfInvite = (code: string) =>
  storage.bookmarks.read().find((mark) => mark.invite === code && isReachable(mark));

export const bookmarkAtTable = (watchId: string) =>
  storage.bookmarks.read().find((mark) => mark.table === watchId && isReachable(mark));

export function factsOf(game: GameSummary): Bookmark {
  const { id, kind, playerName, turn, status, progress, updatedAt, watchId, continuedAs } = game;
  return {
    ...{ id, kind, playerName, turn, status, progress, updatedAt, watchId, continuedAs },
    call: callFor(game),
    opponents: isAgainstPeople(game)
      ? otherSeats(game).flatMap(({ seat, playerName }) => (playerName ? nameAt(game, seat) : []))
      : undefined,
    hasSeats: game.seats && true,
    table: game.isWaiting ? game.watchId : undefined,
  };
}

/** Puts a game first among this browser's. A challenge's page lists its rounds instead. */
export function bookmark(game: GameSummary, more: Partial<Bookmark> = {}): void {
  if (game.challenge) return;
  const known = bookmarkOf(game.id) ?? { playerId: storage.player.read()?.id };
  const mark = { ...known, ...factsOf(game), isStep: undefined, ...more };
  storage.bookmarks.update((all) => [mark, ...all.filter(({ id }) => id !== game.id)]);
}

/** Changes a bookmark where it stands. */
export const amendBookmark = (id: string, changes: Partial<Bookmark>) =>
  storage.bookmarks.update((all) =>
    all.map((mark) => (mark.id === id ? { ...mark, ...changes } : mark)),
  );

export function forgetGame(id: string): void {
  storage.bookmarks.update((all) => all.filter((mark) => mark.id !== id));
  storage.unsent.update((all) => ({ ...all, [id]: undefined }));
}

/**
 * After several undos in a row, the way back leads to the game that the first of them left.
 * Gives whether the parent was only a step in such a run.
 */
export function bookmarkUndo(parent: Game, fork: Game): boolean {
  const { setup, diverId, saved, rootId = parent.id, undo } = bookmarkOf(parent.id) ?? {};
  const hasNoMoveOfItsOwn = undo?.turn === parent.turn;
  const left = hasNoMoveOfItsOwn ? undo : { leftId: parent.id, leftTurn: parent.turn };
  if (hasNoMoveOfItsOwn) amendBookmark(parent.id, { isStep: true });
  // A save of a turn that is undone is not the fork's past.
  const save = { diverId, saved: saved && saved.turn <= fork.turn ? saved : undefined };
  bookmark(fork, { setup, ...save, rootId, undo: { ...left, turn: fork.turn } });
  return hasNoMoveOfItsOwn;
}

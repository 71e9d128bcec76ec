import { signal } from '@preact/signals';
import { api } from '../api/client';
import { hasStatus, inWords } from '../api/http';
import { amendBookmark, factsOf, forgetGame } from '../state/bookmarks';
import { isSignedIn } from '../state/sign-in';
import { isReachable, storage, type Bookmark } from '../state/storage';

const PAGE_SIZE = 50;

/** A game, with those that were left by undoing moves of it. */
export interface GameGroup {
  game: Bookmark;
  others: Bookmark[];
}

/** Which of a game's versions stands for it: one that was opened here, or else one not undone. */
const orderOf = ({ id, isStep, continuedAs }: Bookmark, opened: Set<string>) =>
  isStep ? 3 : opened.has(id) ? 0 : continuedAs ? 2 : 1;

/** The games of this browser, and of the player who is signed in. */
export class MyGames {
  /** Those that turned out to be deleted. */
  readonly dropped = signal<Bookmark[]>([]);
  readonly error = signal<string>();
  readonly nextCursor = signal<string>();
  private readonly owned = signal<Bookmark[]>([]);
  private readonly checked = new Set<string>();
  private readonly forgotten = new Set<string>();

  /** Those that wait for you come first, and then the one last played. */
  groups(live: Bookmark[]): GameGroup[] {
    const bookmarks = storage.bookmarks.read().filter(isReachable);
    const games = new Map(bookmarks.map((game) => [game.id, game]));
    for (const game of this.owned.value) if (!games.has(game.id)) games.set(game.id, game);
    for (const game of live)
      if (!this.forgotten.has(game.id)) games.set(game.id, { ...games.get(game.id), ...game });
    // Undos on another device are known only by the spectators that they took along.
    const parents = new Map([...games.values()].map((game) => [game.continuedAs, game]));
    function rootOf(game: Bookmark): string {
      const parent = game.watchId && parents.get(game.watchId);
      return game.rootId ?? (parent ? rootOf(parent) : game.id);
    }
    const opened = new Set(bookmarks.map(({ id }) => id));
    const groups = new Map<string, GameGroup>();
    for (const game of [...games.values()].sort(
      (a, b) => orderOf(a, opened) - orderOf(b, opened),
    )) {
      const group = groups.get(rootOf(game));
      if (group) group.others.push(game);
      else groups.set(rootOf(game), { game, others: [] });
    }
    const isCalled = ({ game }: GameGroup) => Number(game.call !== undefined);
    const timeOf = ({ game, others }: GameGroup) =>
      Math.max(...[game, ...others].map(({ updatedAt }) => Date.parse(updatedAt ?? '') || 0));
    return [...groups.values()].sort((a, b) => isCalled(b) - isCalled(a) || timeOf(b) - timeOf(a));
  }

  readonly fetchOwned = async () => {
    if (!isSignedIn()) return;
    try {
      const page = await api.games({ limit: PAGE_SIZE, cursor: this.nextCursor.value });
      const games = page.items.filter(({ challenge }) => !challenge);
      this.owned.value = [...this.owned.value, ...games.map(factsOf)];
      this.nextCursor.value = page.nextCursor;
      this.error.value = undefined;
    } catch (error) {
      if (!hasStatus(error, 401)) this.error.value = inWords(error);
    }
  };

  /** Brings bookmarks up to date, one request at a time. One that cannot be checked is kept. */
  async check(games: Bookmark[]): Promise<void> {
    const owned = new Set(this.owned.value.map(({ id }) => id));
    const unchecked = games.filter(({ id }) => !this.checked.has(id));
    for (const { id } of unchecked) this.checked.add(id);
    for (const game of unchecked) {
      if (owned.has(game.id) && !storage.bookmarks.read().some(({ id }) => id === game.id))
        continue;
      try {
        amendBookmark(game.id, factsOf(await api.game(game.id)));
      } catch (error) {
        if (!hasStatus(error, 404) || !isReachable(game)) continue;
        this.forget(game.id);
        this.dropped.value = [...this.dropped.value, game];
      }
    }
  }

  forget(id: string): void {
    forgetGame(id);
    this.forgotten.add(id);
    this.owned.value = this.owned.value.filter((game) => game.id !== id);
  }
}

/** In place of a watch id, where any game may have changed. */
export const EVERY_GAME = '';

/** Who in this process wants to hear of which game. */
export class Wakeups<News = never> {
  private readonly sleepers = new Map<string, Set<(news?: News) => void>>();

  add(watchId: string, wake: (news?: News) => void): () => void {
    const sleepers = this.sleepers.get(watchId) ?? new Set();
    this.sleepers.set(watchId, sleepers.add(wake));
    return () => {
      if (sleepers.delete(wake) && sleepers.size === 0) this.sleepers.delete(watchId);
    };
  }

  wake(watchId: string, news?: News): void {
    const groups = watchId === EVERY_GAME ? this.sleepers.values() : [this.sleepers.get(watchId)];
    for (const sleepers of groups) sleepers?.forEach((wake) => wake(news));
  }
}

/** A driver hears only that another process has written, and has no news to pass on. */
export type Waker = Pick<Wakeups, 'wake'>;

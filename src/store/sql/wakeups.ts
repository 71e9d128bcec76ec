import type { Change } from '../store';

type Wake = (changes?: readonly Change[]) => void;

/** In place of a watch id, where any game may have changed. */
export const EVERY_GAME = '';

/** Who in this process wants to hear of which game. */
export class Wakeups {
  private readonly sleepers = new Map<string, Set<Wake>>();

  add(watchId: string, wake: Wake): () => void {
    const sleepers = this.sleepers.get(watchId) ?? new Set();
    this.sleepers.set(watchId, sleepers.add(wake));
    return () => {
      if (sleepers.delete(wake) && sleepers.size === 0) this.sleepers.delete(watchId);
    };
  }

  wake(watchId: string, changes?: readonly Change[]): void {
    const groups = watchId === EVERY_GAME ? this.sleepers.values() : [this.sleepers.get(watchId)];
    for (const sleepers of groups) sleepers?.forEach((wake) => wake(changes));
  }
}

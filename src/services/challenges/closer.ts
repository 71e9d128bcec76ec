import { setTimeout } from 'node:timers/promises';
import { StoreUnavailable, type Change, type Store } from '../../store/store';
import { isDue, type Closer } from '../play/closing';
import { cancelTables, stoppingRounds } from './leagues/stopping';

const ROUNDS_PER_COMMIT = 200;

/** A server beside this process needs its turn at SQLite's one write lock. */
export const betweenCommits = () => setTimeout(1);

/**
 * Closes challenges whose time has come. Whatever reads a challenge or a round calls this first,
 * so `closesAt` holds with no timer, and whether or not a server was running then.
 */
export class ChallengeCloser implements Closer {
  private readonly closings = new Map<string, Promise<void>>();

  constructor(private readonly store: Store) {}

  closeIfDue(id: string): Promise<void> {
    const closing = this.closings.get(id) ?? this.close(id).finally(() => this.closings.delete(id));
    this.closings.set(id, closing);
    return closing;
  }

  async tryClosing(id: string): Promise<boolean> {
    try {
      await this.closeIfDue(id);
      return true;
    } catch (error) {
      if (error instanceof StoreUnavailable) return false;
      throw error;
    }
  }

  async tryClosingFor(playerId: string): Promise<void> {
    const ids = await this.store.listDueChallenges(Date.now(), playerId);
    for (const id of ids) if (!(await this.tryClosing(id))) return;
  }

  async closeAllDue(): Promise<void> {
    for (const id of await this.store.listDueChallenges(Date.now())) await this.closeIfDue(id);
  }

  /** Seeds are shown from the last commit on, which holds only once no round is in play. */
  private async close(id: string) {
    for (; ; await betweenCommits()) {
      const challenge = await this.store.findChallenge(id);
      if (!challenge || !isDue(challenge)) return;
      if (challenge.league) await cancelTables(this.store, id);
      const rounds = await this.store.listRoundsInPlay(id, ROUNDS_PER_COMMIT);
      const isLast = rounds.length < ROUNDS_PER_COMMIT;
      const changes: Change[] = [{ type: 'beginClosing', challenge, at: challenge.closesAt }];
      if (challenge.league) changes.push(...(await stoppingRounds(this.store, rounds)));
      else changes.push({ type: 'stopRounds', challengeId: id, rounds });
      if (isLast) changes.push({ type: 'finishClosing', challengeId: id });
      if ((await this.store.commit(changes)) === 'committed' && isLast) return;
    }
  }
}

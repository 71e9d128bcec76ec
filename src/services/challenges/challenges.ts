import type {
  Challenge,
  ChallengeEdit,
  ChallengeList,
  NewChallenge,
} from '../../contract/challenges';
import {
  StoreUnavailable,
  type Change,
  type PageRequest,
  type Store,
  type StoredChallenge,
  type StoredEntrant,
} from '../../store/store';
import { playerOf, type Caller } from '../caller';
import type { CommandRunner, Decision } from '../commands/runner';
import type { Preparation } from '../games/games';
import type { Kinds } from '../kinds/kinds';
import { checkNotClosing } from '../play/closing';
import type { GameLoader } from '../play/loader';
import { checkUnchanged } from '../precondition';
import { Problem } from '../problem';
import { betweenCommits } from './closer';
import { cancelTables } from './leagues/stopping';
import { checkOpen, type ChallengeLoader } from './loader';
import { presentChallenge, presentEntrant } from './responses';
import { newChallenge, parseClosing, parseTitle } from './terms';

export class ChallengeService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
    private readonly games: GameLoader,
    private readonly loader: ChallengeLoader,
    private readonly prepare: Preparation,
  ) {}

  create(caller: Caller, given: NewChallenge): Promise<Challenge> {
    const { id } = playerOf(caller);
    return this.commands.create(caller, async () => {
      // Else one token from a roster could make players without end, even with sign-up closed.
      if (await this.store.isFromRoster(id)) {
        const detail = 'A player from a roster cannot organise a challenge; use one of your own.';
        throw new Problem('forbidden', detail);
      }
      const request = { ...given, ...(await this.prepare(caller, given)) };
      const challenge = await newChallenge(this.kinds, this.games, id, request);
      const answer = presentChallenge(caller, challenge);
      return { answer, changes: [{ type: 'addChallenge', challenge }] };
    });
  }

  async get(caller: Caller, id: string): Promise<Challenge> {
    return this.present(caller, await this.loader.find(id));
  }

  async list(caller: Caller, page: PageRequest): Promise<ChallengeList> {
    const { items, entries, nextCursor } = await this.loader.list(playerOf(caller).id, page);
    const own = new Map(entries.map((entry) => [entry.challengeId, entry]));
    const presenting = items.map((one) => this.presentTo(caller, one, own.get(one.id)));
    return { items: await Promise.all(presenting), nextCursor };
  }

  edit(caller: Caller, id: string, edit: ChallengeEdit): Promise<Challenge> {
    return this.update(caller, id, async (challenge) => {
      checkUnchanged(caller, await this.present(caller, challenge));
      const changes: Change[] = [];
      if (edit.title !== undefined) {
        challenge = { ...challenge, title: parseTitle(edit.title) };
        changes.push({ type: 'editChallenge', challengeId: id, title: challenge.title });
      }
      if (edit.closesAt !== undefined) {
        checkOpen(challenge);
        challenge = { ...challenge, closesAt: parseClosing(edit.closesAt) };
        changes.push(
          { type: 'keepOpen', challengeId: id },
          { type: 'editChallenge', challengeId: id, closesAt: challenge.closesAt },
        );
      }
      return { answer: await this.present(caller, challenge), changes };
    });
  }

  async close(caller: Caller, id: string): Promise<Challenge> {
    await this.update(caller, id, (challenge) => {
      checkNotClosing(challenge);
      const closing: Change = { type: 'beginClosing', challenge, at: Date.now() };
      return { answer: null, changes: challenge.isClosed ? [] : [closing] };
    });
    const challenge = await this.loader.find(id);
    checkNotClosing(challenge);
    return this.present(caller, challenge);
  }

  async delete(caller: Caller, id: string): Promise<void> {
    await this.update(caller, id, async (challenge) => {
      checkUnchanged(caller, await this.present(caller, challenge));
      return { answer: undefined, changes: [{ type: 'deleteChallenge', challengeId: id }] };
    });
    await this.purge(id);
  }

  /** For the operator, since its organiser may be gone. */
  async deleteAny(id: string): Promise<void> {
    await this.store.commit([{ type: 'deleteChallenge', challengeId: id }]);
    await this.purge(id);
  }

  private async purge(id: string) {
    const commits = this.store.purgeChallenges(id)[Symbol.asyncIterator]();
    try {
      await cancelTables(this.store, id);
      while (!(await commits.next()).done) await betweenCommits();
    } catch (error) {
      // The challenge is gone all the same, and the `ExpirySweeper` clears away the rest.
      if (!(error instanceof StoreUnavailable)) throw error;
    }
  }

  private update<Answer>(
    caller: Caller,
    id: string,
    decide: (challenge: StoredChallenge) => Decision<Answer> | Promise<Decision<Answer>>,
  ) {
    return this.commands.update(caller, id, () => this.loader.findOrganised(caller, id), decide);
  }

  private async present(caller: Caller, challenge: StoredChallenge) {
    const { player } = caller;
    const own = player && (await this.store.findEntrantByPlayer(challenge.id, player.id));
    return this.presentTo(caller, challenge, own);
  }

  private async presentTo(caller: Caller, challenge: StoredChallenge, own?: StoredEntrant) {
    if (own?.isRemoved) return presentChallenge(caller, challenge, { wasRemoved: true });
    const waiting =
      own && challenge.league && !challenge.isClosed
        ? await this.store.listWaiting(challenge.id)
        : [];
    return presentChallenge(caller, challenge, { ownEntry: own && presentEntrant(own, waiting) });
  }
}

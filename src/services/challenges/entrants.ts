import { looks } from '../../common/names';
import type {
  Entrant,
  EntrantCredentials,
  EntrantEdit,
  EntrantList,
  NewRoster,
  Roster,
} from '../../contract/challenges';
import {
  isLeague,
  type Change,
  type PageRequest,
  type Store,
  type StoredChallenge,
  type StoredEntrant,
} from '../../store/store';
import { charge } from '../allowance';
import type { Caller } from '../caller';
import type { Command, CommandRunner, Decision } from '../commands/runner';
import { newId, sha256 } from '../ids';
import { faultIn, Problem } from '../problem';
import type { LeagueService } from './leagues/leagues';
import { standingOf } from './leagues/ratings';
import { joining } from './leagues/roster';
import { releaseStranded } from './leagues/stopping';
import { checkOpen, type ChallengeLoader } from './loader';
import { presentEntrant } from './responses';

const takenMessage = (name: string) =>
  `Another entrant is called "${name}"; give a name that tells them apart.`;

export const nameTaken = (name: string) => faultIn('name-taken', 'name', takenMessage(name));

/** What an organiser does with the entrants of their challenge. */
export class EntrantService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly loader: ChallengeLoader,
    private readonly leagues: LeagueService,
  ) {}

  async addRoster(caller: Caller, id: string, request: NewRoster): Promise<Roster> {
    const names = request.names.map((name) => name.trim());
    const load = () => this.loader.findOrganised(caller, id);
    const roster = await this.commands.update(caller, id, load, async (challenge) => {
      checkOpen(challenge);
      await this.checkAllFree(id, names);
      const items = names.map((name) => ({ id: newId('entrant'), name, token: newId('token') }));
      const added = items.map((credentials) => addToRoster(challenge, credentials));
      const ids = items.map((entrant) => entrant.id);
      const growth = isLeague(challenge) ? await joining(this.store, challenge, ids) : [];
      return {
        answer: { items },
        changes: [{ type: 'keepOpen', challengeId: id }, ...added, ...growth],
      };
    });
    // The request itself was charged as one.
    charge(caller.allowances.costly, names.length - 1);
    return roster;
  }

  async list(caller: Caller, id: string, page: PageRequest): Promise<EntrantList> {
    await this.loader.findOrganised(caller, id);
    const { items, nextCursor } = await this.store.listEntrants(id, page);
    const waiting = await this.store.listWaiting(id);
    return { items: items.map((entrant) => presentEntrant(entrant, waiting)), nextCursor };
  }

  rename(caller: Caller, id: string, entrantId: string, edit: EntrantEdit): Promise<Entrant> {
    const name = edit.name.trim();
    return this.update(caller, id, entrantId, async (entrant) => {
      const namesake = await this.store.findEntrantByName(id, name);
      if (namesake && namesake.id !== entrantId) throw nameTaken(name);
      const answer = presentEntrant({ ...entrant, name }, await this.store.listWaiting(id));
      const { watchId } = (await this.store.findResult(entrantId, entrant.played + 1)) ?? {};
      const changes: Change[] = [{ type: 'renameEntrant', entrant, name, watchId }];
      const { isOnRoster, playerId } = entrant;
      if (isOnRoster && playerId) changes.push({ type: 'renamePlayer', playerId, name });
      return { answer, changes };
    });
  }

  async remove(caller: Caller, id: string, entrantId: string): Promise<void> {
    await this.update(caller, id, entrantId, async (_, challenge, command) => {
      const leaving = isLeague(challenge)
        ? await this.leagues.withdrawal(challenge, entrantId, command)
        : [];
      return { answer: undefined, changes: [...leaving, { type: 'removeEntrant', entrantId }] };
    });
    await releaseStranded(this.store, id);
  }

  replaceToken(caller: Caller, id: string, entrantId: string): Promise<EntrantCredentials> {
    return this.update(caller, id, entrantId, async ({ isOnRoster, playerId, name = '' }) => {
      if (!playerId) throw new Problem('not-found', "That entrant's player has been deleted.");
      if (!isOnRoster && !(await this.store.isOnlyIn(id, playerId))) {
        const detail =
          'That player has an account, or games, saved divers or challenges outside this challenge, so only they can renew their token.';
        throw new Problem('forbidden', detail);
      }
      const token = newId('token');
      const reset: Change = { type: 'resetToken', playerId, tokenHash: sha256(token) };
      return {
        answer: { id: entrantId, name, token },
        changes: isOnRoster ? [reset] : [reset, { type: 'keepOnlyIn', challengeId: id, playerId }],
      };
    });
  }

  private update<Answer>(
    caller: Caller,
    id: string,
    entrantId: string,
    decide: (
      entrant: StoredEntrant,
      challenge: StoredChallenge,
      command: Command,
    ) => Decision<Answer> | Promise<Decision<Answer>>,
  ) {
    const load = async () => {
      const challenge = await this.loader.findOrganised(caller, id);
      return { challenge, entrant: await this.loader.findEntrant(challenge, entrantId) };
    };
    return this.commands.update(caller, id, load, ({ entrant, challenge }, command) =>
      decide(entrant, challenge, command),
    );
  }

  private async checkAllFree(id: string, names: string[]) {
    const stored = await Promise.all(names.map((name) => this.store.findEntrantByName(id, name)));
    const keys = names.map(looks);
    const errors = names.flatMap((name, index) =>
      stored[index] || keys.indexOf(looks(name)) < index
        ? { field: `names[${index}]`, message: takenMessage(name) }
        : [],
    );
    if (errors[0]) throw new Problem('name-taken', errors[0].message, { errors });
  }
}

function addToRoster(
  { id: challengeId, league }: StoredChallenge,
  { id, name, token }: EntrantCredentials,
): Change {
  const createdAt = Date.now();
  const playerId = newId('player');
  const standing = league && standingOf(league.pairingSystem);
  return {
    type: 'addEntrant',
    entrant: {
      id,
      challengeId,
      playerId,
      name,
      isOnRoster: true,
      isRanked: true,
      standing,
      createdAt,
    },
    rosterPlayer: { id: playerId, name, tokenHash: sha256(token), createdAt },
  };
}

import { looks } from '../../common/names';
import type {
  Entrant,
  EntrantCredentials,
  EntrantEdit,
  EntrantList,
  NewRoster,
  Roster,
} from '../../contract/challenges';
import type { Change, PageRequest, Store, StoredEntrant } from '../../store/store';
import { charge } from '../allowance';
import type { Caller } from '../caller';
import type { CommandRunner, Decision } from '../commands/runner';
import { newId, sha256 } from '../ids';
import { faultIn, Problem } from '../problem';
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
  ) {}

  async addRoster(caller: Caller, id: string, request: NewRoster): Promise<Roster> {
    const names = request.names.map((name) => name.trim());
    const load = () => this.loader.findOrganised(caller, id);
    const roster = await this.commands.update(caller, id, load, async (challenge) => {
      checkOpen(challenge);
      await this.checkAllFree(id, names);
      const items = names.map((name) => ({ id: newId('entrant'), name, token: newId('token') }));
      const added = items.map((credentials) => addToRoster(id, credentials));
      return { answer: { items }, changes: [{ type: 'keepOpen', challengeId: id }, ...added] };
    });
    // The request itself was charged as one.
    charge(caller.allowances.costly, names.length - 1);
    return roster;
  }

  async list(caller: Caller, id: string, page: PageRequest): Promise<EntrantList> {
    await this.loader.findOrganised(caller, id);
    const { items, nextCursor } = await this.store.listEntrants(id, page);
    return { items: items.map(presentEntrant), nextCursor };
  }

  rename(caller: Caller, id: string, entrantId: string, edit: EntrantEdit): Promise<Entrant> {
    const name = edit.name.trim();
    return this.update(caller, id, entrantId, async (entrant) => {
      const namesake = await this.store.findEntrantByName(id, name);
      if (namesake && namesake.id !== entrantId) throw nameTaken(name);
      const answer = presentEntrant({ ...entrant, name });
      return { answer, changes: [{ type: 'renameEntrant', entrant, name }] };
    });
  }

  remove(caller: Caller, id: string, entrantId: string): Promise<void> {
    return this.update(caller, id, entrantId, () => ({
      answer: undefined,
      changes: [{ type: 'removeEntrant', entrantId }],
    }));
  }

  replaceToken(caller: Caller, id: string, entrantId: string): Promise<EntrantCredentials> {
    return this.update(caller, id, entrantId, ({ isOnRoster, playerId, name = '' }) => {
      if (!isOnRoster) {
        const detail = 'This roster did not make that player, so only they can renew their token.';
        throw new Problem('forbidden', detail);
      }
      if (!playerId) throw new Problem('not-found', "That entrant's player has been deleted.");
      const token = newId('token');
      return {
        answer: { id: entrantId, name, token },
        changes: [{ type: 'resetToken', playerId, tokenHash: sha256(token) }],
      };
    });
  }

  private update<Answer>(
    caller: Caller,
    id: string,
    entrantId: string,
    decide: (entrant: StoredEntrant) => Decision<Answer> | Promise<Decision<Answer>>,
  ) {
    const load = async () =>
      this.loader.findEntrant(await this.loader.findOrganised(caller, id), entrantId);
    return this.commands.update(caller, id, load, decide);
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

function addToRoster(challengeId: string, { id, name, token }: EntrantCredentials): Change {
  const createdAt = Date.now();
  const playerId = newId('player');
  return {
    type: 'addEntrant',
    entrant: { id, challengeId, playerId, name, isOnRoster: true, isRanked: true, createdAt },
    rosterPlayer: { id: playerId, name, tokenHash: sha256(token), createdAt },
  };
}

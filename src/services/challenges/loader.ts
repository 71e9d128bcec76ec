import type {
  ChallengePage,
  PageRequest,
  Store,
  StoredChallenge,
  StoredEntrant,
} from '../../store/store';
import { playerOf, type Caller } from '../caller';
import { idMistake } from '../id-mistakes';
import { isId } from '../ids';
import { checkNotClosing, isDue } from '../play/closing';
import { Problem } from '../problem';
import { type ChallengeCloser } from './closer';

export const isOrganiser = ({ player }: Caller, { organiserId }: StoredChallenge): boolean =>
  player !== undefined && player.id === organiserId;

export function checkOpen(challenge: StoredChallenge): void {
  checkNotClosing(challenge);
  if (!challenge.isClosed) return;
  throw new Problem('challenge-closed', 'This challenge has closed; its results are final.');
}

/** The one way to a stored challenge, so that none is played in after its `closesAt`. */
export class ChallengeLoader {
  constructor(
    private readonly store: Store,
    private readonly closer: ChallengeCloser,
  ) {}

  async find(id: string): Promise<StoredChallenge> {
    const challenge = isId(id) && (await this.store.findChallenge(id));
    if (!challenge) {
      throw new Problem('not-found', idMistake(id, 'challenge') ?? 'No challenge has that id.');
    }
    if (!isDue(challenge)) return challenge;
    return (await this.closer.tryClosing(id)) ? this.find(id) : { ...challenge, isClosing: true };
  }

  async list(playerId: string, page: PageRequest): Promise<ChallengePage> {
    await this.closer.tryClosingFor(playerId);
    return this.store.listChallenges(playerId, page);
  }

  async findOrganised(caller: Caller, id: string): Promise<StoredChallenge> {
    playerOf(caller);
    const challenge = await this.find(id);
    if (isOrganiser(caller, challenge)) return challenge;
    throw new Problem('forbidden', "Only the challenge's organiser may do this; send their token.");
  }

  async findEntrant(challenge: StoredChallenge, id: string): Promise<StoredEntrant> {
    const entrant = isId(id) && (await this.store.findEntrant(challenge.id, id));
    if (entrant && !entrant.isRemoved) return entrant;
    const detail = idMistake(id, 'entrant') ?? 'No entrant of this challenge has that id.';
    throw new Problem('not-found', detail);
  }

  async ownEntry({ player }: Caller, { id }: StoredChallenge): Promise<StoredEntrant | undefined> {
    const entrant = player && (await this.store.findEntrantByPlayer(id, player.id));
    return entrant?.isRemoved ? undefined : entrant;
  }
}

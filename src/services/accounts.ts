import { fitName, isBlank } from '../common/names';
import { tidy, wellFormed } from '../common/text';
import { StoreUnavailable, type Store, type StoredPlayer } from '../store/store';
import { newId, sha256 } from './ids';

/** A user of the app that Parlor is part of. */
export interface Account {
  /** The same id is always the same player. No other player is shown it. */
  readonly id: string | number;
  /** What other players see. */
  readonly name: string;
}

/** The host's rules for names are not Parlor's, and its user must still be able to play. */
function fitted(name: string): string {
  const short = fitName(tidy(wellFormed(name).replace(/\p{Cc}/gu, ' ')));
  return isBlank(short) ? 'Player' : short;
}

export class AccountService {
  constructor(private readonly store: Store) {}

  /** Made at first sight, and renamed whenever the account is. */
  async playerOf(account: Account): Promise<StoredPlayer> {
    const [accountId, name] = [String(account.id), fitted(account.name)];
    const found = await this.store.findAccount(accountId);
    if (found) return found.name === name ? found : this.renamed(found, name);
    const tokenHash = sha256(newId('token'));
    const player = { id: newId('player'), name, accountId, tokenHash, createdAt: Date.now() };
    const result = await this.store.commit([{ type: 'addPlayer', player }]);
    return result === 'committed' ? player : this.playerOf(account);
  }

  private async renamed(player: StoredPlayer, name: string) {
    await this.store
      .commit([{ type: 'renamePlayer', playerId: player.id, name }])
      .catch((error: unknown) => {
        // On a full disk they can still read, and a later request stores the name.
        if (!(error instanceof StoreUnavailable)) throw error;
      });
    return { ...player, name };
  }
}

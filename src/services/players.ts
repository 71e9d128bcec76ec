import type { Credentials, NewPlayer, Player } from '../contract/players';
import { StoreUnavailable, type Change, type Store, type StoredPlayer } from '../store/store';
import { badToken, playerOf, SERVER, type Caller } from './caller';
import { dropDeleted } from './challenges/leagues/roster';
import { releaseStranded } from './challenges/leagues/stopping';
import type { CommandRunner } from './commands/runner';
import type { LeavingService } from './games/leaving';
import { newId, sha256 } from './ids';
import type { Kinds } from './kinds/kinds';
import { timestamp } from './play/responses';
import { Problem } from './problem';

/** A token is 128 random bits, so a plain hash of it is as safe to store as a slow one. */
export class PlayerService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
    private readonly leaving: LeavingService,
  ) {}

  async create(caller: Caller, { name }: NewPlayer): Promise<Credentials> {
    const token = newId('token');
    const player = {
      id: newId('player'),
      name: name.trim(),
      tokenHash: sha256(token),
      createdAt: Date.now(),
    };
    await this.commands.create(caller, () => ({
      answer: undefined,
      changes: [{ type: 'addPlayer', player }],
    }));
    return { id: player.id, name: player.name, token };
  }

  async authenticate(token: string): Promise<StoredPlayer | undefined> {
    const tokenHash = sha256(token);
    const load = () => this.store.findPlayer(tokenHash);
    const found = await load();
    if (!found || found.tokenHash === tokenHash) return found;
    // A renewed token takes over at its first use, unless another request has just seen to that.
    const adopting = this.commands.update(SERVER, found.id, load, (player) =>
      !player || player.tokenHash === tokenHash
        ? { answer: player, changes: [] }
        : {
            answer: { ...player, tokenHash },
            changes: [{ type: 'adoptToken', playerId: player.id, tokenHash }],
          },
    );
    return adopting.catch((error: unknown) => {
      // On a full disk both tokens work, until a later use can be stored.
      if (error instanceof StoreUnavailable) return { ...found, tokenHash };
      throw error;
    });
  }

  async get(caller: Caller): Promise<Player> {
    const { id, name, accountId, createdAt } = playerOf(caller);
    const counts = await this.store.countGames(id);
    // The built-in games come first here, so that loading another moves none of their records.
    const isOutside = (kind: string) => Number(!this.kinds.newest(kind).isBuiltIn);
    const kinds = this.kinds.names.toSorted((a, b) => isOutside(a) - isOutside(b));
    const games = kinds.map((kind) => ({
      played: 0,
      won: 0,
      ...counts.find((count) => count.kind === kind),
      kind,
    }));
    return { id, name, accountId, createdAt: timestamp(createdAt), games };
  }

  renewToken(caller: Caller): Promise<Credentials> {
    const { id, tokenHash, accountId } = playerOf(caller);
    if (accountId !== undefined) {
      // A token would go on working after the host had signed its user out, or banned them.
      throw new Problem('forbidden', 'You are signed in with an account, which has no token.');
    }
    const load = () => this.store.findPlayer(tokenHash);
    return this.commands.update(caller, id, load, (player) => {
      if (!player) throw badToken();
      const isAdopted = player.tokenHash === tokenHash;
      const adoption: Change[] = isAdopted ? [] : [{ type: 'adoptToken', playerId: id, tokenHash }];
      const token = newId('token');
      return {
        answer: { id, name: player.name, token },
        changes: [
          ...adoption,
          { type: 'offerToken', player: { ...player, tokenHash }, tokenHash: sha256(token) },
        ],
      };
    });
  }

  async delete(caller: Caller): Promise<void> {
    const playerId = playerOf(caller).id;
    const rosterId = await this.store.findRosterOf(playerId);
    // The commit fails if they have taken a seat meanwhile, which is then resigned too.
    do await this.leaving.removePlayer(playerId);
    while ((await this.store.commit([{ type: 'deletePlayer', playerId }])) !== 'committed');
    if (!rosterId) return;
    await dropDeleted(this.store, rosterId);
    await releaseStranded(this.store, rosterId);
  }
}

import type { Credentials, NewPlayer, Player } from '../contract/players';
import type { Change, Store, StoredPlayer } from '../store/store';
import { badToken, playerOf, SERVER, type Caller } from './caller';
import type { CommandRunner, Decision } from './commands/runner';
import { timestamp } from './games/responses';
import { newId, sha256 } from './ids';
import type { Kinds } from './kinds/kinds';
import { leavingChanges } from './seats/forfeits';

const GAMES_DELETED_AT_ONCE = 10;

/** A token is 128 random bits, so a plain hash of it is as safe to store as a slow one. */
export class PlayerService {
  constructor(
    private readonly store: Store,
    private readonly commands: CommandRunner,
    private readonly kinds: Kinds,
  ) {}

  async create(caller: Caller, { name }: NewPlayer): Promise<Credentials> {
    const token = newId('token');
    const player = {
      id: newId('player'),
      name: name.trim(),
      tokenHash: sha256(token),
      createdAt: Date.now(),
    };
    await this.write(caller, { type: 'addPlayer', player });
    return { id: player.id, name: player.name, token };
  }

  async authenticate(token: string): Promise<StoredPlayer | undefined> {
    const tokenHash = sha256(token);
    const load = () => this.store.findPlayer(tokenHash);
    const found = await load();
    if (!found || found.tokenHash === tokenHash) return found;
    // A renewed token takes over at its first use, unless another request has just seen to that.
    return this.commands.update(SERVER, found.id, load, (player) =>
      !player || player.tokenHash === tokenHash
        ? { answer: player, changes: [] }
        : { answer: { ...player, tokenHash }, changes: [{ type: 'adoptToken', tokenHash }] },
    );
  }

  async get(caller: Caller): Promise<Player> {
    const { id, name, createdAt } = playerOf(caller);
    const counts = await this.store.countGames(id);
    const games = this.kinds.names.map((kind) => ({
      played: 0,
      won: 0,
      ...counts.find((count) => count.kind === kind),
      kind,
    }));
    return { id, name, createdAt: timestamp(createdAt), games };
  }

  renewToken(caller: Caller): Promise<Credentials> {
    const { id, tokenHash } = playerOf(caller);
    const load = () => this.store.findPlayer(tokenHash);
    return this.commands.update(caller, id, load, (player) => {
      if (!player) throw badToken();
      const token = newId('token');
      return {
        answer: { id, name: player.name, token },
        changes: [{ type: 'offerToken', player, tokenHash: sha256(token) }],
      };
    });
  }

  async delete(caller: Caller): Promise<void> {
    const playerId = playerOf(caller).id;
    // All of a bot's games in one commit would hold up everyone else, or time out.
    const deleteSome = async (): Promise<Decision<number>> => {
      const { items } = await this.store.listGames(playerId, {}, { limit: GAMES_DELETED_AT_ONCE });
      // A player may hold two seats of one game, and leaves them one after the other.
      const distinct = new Map(items.map((game) => [game.header.watchId, game]));
      const deletions = [...distinct.values()].map(async (listed): Promise<Change[]> => {
        const game = listed.header.seat ? await this.store.findGame(listed.header.id) : undefined;
        return game?.seating
          ? leavingChanges(game, game.seating)
          : [{ type: 'deleteGame', game: listed }];
      });
      return { answer: items.length, changes: (await Promise.all(deletions)).flat() };
    };
    while ((await this.commands.create(caller, deleteSome)) > 0);
    await this.write(caller, { type: 'deletePlayer', playerId });
  }

  private write(caller: Caller, change: Change): Promise<void> {
    return this.commands.create(caller, () => ({ answer: undefined, changes: [change] }));
  }
}

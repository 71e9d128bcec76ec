import { kindNames } from '../engines/registry';
import type { Store, StoredPlayer } from '../store/store';
import type { Credentials, NewPlayer, Player } from '../wire/players';
import { playerOf, type Caller } from './caller';
import { newId, sha256 } from './ids';
import { timestamp } from './present';
import { Problem } from './problem';

export const badToken = () =>
  new Problem(
    'unauthorized',
    'That token is not valid; send "Authorization: Bearer TOKEN" with one from POST /v1/players, ' +
      'or no such header at all.',
  );

/** A token is 128 random bits, so a plain hash of it is as safe to store as a slow one. */
export class PlayerService {
  constructor(private readonly store: Store) {}

  async create({ name }: NewPlayer): Promise<Credentials> {
    const player = { id: newId('player'), name: name.trim(), createdAt: Date.now() };
    const token = newId('token');
    await this.store.commit([{ type: 'addPlayer', player, tokenHash: sha256(token) }]);
    return { id: player.id, name: player.name, token };
  }

  async authenticate(token: string): Promise<StoredPlayer | undefined> {
    const tokenHash = sha256(token);
    const found = await this.store.findPlayer(tokenHash);
    if (!found?.isNext) return found?.player;
    await this.store.commit([{ type: 'adoptToken', tokenHash }]);
    // Whoever won a race to adopt or replace it, the stored token now tells.
    return (await this.store.findPlayer(tokenHash))?.player;
  }

  async get(caller: Caller): Promise<Player> {
    const { id, name, createdAt } = playerOf(caller);
    const counts = await this.store.countGames(id);
    const games = kindNames.map(
      (kind) => counts.find((count) => count.kind === kind) ?? { kind, played: 0, won: 0 },
    );
    return { id, name, createdAt: timestamp(createdAt), games };
  }

  async renewToken(caller: Caller): Promise<Credentials> {
    const { id, name } = playerOf(caller);
    const token = newId('token');
    const tokenHash = sha256(token);
    const result = await this.store.commit([{ type: 'offerToken', playerId: id, tokenHash }]);
    if (result !== 'committed') throw badToken();
    return { id, name, token };
  }

  async delete(caller: Caller): Promise<void> {
    await this.store.commit([{ type: 'deletePlayer', playerId: playerOf(caller).id }]);
  }
}

import type { Services } from '../services';
import type { Account } from '../services/accounts';
import { spend } from '../services/allowance';
import { badToken, playerOf, type Caller } from '../services/caller';
import { Problem } from '../services/problem';
import { networkOf, type Limits } from './limits';
import type { Operation } from './operation';

/** What a protocol knows of whoever sent a request. */
export interface Client {
  /** As in the header of that name: `Bearer TOKEN`. */
  readonly authorization?: string;
  /** Who the host says that it is. It takes the place of a token. */
  readonly account?: Account;
  readonly address: string;
  /** Aborts when the client hangs up. */
  readonly signal: AbortSignal;
}

export interface Access {
  /** Whether creating anything but a player takes a token. */
  readonly requireAuth?: boolean;
  readonly signup?: 'open' | 'closed';
}

/** Finds out who is asking, and turns them away before anything of theirs is read. */
export class Authenticator {
  constructor(
    private readonly services: Pick<Services, 'players' | 'accounts'>,
    private readonly limits: Limits,
    private readonly access: Access,
  ) {}

  async admit(operation: Operation, client: Client): Promise<Caller> {
    const { authorization, address, signal } = client;
    const { isCostly, isSignUp, isUnlimited } = operation.policy;
    const player = await this.findPlayer(client);
    const network = this.limits.isOn ? networkOf(address) : address;
    const key = player?.id ?? network;
    const allowances = this.limits.allowancesOf(key, network);
    const caller = { key, address: network, player, signal, allowances, usage: { excess: 0 } };

    if (!isUnlimited) spend(allowances.requests, 1);
    if (isCostly) spend(allowances.costly, 1);
    if (authorization !== undefined && !player) throw badToken();
    if (isSignUp && this.access.signup === 'closed') throw signupClosed();
    if (operation.needsToken || (this.access.requireAuth && operation.creates && !isSignUp)) {
      playerOf(caller);
    }
    return caller;
  }

  private findPlayer({ account, authorization }: Client) {
    if (account) return this.services.accounts.playerOf(account);
    const token = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    return token ? this.services.players.authenticate(token) : undefined;
  }
}

const signupClosed = () =>
  new Problem('signup-closed', 'This server takes no sign-ups; ask whoever runs it for a token.');

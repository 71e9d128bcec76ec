import { spend } from '../services/allowance';
import { badToken, playerOf, type Caller } from '../services/caller';
import type { PlayerService } from '../services/players';
import { Problem } from '../services/problem';
import { networkOf, type Limits } from './limits';
import type { Operation } from './operation';

/** What a protocol knows of whoever sent a request. */
export interface Client {
  /** As in the header of that name: `Bearer TOKEN`. */
  readonly authorization?: string;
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
    private readonly players: PlayerService,
    private readonly limits: Limits,
    private readonly access: Access,
  ) {}

  async admit(operation: Operation, { authorization, address, signal }: Client): Promise<Caller> {
    const { isCostly, isSignUp, isUnlimited } = operation.policy;
    const token = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    const player = token ? await this.players.authenticate(token) : undefined;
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
}

const signupClosed = () =>
  new Problem('signup-closed', 'This server takes no sign-ups; ask whoever runs it for a token.');

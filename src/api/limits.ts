import { ipKeyGenerator } from 'express-rate-limit';
import { MB } from '../controllers/policy';
import { MINUTE_MS, renew, type Allowance } from '../services/allowance';
import { UNLIMITED, type Allowances } from '../services/caller';

type Quota = Pick<Allowance, 'perMinute' | 'limit'>;

/** Enough for a class of 40 behind one address to sign up and upload at the same bell. */
const COSTLY = { perMinute: 120, limit: '120 new players, uploads and replays from one address' };
const EXCESS = { perMinute: 25 * MB, limit: '25 MB of expensive requests' };
const ADDRESS_EXCESS = {
  perMinute: 100 * MB,
  limit: '100 MB of expensive requests from one address',
};

/** Keeps the allowances of each player, and of each address. */
export class Limits {
  private readonly allowances = new Map<string, Allowance>();
  private readonly requests: Quota;
  private sweptAt = Date.now();

  /** With 0 requests a minute, nothing is limited. */
  constructor(perMinute: number) {
    this.requests = { perMinute, limit: `${perMinute} requests` };
  }

  get isOn(): boolean {
    return this.requests.perMinute > 0;
  }

  allowancesOf(key: string, address: string): Allowances {
    if (!this.isOn) return UNLIMITED;
    if (Date.now() - this.sweptAt > MINUTE_MS) this.sweep();
    return {
      requests: [this.allowance(`requests ${key}`, this.requests)],
      costly: [this.allowance(`costly ${address}`, COSTLY)],
      excess: [
        this.allowance(`excess ${key}`, EXCESS),
        this.allowance(`address ${address}`, ADDRESS_EXCESS),
      ],
    };
  }

  private allowance(name: string, quota: Quota): Allowance {
    let allowance = this.allowances.get(name);
    if (!allowance)
      this.allowances.set(name, (allowance = { ...quota, spent: 0, minuteEndsAt: 0 }));
    return renew(allowance);
  }

  /** Forgets those that owe nothing, once no request under way can still hold them. */
  private sweep() {
    this.sweptAt = Date.now();
    for (const [name, allowance] of this.allowances) {
      const isIdle = allowance.minuteEndsAt < this.sweptAt - MINUTE_MS;
      if (isIdle && renew(allowance).spent === 0) this.allowances.delete(name);
    }
  }
}

/** One name for all of an IPv6 network, and with no port, which some proxies add. */
export function networkOf(address: string): string {
  const [, v4, v6] = /^(?:([\d.]+)|\[(.+)\]):\d+$/.exec(address) ?? [];
  return ipKeyGenerator(v4 ?? v6 ?? address);
}

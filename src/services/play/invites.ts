import { randomHex } from '../ids';

// A code is the game's watch id and a secret, so that it needs no table to be looked up in.

export const newInvite = (watchId: string): string =>
  watchId.replace('watch_', 'invite_') + randomHex();

export function watchIdIn(code: string): string | undefined {
  const [, digits] = /^invite_([0-9a-f]{32})[0-9a-f]{32}$/.exec(code) ?? [];
  return digits && `watch_${digits}`;
}

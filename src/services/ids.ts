import { createHash, randomBytes } from 'node:crypto';

export const randomHex = (): string => randomBytes(16).toString('hex');

export const newId = (prefix: string): string => `${prefix}_${randomHex()}`;

/** What cannot be an id is never sent to the database, which may choke on it. */
export const isId = (text: string): boolean => /^[a-z]+_[0-9a-f]{32}$/.test(text);

export const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

import { hash, randomBytes } from 'node:crypto';

export const randomHex = (): string => randomBytes(16).toString('hex');

export const newId = (prefix: string): string => `${prefix}_${randomHex()}`;

/** What cannot be an id is never sent to the database, which may choke on it. */
export const isId = (text: string): boolean => /^[a-z]+_[0-9a-f]{32}$/.test(text);

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

/** The order of an object's fields makes no difference to it. */
export const hashOfJson = (value: unknown): string => sha256(JSON.stringify(value, inOrder));

const inOrder = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

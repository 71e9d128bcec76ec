import { at, range } from '../../common/lists';

/** A set of small indexes, 32 to a number, since a state is written at every move. */
export type Flags = readonly number[];

export const noFlags = (capacity: number): Flags => range(Math.ceil(capacity / 32)).fill(0);

export const hasFlag = (flags: Flags, index: number): boolean =>
  (at(flags, index >> 5) & bit(index)) !== 0;

export const withFlag = (flags: Flags, index: number): Flags =>
  flags.with(index >> 5, at(flags, index >> 5) | bit(index));

const bit = (index: number) => 1 << (index % 32);

export const sameFlags = (a: Flags = [], b: Flags = []): boolean =>
  a.every((word, index) => word === b[index]);

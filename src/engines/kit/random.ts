import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { at } from '../../common/lists';

/** Gives 32 random bits a call, as a signed integer. */
export interface BitSource {
  next(): number;
}

const CHANCE_STEPS = 2 ** 32;

export class Random {
  constructor(private readonly source: BitSource) {}

  /**
   * SHA-256 over a counter, so no number of draws tells anything of the next. Each purpose has a
   * stream of its own, so that one choice cannot shift another.
   */
  static seeded(seed: string, purpose: string): Random {
    let block: Buffer | undefined;
    let draws = 0;
    const next = () => {
      const offset = (draws % 8) * 4;
      if (!block || offset === 0) {
        block = createHash('sha256')
          .update(`${draws / 8}:${purpose}:${seed}`)
          .digest();
      }
      draws++;
      return block.readInt32BE(offset);
    };
    return new Random({ next });
  }

  /** A whole number, both ends included. */
  between(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`There is no whole number to draw between ${min} and ${max}`);
    }
    return uniformInt(this.source as Parameters<typeof uniformInt>[0], min, max);
  }

  /** True with that probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.between(0, CHANCE_STEPS - 1) < probability * CHANCE_STEPS;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.between(0, items.length - 1));
  }

  /** `count` different items, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    const pool = [...items];
    return Array.from({ length: count }, (_, drawn) => {
      const index = this.between(drawn, pool.length - 1);
      const item = at(pool, index);
      pool[index] = at(pool, drawn);
      return item;
    });
  }

  shuffle<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }
}

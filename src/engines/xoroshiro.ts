import { createHash } from 'node:crypto';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { Random } from './kit/random';

export type RandomState = readonly number[];

/**
 * The generator of release 1.0.0, whose seeds must give the same games for good. A few draws give
 * away all later ones, so a new game uses the kit's `random`. A search uses this one for its speed.
 */
export class Xoroshiro extends Random {
  private readonly generator;

  constructor(state: RandomState) {
    const generator = xoroshiro128plusFromState(state);
    super(generator);
    this.generator = generator;
  }

  static override seeded(seed: string, purpose: string): Xoroshiro {
    const hash = createHash('sha256').update(`${purpose}:${seed}`).digest();
    return new Xoroshiro([0, 4, 8, 12].map((offset) => hash.readInt32BE(offset)));
  }

  /** What a game keeps between moves. */
  get state(): RandomState {
    return this.generator.getState();
  }
}

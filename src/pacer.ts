import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 5;

/** Cuts long work into slices, so that other players' requests are served in between. */
export class Pacer {
  private sliceStart = performance.now();

  get isDue(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.sliceStart = performance.now();
  }
}

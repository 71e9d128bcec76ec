import { setImmediate } from 'node:timers/promises';

/** A move takes several turns of the event loop, and waits behind one slice at each. */
const SLICE_MS = 1;

/** Cuts long work into slices, so that other players' requests are served in between. */
export class TimeSlicer {
  private sliceStart = performance.now();

  get isDue(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.sliceStart = performance.now();
  }
}

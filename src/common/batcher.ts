import { setImmediate } from 'node:timers/promises';

/** Gives a promise for each item, so that one can fail, or take longer, with no harm to the rest. */
type Work<Item, Result> = (items: Item[]) => Promise<(Result | Promise<Result>)[]>;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result | Promise<Result>) => void;
  readonly reject: (error: unknown) => void;
}

/** Hands over together the items that arrive together, or while `concurrency` batches are at work. */
export class Batcher<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private running = 0;
  private isGathering = false;

  constructor(
    private readonly concurrency: number,
    private readonly work: Work<Item, Result>,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      void this.runNext();
    });
  }

  private async runNext() {
    if (this.isGathering || this.running === this.concurrency || this.waiting.length === 0) return;
    this.isGathering = true;
    await setImmediate();
    this.isGathering = false;

    const batch = this.waiting.splice(0);
    this.running++;
    try {
      const results = await this.work(batch.map(({ item }) => item));
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.running--;
    void this.runNext();
  }
}

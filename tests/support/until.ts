import { setTimeout } from 'node:timers/promises';

const MOST_TRIES = 3000;

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries === MOST_TRIES) throw new Error(`Gave up waiting for ${condition}`);
    await setTimeout(10);
  }
}

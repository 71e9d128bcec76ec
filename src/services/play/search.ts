import { TimeSlicer } from '../../common/time-slicer';
import type { Hint } from '../../engines/kit';
import type { Level, Search } from '../../engines/search';
import { SERVER } from '../caller';
import { underOneTimer } from '../kinds/hook-timeout';
import { stopIfGone } from '../long-work';

export const LONGEST_SEARCH_MS = 5000;

/** One search of each level runs at a time, so a quick one never waits behind a slow one. */
export const queueOf = (level: Level): string => `search at level ${level}`;

/** Runs a search in slices, until its work is done or its time is up. It stops if the caller goes. */
export async function think(
  search: Search,
  caller = SERVER,
  ms = LONGEST_SEARCH_MS,
): Promise<Hint> {
  const end = performance.now() + ms;
  const slicer = new TimeSlicer();
  const steps = search.steps();
  const finishesInSlice = () => {
    while (!steps.next().done) if (slicer.isDue) return false;
    return true;
  };
  // A search whose hooks are so slow that its slice was stopped has had its time.
  while (!underOneTimer(search.definition, finishesInSlice, () => true)) {
    await slicer.rest();
    stopIfGone(caller);
    if (performance.now() >= end) break;
  }
  return search.best;
}

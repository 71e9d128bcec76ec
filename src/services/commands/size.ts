import { TimeSlicer } from '../../common/time-slicer';
import type { Change } from '../../store/store';

/** What a request may write before it counts as excess. */
const ORDINARY_BYTES = 8 * 1024;

/** About how many bytes these changes write beyond that. */
export async function excessOf(changes: readonly Change[]): Promise<number> {
  const slicer = new TimeSlicer();
  let bytes = 0;
  for (const record of changes.flatMap(recordsOf)) {
    bytes += Buffer.byteLength(JSON.stringify(record));
    if (slicer.isDue) await slicer.rest();
  }
  return Math.max(0, bytes - ORDINARY_BYTES);
}

/** Only those whose size the caller decides. */
function recordsOf(change: Change): object[] {
  switch (change.type) {
    case 'addGame':
      return [change.game, ...change.turns];
    case 'advanceGame':
      return [change.game.snapshot, ...change.turns];
    case 'addChallenge':
    case 'addContent':
    case 'addDiver':
    case 'replaceDiver':
    case 'addReceipt':
      return [change];
    default:
      return [];
  }
}

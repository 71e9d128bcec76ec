import type { Challenge, Entrant, RoundResult } from './api';

export const IDLE_MINUTES = 2;

export type Activity = 'playing' | 'waiting' | 'idle' | 'not begun' | 'finished' | 'stopped';

export interface EntrantRow {
  entrant: Entrant;
  /** Those begun, in order. */
  results: RoundResult[];
  activity: Activity;
  /** Since their last move, or since they began to wait. */
  minutes: number;
}

/** An entrant is idle when they have rounds left and have not moved lately, also between rounds. */
export function rowsOf(
  { rounds, status }: Challenge,
  entrants: Entrant[],
  allResults: RoundResult[],
  now: number,
): EntrantRow[] {
  const byEntrant = new Map(entrants.map(({ id }) => [id, [] as RoundResult[]]));
  for (const result of allResults) byEntrant.get(result.entrantId)?.push(result);

  function activityOf(entrant: Entrant, last: RoundResult | undefined, minutes: number): Activity {
    if (entrant.waitingSince) return 'waiting';
    if (!last) return 'not begun';
    if (last.endReason === 'challenge-closed') return 'stopped';
    if (last.round >= rounds && last.status !== 'playing') return 'finished';
    if (status === 'closed') return 'stopped';
    return minutes >= IDLE_MINUTES ? 'idle' : 'playing';
  }

  return entrants.map((entrant) => {
    const results = byEntrant.get(entrant.id) ?? [];
    const last = results.at(-1);
    const since = entrant.waitingSince ?? last?.updatedAt ?? entrant.createdAt;
    const minutes = Math.floor((now - Date.parse(since)) / 60_000);
    return { entrant, results, minutes, activity: activityOf(entrant, last, minutes) };
  });
}

import type { Challenge, Entrant, RoundResult } from './api';

export const IDLE_MINUTES = 2;

export type Activity = 'playing' | 'waiting' | 'idle' | 'not begun' | 'finished' | 'stopped';

export interface EntrantRow {
  entrant: Entrant;
  /** From 1, in the order that they entered. */
  number: number;
  /** Those begun, in order. */
  results: RoundResult[];
  activity: Activity;
  /** Since their last move, or since they began to wait. */
  minutes: number;
}

/** An entrant is idle when they have rounds left and have not moved lately, also between rounds. */
export function rowsOf(
  challenge: Challenge,
  entrants: Entrant[],
  allResults: RoundResult[],
  now: number,
): EntrantRow[] {
  const byEntrant = new Map(entrants.map(({ id }) => [id, [] as RoundResult[]]));
  for (const result of allResults) byEntrant.get(result.entrantId)?.push(result);

  function activityOf(entrant: Entrant, results: RoundResult[], minutes: number): Activity {
    const last = results.at(-1);
    if (entrant.waitingSince) return 'waiting';
    if (!last) return 'not begun';
    if (last.endReason === 'challenge-closed') return 'stopped';
    if (entrant.played >= challenge.rounds) return 'finished';
    if (challenge.status === 'closed') return 'stopped';
    return minutes >= IDLE_MINUTES ? 'idle' : 'playing';
  }

  return entrants.map((entrant, index) => {
    const results = byEntrant.get(entrant.id) ?? [];
    const since = entrant.waitingSince ?? results.at(-1)?.updatedAt ?? entrant.createdAt;
    const minutes = Math.floor((now - Date.parse(since)) / 60_000);
    const activity = activityOf(entrant, results, minutes);
    return { entrant, number: index + 1, results, minutes, activity };
  });
}

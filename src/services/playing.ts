import { isRefusal, type Refusal } from '../engines/core/engine';
import type { Match, Progress } from '../engines/core/match';
import { Pacer } from '../pacer';
import type { Turn } from '../store/store';

export interface Run {
  readonly progress: Progress;
  /** One for each move that was played. */
  readonly turns: Turn[];
  /** Why the next move was not. */
  readonly refusal?: Refusal;
}

/** Plays moves up to the first that is refused, without holding up the server. */
export async function playMoves(
  match: Match,
  start: Progress,
  moves: readonly string[],
  at: number,
): Promise<Run> {
  const pacer = new Pacer();
  const turns: Turn[] = [];
  let progress = start;
  for (const move of moves) {
    const played = match.play(progress, move);
    if (isRefusal(played)) return { progress, turns, refusal: played };
    progress = played.progress;
    turns.push({ turn: progress.turn, move: played.move, events: progress.events, at });
    if (pacer.isDue) await pacer.rest();
  }
  return { progress, turns };
}

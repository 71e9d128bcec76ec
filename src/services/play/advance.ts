import type { Refusal } from '../../engines/kit';
import { isQuit } from '../../engines/kit/rules';
import type { Change, StoredGame, Turn } from '../../store/store';
import type { Command } from '../commands/runner';
import { playBots } from './bots';
import type { LoadedGame } from './loader';
import { Run, type Action } from './run';
import { isWaiting, seatingAfter } from './seating';

export interface Advanced extends LoadedGame {
  /** Those that were added, the bots' too. */
  readonly turns: readonly Turn[];
  /** How many of the actions were taken, and why the next was not. */
  readonly applied: number;
  readonly refusal?: Refusal;
  /** What follows from it outside the game, for the same commit. */
  readonly consequences: readonly Change[];
}

/**
 * The one way that a game goes on: takes each action, lets the bots move, notes who chooses and
 * until when, and raises the revision. With no actions, it is for a game whose seats have just changed.
 */
export async function advance(
  loaded: LoadedGame,
  command: Command,
  actions: readonly Action[] = [],
): Promise<Advanced> {
  const { game: before, rules, content } = loaded;
  const run = new Run(rules, before.snapshot);
  if (actions.length === 0 && before.seating) await playBots(run, before.seating, command);
  let applied = 0;
  let refusal: Refusal | undefined;
  for (const action of actions) {
    if ((refusal = await take(run, before, action, command))) break;
    applied++;
  }

  const game: StoredGame = {
    ...before,
    snapshot: run.snapshot,
    revision: before.revision + 1,
    // A move on a game that was left for its fork brings its spectators back.
    continuedAs: undefined,
    updatedAt: run.at,
  };
  if (before.seating) Object.assign(game, { seating: seatingAfter(before.seating, rules, run) });
  const { turns } = run;
  const consequences = await command.follow({ before, after: { game, rules }, turns });
  return { game, rules, content, turns, applied, refusal, consequences };
}

async function take(run: Run, game: StoredGame, action: Action, command: Command) {
  if (!game.seating) return run.take(action);
  if (isWaiting(game)) return run.take({ ...action, timedOut: undefined, isCancelled: true });
  const isLeaving = action.timedOut !== undefined || isQuit(action.move);
  const choosing = isLeaving ? [] : run.rules.activeSeats(run.snapshot);
  const refusal = await run.take(action);
  if (!refusal) await playBots(run, game.seating, command, choosing);
  return refusal;
}

/** What stores a game that was advanced. */
export function changesOf({ game, turns, consequences }: Advanced, progress?: number): Change[] {
  return [{ type: 'advanceGame', game: { ...game, progress }, turns }, ...consequences];
}

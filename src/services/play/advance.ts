import type { Refusal } from '../../engines/kit';
import type { Change, SeatedGame, StoredGame, Turn } from '../../store/store';
import type { Command } from '../commands/runner';
import { underGatheredTimer } from '../kinds/hook-timeout';
import { Bots } from './bots';
import type { LoadedGame } from './loader';
import { Run, type Action } from './run';
import { isWaiting, seatingAfter } from './seating';
import { timeOut } from './time-outs';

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
 * The one way that a game goes on: takes each action, lets the cheap bots move, notes who chooses
 * and until when, and raises the revision. It stops where a bot must search, which is then due.
 * With no actions, it is for a game whose seats have just changed.
 */
export async function advance(
  loaded: LoadedGame,
  command: Command,
  actions: readonly Action[] = [],
  searchedMs?: number,
): Promise<Advanced> {
  const { game: before, rules, content } = loaded;
  const run = new Run(rules, before.snapshot);
  const bots = before.seating?.seats.some(({ isBot }) => isBot)
    ? new Bots(run, before, command, searchedMs)
    : undefined;
  if (actions.length === 0) await bots?.play();
  const { applied, refusal } = before.seating
    ? await takeInTurn(run, before, actions, bots)
    : { refusal: await run.takeAll(actions), applied: run.turns.length };

  const game: StoredGame = {
    ...before,
    snapshot: run.snapshot,
    revision: before.revision + 1,
    // A move on a game that was left for its fork brings its spectators back.
    continuedAs: undefined,
    updatedAt: run.at,
  };
  const seating = bots?.seating ?? before.seating;
  if (seating) {
    const after = () => seatingAfter(seating, rules, run);
    Object.assign(game, { seating: await underGatheredTimer(rules.definition, after) });
  }
  const { turns } = run;
  const consequences = await command.follow({ before, after: { game, rules }, turns });
  return { game, rules, content, turns, applied, refusal, consequences };
}

async function takeInTurn(run: Run, game: SeatedGame, actions: readonly Action[], bots?: Bots) {
  let applied = 0;
  for (const action of actions) {
    await bots?.expect(action);
    const refusal = await take(run, game, action);
    if (refusal) return { applied, refusal };
    applied++;
    await bots?.play();
    if (bots?.isThinking) break;
  }
  return { applied };
}

function take(run: Run, game: SeatedGame, action: Action) {
  const { move, seat, timedOut } = action;
  if (isWaiting(game)) return run.take({ move, seat, isCancelled: true });
  return timedOut ? timeOut(run, game.seating, timedOut) : run.take(action);
}

/** What stores a game that was advanced. */
export function changesOf({ game, turns, consequences }: Advanced, progress?: number): Change[] {
  return [{ type: 'advanceGame', game: { ...game, progress }, turns }, ...consequences];
}

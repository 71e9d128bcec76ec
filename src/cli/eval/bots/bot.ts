import { moveText } from '../../../common/text';
import type { Game } from '../../../contract/games';
import type { Random } from '../../../engines/kit';
import type { Level } from '../../../engines/search';
import { isObject } from '../../../json-schema/subschemas';

/** Tells a module or a program how many seconds it has for a move. */
export const TIMEOUT_VARIABLE = 'PARLOR_BOT_TIMEOUT';

/** What a bot is shown: the game and, when it is asked again, why its last move was refused. */
export type ShownGame = Game & {
  refusedMove?: { move: string; code: string; detail: string };
};

/** A move to be made. Each part is worked out only if a bot wants it. */
export interface Question {
  readonly game: () => ShownGame;
  readonly randomMove: (random: Random) => string;
  readonly hint: () => string | Promise<string>;
  readonly search: (level: Level) => Promise<string>;
}

/** A move or the reason for having none, with any JSON for the transcript; or why the run must stop. */
export type Answer =
  | { readonly move: string; readonly note?: unknown }
  | { readonly noMove: string; readonly note?: unknown }
  | { readonly stop: string };

export interface Bot {
  choose(question: Question, random: Random): Answer | Promise<Answer>;
  /** Frees what it holds. It starts afresh if it is asked again. */
  stop?(): void;
}

/** Costs a bot its round. Anything else that is thrown ends the run. */
export class BotFailure extends Error {}

/** Ends the run at a bot's own request, and leaves its game unfinished. */
export class RunStopped extends Error {}

export const tooSlow = (seconds: number) => new BotFailure(`gave no move within ${seconds} s`);

/** What a module returned or a program printed, if it is an answer. */
export function answerIn(given: unknown): Answer | undefined {
  if (typeof given === 'string') return { move: given };
  const { move, args, noMove, note, stop } = Object(given) as Record<string, unknown>;
  if (typeof move === 'string')
    return { move: isObject(args) ? moveText({ move, args }) : move, note };
  if (typeof noMove === 'string') return { noMove, note };
  return typeof stop === 'string' ? { stop } : undefined;
}

const searching = (level: Level): Bot => ({
  choose: async ({ search }) => ({ move: await search(level) }),
});

export const BUILT_IN_BOTS = {
  random: { choose: ({ randomMove }, random) => ({ move: randomMove(random) }) },
  hints: { choose: async ({ hint }) => ({ move: await hint() }) },
  'search:1': searching(1),
  'search:2': searching(2),
  'search:3': searching(3),
} satisfies Record<string, Bot>;

import type { Game } from '../../../contract/games';
import type { Random } from '../../../engines/kit';

/** What a bot is shown: the game and, when it is asked again, why its last move was refused. */
export type ShownGame = Game & {
  refusedMove?: { move: string; code: string; detail: string };
};

/** A move to be made. Each part is worked out only if a bot wants it. */
export interface Question {
  readonly game: () => ShownGame;
  readonly legalMoves: () => readonly string[];
  readonly hint: () => string | Promise<string>;
}

export interface Bot {
  choose(question: Question, random: Random): string | Promise<string>;
  /** Frees what it holds. It starts afresh if it is asked again. */
  stop?(): void;
}

/** Costs a bot its round. Anything else that is thrown ends the run. */
export class BotFailure extends Error {}

export const tooSlow = (seconds: number) => new BotFailure(`gave no move within ${seconds} s`);

export const BUILT_IN_BOTS = {
  random: { choose: ({ legalMoves }, random) => random.pick(legalMoves()) },
  hints: { choose: ({ hint }) => hint() },
} satisfies Record<string, Bot>;

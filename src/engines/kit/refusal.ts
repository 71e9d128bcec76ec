import type { Fault } from '../../common/fault';
import { wellFormed } from '../../common/text';

export interface Refusal {
  readonly refused: true;
  readonly code: string;
  readonly detail: string;
  /** Where a move's arguments break their schema. */
  readonly errors?: Fault[];
}

/** A program branches on `code`, and a person reads `detail`. */
export const refuse = (code: string, detail: string): Refusal => ({
  refused: true,
  code,
  detail: wellFormed(detail),
});

export const isRefusal = (result: unknown): result is Refusal =>
  (result as Partial<Refusal> | undefined)?.refused === true;

export const unknownMove = (move: string, examples: string): Refusal =>
  refuse('unknown-move', `"${move}" is not a move in this game; try ${examples}.`);

import type { Fault } from '../common/fault';
import type { OpenMove } from '../engines/kit/types';
import type { TurnNumber } from './common';

export type { Fault };

/** Every error, as RFC 9457 lays it out. */
export interface ProblemDocument {
  /** The code as a URI: `urn:parlor:problem:` and the code. */
  type: string;
  /** The code in words. */
  title: string;
  /**
   * The HTTP status.
   * @isInt
   */
  status: number;
  /** What was wrong and what would be right, in a sentence. Its wording may change. */
  detail: string;
  /**
   * The error's code, for programs to branch on. A code never changes its meaning, but new codes
   * may be added.
   */
  code: string;
  /** Each fault of a bad request or file. */
  errors?: Fault[];
  /** With an unknown or refused move: the moves that would be accepted. */
  legalMoves?: string[];
  /** Beside `legalMoves`, in a game that has moves with arguments. */
  openMoves?: OpenMove[];
  /** With `turn-conflict`: the turn that the game is at. */
  turn?: TurnNumber;
}

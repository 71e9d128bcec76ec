import type { MoveCategory } from '../engines/battle/types';
import type { Paged, ShortText, Timestamp, TurnNumber } from './common';
import type { Game, GameEvent } from './games';
import type { ProblemDocument } from './problem';
import type { SeatNumber } from './seats';

/**
 * A move, such as `up`, `choose 2` or `merge Quartz + Quartz`. Letter case and extra spaces do not
 * matter. `quit` ends any game. A move has at most 200 characters, except an open move, which has
 * its arguments after its name: `clue {"word":"sea","count":2}`, or `clue sea 2`.
 * @maxLength 2000
 */
export type MoveText = string;

export interface TurnGuard {
  /**
   * Plays the move only if the game is still at this turn. Otherwise the response is 409
   * `turn-conflict`.
   */
  expectedTurn?: TurnNumber;
}

/** One move to play. */
export interface NewMove extends TurnGuard {
  /** One of the game's `legalMoves`, in any of its spellings, or one of its `openMoves`. */
  move: MoveText;
  /** For an open move: its arguments, which must fit that move's schema. */
  args?: { [name: string]: unknown };
}

/** Moves to play one after another. */
export interface NewBatch extends TurnGuard {
  /**
   * The moves, in order.
   * @minItems 1
   * @maxItems 1000
   */
  moves: MoveText[];
}

/** One move, and the game to play it in. */
export interface GameMove extends NewMove {
  /** The game's id. */
  gameId: ShortText;
}

/** One move in each of several games. */
export interface ManyMoves {
  /**
   * No two may be in one game, even from different seats.
   * @minItems 1
   * @maxItems 256
   */
  moves: GameMove[];
}

/** What came of one of many moves: it has just one of these. */
export interface MoveResult {
  /** The game after the move. */
  game?: Game;
  /** The error that this move would have received in a request of its own. */
  problem?: ProblemDocument;
}

/** What came of many moves. */
export interface ManyMovesResult {
  /** In the order of `moves`. */
  items: MoveResult[];
}

/** The move at which a batch stopped. */
export interface BatchRefusal {
  /**
   * Its place in `moves`, from 0.
   * @isInt
   */
  index: number;
  /** The code that this move alone would have been refused with. */
  code: string;
  /** What was wrong, in a sentence. */
  detail: string;
}

/** What came of a batch. */
export interface BatchResult {
  /**
   * How many of the moves were played, and kept.
   * @isInt
   */
  applied: number;
  /** The events of all those moves, in order. */
  events: GameEvent[];
  /** Present where a move was refused. Absent where all were played or the game ended first. */
  refusal?: BatchRefusal;
  /** The game after the last move that was played. */
  game: Game;
}

/** One legal move, as data. Which details it has depends on its `type`, and on the game. */
export interface LegalMove {
  /** What to send to play it. */
  move: string;
  /** What sort of move it is, such as `walk`, `choose` or `merge`. By default, the move itself. */
  type: string;
  /** What to write on its button. By default, the move itself. */
  label: string;
  /** `walk`: which way. */
  direction?: string;
  /**
   * `choose`, `potion`, `pick`: the Pokémon's place in the party, from 1.
   * @isInt
   */
  slot?: number;
  /** `choose`, `potion`, `pick`: the Pokémon's species. */
  species?: string;
  /** `use`: the name of the Pokémon's move. The view's `moves` explain the details that follow. */
  name?: string;
  /** `use`: its type. */
  moveType?: string;
  /** `use`: its category. */
  category?: MoveCategory;
  /**
   * `use`: the power of one hit.
   * @isInt
   */
  power?: number;
  /**
   * `use`: the percentage of uses that hit. Absent if it cannot miss.
   * @isInt
   */
  accuracy?: number;
  /**
   * `use`: its priority.
   * @isInt
   */
  priority?: number;
  /**
   * `use`: how many more times it can be used.
   * @isInt
   */
  pp?: number;
  /**
   * `use`: its PP before any is spent.
   * @isInt
   */
  maxPp?: number;
  /** `use`: the type multiplier against the opponent, from 0 to 4. */
  effectiveness?: number;
  /** `use`: what it does besides plain damage, in words. */
  effect?: string;
  /** `throw`: the chance, from 0 to 1, that the ball holds. */
  catchChance?: number;
  /** `search`, with `biomes`: where. */
  biome?: string;
  /** `merge`: the first ingredient. */
  first?: string;
  /** `merge`: the second ingredient. */
  second?: string;
  /** `merge`: what they make. */
  material?: string;
}

/** The moves that would be accepted now. */
export interface LegalMoveList {
  /** In the order of the game's `legalMoves`. */
  items: LegalMove[];
}

/** One turn of a game's history. */
export interface PastMove {
  /** The turn that the move made, from 1. */
  turn: TurnNumber;
  /** In a game with seats: who moved. Absent where the turn is a clock running out. */
  seat?: SeatNumber;
  /** The move, in its canonical spelling. Empty for another seat's sealed move, until the end. */
  move: string;
  /** Present where the seat's time ran out, and the game's default move was played for it. */
  isDefault?: boolean;
  /** What it caused. */
  events: GameEvent[];
  /** When it was played. */
  at: Timestamp;
}

/** A page of a game's history. */
export interface History extends Paged {
  /** Oldest first, unless `order` was `desc`. */
  items: PastMove[];
}

/** Oldest first (`asc`) or newest first (`desc`). */
export type Order = 'asc' | 'desc';

/** Where to fork a game. */
export interface NewFork {
  /** The last turn that the fork keeps. The default is the present one. */
  turn?: TurnNumber;
  /**
   * Sends the game's spectators on to the fork, as an undo should: the game gains `continuedAs`.
   * The default is false.
   */
  takeSpectators?: boolean;
}

/** A cell of a grid, counted from the top left. */
export interface Position {
  /**
   * The column, from 0.
   * @isInt
   */
  x: number;
  /**
   * The row, from 0.
   * @isInt
   */
  y: number;
}

/** `playing` until the game is `won`, `lost`, or `ended` in another way (see `endReason`). */
export type Status = 'playing' | 'won' | 'lost' | 'ended';

/** A good next move, worked out from what the player can see. */
export interface Hint {
  /** One of the game's `legalMoves`, or one of its `openMoves` with arguments. Send it as it is. */
  move: string;
  /** Why, in a sentence. */
  reason: string;
}

/** A move that takes arguments, and so cannot be listed in `legalMoves`. */
export interface OpenMove {
  /** What to send as `move`. */
  move: string;
  /** What to call it in a form. */
  label: string;
  /** The JSON Schema of what to send as `args`. */
  args: { [keyword: string]: unknown };
}

/** One move of a kind of game. */
export interface MoveGuide {
  /** The canonical spelling, with an example where the move takes arguments. */
  move: string;
  /** Other spellings that are accepted. */
  aliases: string[];
  /** What the move does, and when it is allowed. */
  description: string;
}

/** One symbol of a grid. */
export interface LegendEntry {
  /** The character as it is drawn, or `other` for all that are not listed. */
  symbol: string;
  /** What it stands for. */
  meaning: string;
}

/** A game's board as data, for a frontend to draw and click. */
export interface GameBoard {
  /** In the order that they are drawn, from the top. */
  areas: BoardArea[];
  /** The legal moves that are made by choosing cells. Any other legal move needs a button. */
  moves: BoardMove[];
}

/** One part of a board, such as a grid or a hand. */
export interface BoardArea {
  /** What it is called. */
  label: string;
  /** `squares` are a grid, and `cards` a row that may wrap. */
  style: 'squares' | 'cards';
  /**
   * How many cells make a row of `squares`.
   * @isInt
   */
  columns?: number;
  /** Whether the squares are light and dark by turns. */
  isChequered?: boolean;
  /** Row by row, from the top left. */
  cells: BoardCell[];
}

/** A frontend chooses the shades, so that any text can be read on any fill. */
export type BoardColour =
  'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple' | 'black' | 'white';

/** One square or card. */
export interface BoardCell {
  /** Unique on the board. */
  id: string;
  /** What is drawn on it, as plain text. */
  text: string;
  /** What a screen reader says of it. */
  label: string;
  /** The colour of its text, for a seat or a suit. */
  colour?: BoardColour;
  /** The colour of its background, for a team or a kind of ground. */
  fill?: BoardColour;
  /** Whether the last move was made here. */
  isMarked?: boolean;
}

/** How one move is made on the board. */
export interface BoardMove {
  /** One of the game's `legalMoves`, or one of its `openMoves` with arguments, as one text. */
  move: string;
  /** The ids of the cells to choose, in order. */
  cells: string[];
}

import type { Position } from '../kit/types';

/**
 * `rooms` is a level of rooms with locked doors, keys and a teleporter. `classic` is one open room
 * whose items are solid.
 */
export type RobotfindskittenMode = 'rooms' | 'classic';

/** `all` shows the whole level. `visited` shows only the rooms that the robot has entered. */
export type RobotfindskittenSight = 'all' | 'visited';

/** The options that a game of robotfindskitten runs with, defaults included. */
export interface RobotfindskittenSettings {
  /** The rules in force. */
  mode: RobotfindskittenMode;
  /**
   * Rooms from left to right.
   * @isInt
   */
  roomsWide: number;
  /**
   * Rooms from top to bottom.
   * @isInt
   */
  roomsHigh: number;
  /**
   * Floor cells across each room.
   * @isInt
   */
  roomWidth: number;
  /**
   * Floor cells down each room.
   * @isInt
   */
  roomHeight: number;
  /**
   * How many things are neither kitten nor teleporter.
   * @isInt
   */
  items: number;
  /** The id of the item bank that the game began with. */
  itemBankId: string;
  /** How much of the level is shown. Absent if it was left out, which is the same as `all`. */
  sight?: RobotfindskittenSight;
  /** Whether examined items tell their distance from the kitten. Absent if it was left out. */
  clues?: boolean;
}

/** A door between two rooms. */
export interface Door extends Position {
  /** Whether a key has been spent on it. An open door is drawn as floor. */
  open: boolean;
}

/** An item, the kitten or the teleporter. Only touching it tells which. */
export interface Thing extends Position {
  /** The character that it is drawn with. */
  glyph: string;
}

/** An item that the robot has touched. */
export interface ExaminedItem extends Position {
  /** What it turned out to be. */
  description: string;
  /**
   * With `clues`: the columns plus the rows between this item and the kitten, whatever is in the way.
   * @isInt
   */
  distance?: number;
}

/** What the player of robotfindskitten can see. */
export interface RobotfindskittenView {
  /** The options in force. */
  options: RobotfindskittenSettings;
  /**
   * The level, a string for each row: `#` is the robot, `%` a wall, `!` a locked door, `'` a key,
   * a space the floor, `░` a cell not yet seen, and any other character a thing.
   */
  grid: string[];
  /** Where the robot stands. */
  robot: Position;
  /**
   * How many keys the robot holds.
   * @isInt
   */
  keys: number;
  /** Whether the robot holds the teleporter, and so may `teleport`. */
  hasTeleporter: boolean;
  /** Every door in sight, in reading order. Empty in `classic`. */
  doors: Door[];
  /**
   * The things on the floor that are in sight, in reading order: items, the kitten and the
   * teleporter.
   */
  things: Thing[];
  /** The items that the robot has touched, in reading order. */
  examined: ExaminedItem[];
  /** The kitten's name, once it is found. */
  kittenName?: string;
}

/** The view without the robot. */
export type Scenery = Floor & Pick<RobotfindskittenView, 'examined'>;

export type Floor = Pick<RobotfindskittenView, 'options' | 'grid' | 'doors' | 'things'>;

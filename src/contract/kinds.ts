import type { LegendEntry, MoveGuide } from '../engines/kit/types';
import type { Difficulty, KindName, MaxTurns } from './games';

/** One option of a kind of game. */
export interface OptionGuide {
  /** The field's name, under the property named after the kind. */
  name: string;
  /** What it sets, and the values allowed. */
  description: string;
  /** What holds when it is left out, in words. */
  default: string;
}

/** What a `difficulty` sets. */
export interface Preset {
  /** What to send as `difficulty`. */
  difficulty: Difficulty;
  /** The options that it sets. */
  options: { [option: string]: unknown };
  /** The turn limit, where it sets one. */
  maxTurns?: MaxTurns;
}

/** How many can play a game. */
export interface SeatRange {
  /**
   * The fewest.
   * @isInt
   */
  min: number;
  /**
   * The most.
   * @isInt
   */
  max: number;
}

/** One kind of game, with all that a program needs to play it. */
export interface KindGuide {
  /** What to send as `kind`. */
  kind: KindName;
  /**
   * The version of the rules that new games get.
   * @isInt
   */
  rulesVersion: number;
  /** The game's name, for people. */
  title: string;
  /** The rules in brief. */
  rules: string;
  /** The player's name when none is given. */
  defaultPlayerName: string;
  /** The moves. Letter case and extra spaces do not matter. */
  moves: MoveGuide[];
  /** The symbols of the grid. Empty for a game without one. */
  legend: LegendEntry[];
  /** What can be set when the game is created. */
  options: OptionGuide[];
  /** The same options as a JSON Schema, to build a form from. */
  optionsSchema: { [keyword: string]: unknown };
  /** The levels of difficulty, starting with `normal`. */
  presets: Preset[];
  /** Whether the game gives hints. */
  hasHints: boolean;
  /** Whether a new game takes `botLevel`. */
  hasBotLevels: boolean;
  /** Whether `?include=gameBoard` gives a board. */
  hasBoard: boolean;
  /** Present where the game is for more than one player. */
  seats?: SeatRange;
}

/** The games that this server plays. */
export interface KindList {
  /** All of them. */
  items: KindGuide[];
}

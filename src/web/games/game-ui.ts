import type { FunctionComponent } from 'preact';
import type { Game, WatchedGame } from '../api/types';
import type { MoveAdvice, Session } from '../state/session';
import type { Options } from '../state/setup';
import type { ControlProps } from '../ui/field';

export interface GameProps {
  game: WatchedGame | Game;
  /** Absent for a spectator, at a past turn, and once the game is over. */
  play?: (move: string) => void;
}

export interface OptionProps {
  control: ControlProps;
  /** Undefined while the option is left at its default. */
  value: unknown;
  onChange: (value: unknown) => void;
  /** All the options that are set. */
  options: Options;
}

/** What the options form shows for one option, in place of what its schema would give. */
export interface OptionUi {
  label?: string;
  help?: string;
  Input?: FunctionComponent<OptionProps>;
  isHidden?: boolean;
}

export type KeyHelp = [keys: string, meaning: string][];

/** All that the page knows of one kind of game. */
export interface GameUi extends MoveAdvice {
  title: string;
  blurb: string;
  victory: string;
  confetti: string;
  /** The move for a `KeyboardEvent.key`, given in lower case. */
  moveFor: (key: string, game: Game) => string | undefined;
  /** The moves that are played by typing a number, from 1. */
  numberedMoves?: (game: Game) => string[];
  keyHelp: KeyHelp;
  options?: Partial<Record<string, OptionUi>>;
  /** SVG content, 320 by 180. */
  Cover: FunctionComponent;
  /** SVG content, 200 by 80. */
  Trophy?: FunctionComponent<GameProps>;
  Board: FunctionComponent<GameProps>;
  Controls: FunctionComponent<GameProps>;
  Details?: FunctionComponent<GameProps>;
  /** Beside the heading, for the player alone. */
  Actions?: FunctionComponent<{ session: Session }>;
}

import type { FunctionComponent } from 'preact';
import type { Game, WatchedGame } from '../api/types';
import type { Question } from '../state/notices';
import type { Session } from '../state/session';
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
export interface GameUi {
  title: string;
  blurb: string;
  victory: string;
  confetti: string;
  /** The move for a `KeyboardEvent.key`, given in lower case. */
  moveFor: (key: string, game: Game) => string | undefined;
  /** The moves that are played by typing a number, from 1. */
  numberedMoves?: (game: Game) => string[];
  /** What to ask before a move that the player may regret. */
  warningFor?: (move: string, game: Game) => Question | undefined;
  /** Whether a move means the same whatever the other seats do, so that it may be made ahead. */
  suitsAnyTurn?: (move: string) => boolean;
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

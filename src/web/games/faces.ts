import type { FunctionComponent } from 'preact';
import type { Game, KindName, WatchedGame } from '../api/types';
import { plainFace } from './plain';
import { pokemon } from './pokemon';
import { robotfindskitten } from './robotfindskitten';
import { subnautica } from './subnautica';

export interface GameProps {
  game: WatchedGame;
  /** Absent for a spectator, at a past turn, and once the game is over. */
  play?: (move: string) => void;
}

export type KeyHelp = [keys: string, meaning: string][];

/** All that the page knows of one kind of game. */
export interface Face {
  title: string;
  blurb: string;
  victory: string;
  confetti: string;
  /** The move for a `KeyboardEvent.key`, given in lower case. */
  moveFor: (key: string, game: WatchedGame) => string | undefined;
  keyHelp: KeyHelp;
  /** SVG content, 320 by 180. */
  Cover: FunctionComponent;
  /** SVG content, 200 by 80. */
  Trophy: FunctionComponent<GameProps>;
  Scene: FunctionComponent<GameProps>;
  Controls: FunctionComponent<GameProps>;
  Details: FunctionComponent<GameProps>;
  /** For the player alone. */
  Extras?: FunctionComponent<{ game: Game }>;
}

const FACES: Partial<Record<KindName, Face>> = { robotfindskitten, pokemon, subnautica };
export const KINDS = Object.keys(FACES) as KindName[];

export const faceOf = (kind: KindName): Face => (FACES[kind] ??= plainFace(kind));

// Public as `parlor-server/game`.
export type { BoardArea, BoardCell, BoardMove, GameBoard } from './board';
export { defineGame } from './definition';
export type {
  Ending,
  EngineEvent,
  GameDefinition,
  Leaving,
  MoveDescription,
  Opening,
  Outcome,
  PlayedMove,
  Preset,
  Sampling,
  Seen,
  Setup,
  Situation,
  Step,
  World,
} from './definition';
export { draw, paths, samePlace, step, symbolAt, type Compass } from './grid';
export type { JsonSchema, OptionsOf } from './options';
export type { Random } from './random';
export { isRefusal, refuse, unknownMove, type Refusal } from './refusal';
export { RESERVED_CODES, RESERVED_NAMES } from './reserved';
export type { Hint, LegendEntry, MoveGuide, Position } from './types';

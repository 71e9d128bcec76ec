// Public as `parlor-server/game`.
export type { BoardArea, BoardCell, BoardColour, BoardMove, GameBoard } from './board';
export { defineGame } from './definition';
export type {
  Arguments,
  ChosenMove,
  Ending,
  EngineEvent,
  GameDefinition,
  Leaving,
  MoveDescription,
  NewEvent,
  Opening,
  OpenMoveDefinition,
  Outcome,
  PlayedMove,
  Preset,
  Sampling,
  Seen,
  Setup,
  ShownEvent,
  Situation,
  Step,
  World,
} from './definition';
export { draw, paths, samePlace, step, symbolAt, type Compass } from './grid';
export type { JsonSchema, OptionsOf } from './options';
export type { Random } from './random';
export { isRefusal, refuse, unknownMove, type Refusal } from './refusal';
export { RESERVED_CODES, RESERVED_NAMES } from './reserved';
export type { Hint, LegendEntry, MoveGuide, OpenMove, Position } from './types';

// Public as `parlor-server/testing`.
export { checkGame, type CheckOptions, type CheckReport } from './check-game';
export { findPosition, type FindOptions } from './find-position';

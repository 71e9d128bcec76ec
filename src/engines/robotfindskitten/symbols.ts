import { range } from '../../common/lists';

export const ROBOT = '#';
export const WALL = '%';
export const DOOR = '!';
export const KEY = "'";
export const FLOOR = ' ';
/** Outside ASCII, since any other printable character of it may be a thing. */
export const UNSEEN = '░';
/** In compact text a run of unseen cells is one token, not one each, and a thing drawn so changes. */
export const COMPACT_UNSEEN = '-';
export const COMPACT_DASH = '÷';

const printableAscii = range(95).map((offset) => String.fromCharCode(32 + offset));

/** What a thing may be drawn with. */
export const GLYPHS = printableAscii.filter(
  (character) => ![ROBOT, WALL, DOOR, KEY, FLOOR].includes(character),
);

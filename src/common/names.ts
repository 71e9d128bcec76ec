import { distance } from 'fastest-levenshtein';
import { minBy } from './lists';
import { fold } from './text';

/** Without what keyboards and pasting add unseen: joiners, direction marks, variation selectors. */
export const visible = (text: string): string =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');

/** Spaces, controls, and marks that need a letter to sit on. */
const DRAWS_NOTHING = /[\p{White_Space}\p{Cc}\p{M}]/gu;
/** Braille's empty cell, annotation and object anchors, hieroglyphic spacing and the null note. */
const OTHER_BLANKS = /[\u2800\uFFF9-\uFFFC\u{13430}-\u{1343F}\u{13441}\u{13442}\u{1D159}]/gu;

export const isBlank = (text: string): boolean =>
  visible(text).replace(DRAWS_NOTHING, '').replace(OTHER_BLANKS, '') === '';

const MAX_NAME_LENGTH = 40;

/** Cuts a player's name so that, with the suffix, it is not too long. */
export const fitName = (name: string, suffix = ''): string =>
  Array.from(name)
    .slice(0, MAX_NAME_LENGTH - suffix.length)
    .join('')
    .trim() + suffix;

/** Also a token that is typed in groups, cut short, or with an O for a zero and an L for a one. */
export const holdsToken = (text: string): boolean =>
  /token[0-9a-fol]{16}/.test(looks(text).replace(/[^a-z0-9]/g, ''));

/** What two names that look alike have in common. */
export const looks = (text: string): string => fold(visible(text));

/**
 * Finds things by name, whatever the case, spacing and invisible characters. Of two names that
 * differ only invisibly, each is found by its own spelling alone.
 */
export function nameIndex<Named extends { readonly name: string }>(things: Iterable<Named>) {
  const spelled = new Map<string, Named>();
  const alike = new Map<string, Named | undefined>();
  for (const thing of things) {
    const key = looks(thing.name);
    spelled.set(fold(thing.name), thing);
    alike.set(key, alike.has(key) ? undefined : thing);
  }
  return (name: string): Named | undefined => spelled.get(fold(name)) ?? alike.get(looks(name));
}

/** The name most like a mistyped one, if any is close enough to have been meant. */
export function nearestName(text: string, names: readonly string[]): string | undefined {
  const typed = looks(text);
  const close = names.filter((name) => isClose(typed, looks(name)));
  return minBy(close, (name) => distance(typed, looks(name)));
}

/** A slip for every three letters, two slips in a word that starts right, or a part of the name. */
function isClose(typed: string, name: string): boolean {
  const length = Math.max(typed.length, name.length);
  const slips = Math.max(length / 3, length >= 4 && typed[0] === name[0] ? 2 : 0);
  return distance(typed, name) <= slips || (typed.length >= 4 && name.includes(typed));
}

/** What each seat is called. An empty one has its number, and so do namesakes, such as two bots. */
export const seatNames = (seats: readonly { playerName?: string }[]): string[] =>
  seats.map(({ playerName }, index) => {
    if (playerName === undefined) return `Seat ${index + 1}`;
    const isShared = seats.some((other, at) => at !== index && other.playerName === playerName);
    return isShared ? `${playerName} #${index + 1}` : playerName;
  });

/** Composed, with single spaces between words and none around them. */
export const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** What two spellings of one name or move have in common. */
export const fold = (text: string): string => tidy(text).toLowerCase();

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** For messages that quote what was sent: a strict JSON parser refuses half of a surrogate pair. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, '\uFFFD');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A move as the one text that is stored and sent, such as `clue {"word":"sea","count":2}`. */
export function moveText(
  chosen: string | { readonly move: string; readonly args?: object },
): string {
  if (typeof chosen === 'string') return chosen;
  const { move, args = {} } = chosen;
  return Object.keys(args).length > 0 ? `${move} ${JSON.stringify(args)}` : move;
}

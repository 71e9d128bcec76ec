/** One thing that is wrong with a request or a file. */
export interface Fault {
  /** The field, parameter or header, such as `subnautica.inventory[0].quantity`. */
  field?: string;
  /**
   * The line of the file, from 1.
   * @isInt
   */
  line?: number;
  /** What is wrong, and what would be right. */
  message: string;
}

const MAX_QUOTED = 60;

/** What a terminal would obey or hide. Joiners and variation selectors belong to their words. */
const UNPRINTABLE = /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const codePoint = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;

export const printable = (text: string): string => text.replace(UNPRINTABLE, codePoint);

/** A user's text inside a message: short, on one line, and harmless to print. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * MAX_QUOTED))
    .slice(0, MAX_QUOTED)
    .join('');
  return `"${printable(shown)}${shown.length < text.length ? '…' : ''}"`;
}

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** The last entry of a list that was cut short. */
export const notListed = (count: number, noun: string): Fault => ({
  message: `${formatCount(count)} more ${count === 1 ? `${noun} is` : `${noun}s are`} not listed.`,
});

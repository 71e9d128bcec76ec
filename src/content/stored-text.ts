import { tidy } from '../common/text';

/** More accents on one letter than the longest stored text has characters. */
const PILE_OF_ACCENTS = /(?<!\p{M})(\p{M}{320})\p{M}+/gu;

/**
 * `tidy` for text of any length. Composing takes quadratic time on a pile of accents, so a pile is
 * first cut down to a size that is still refused.
 */
export const tidyUntrusted = (text: string): string => tidy(text.replace(PILE_OF_ACCENTS, '$1'));

/** Why a tidied text cannot be stored, as the rest of a sentence about it. */
export function textFlaw(text: string, maxLength: number): string | undefined {
  if (text.length > maxLength && Array.from(text.slice(0, 2 * maxLength + 1)).length > maxLength) {
    return `is over ${maxLength} characters long; shorten it`;
  }
  if (/[\p{Cc}\p{Cs}]/u.test(text)) return 'holds a control or broken character; remove it';
  if (text.includes('\uFFFD')) return 'lost a character in an earlier conversion; type it again';
  return undefined;
}

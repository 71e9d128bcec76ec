import { holdsToken, isBlank } from '../common/names';

export const isText = (text: string) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text);

const isStoredName = (text: string) => /^.{1,40}$/u.test(text.trim()) && isText(text.trim());

interface Format {
  readonly validate: RegExp | ((text: string) => boolean);
  /** Ends the sentence "It must be …". */
  readonly wording: string;
  /** Ends the sentence "It …", for a text of which the wording would not say what is wrong. */
  readonly objection?: (text: string) => string | undefined;
}

/** The values of `format` that are checked. Any other is only a note to the reader. */
export const FORMATS: Record<string, Format> = {
  name: {
    validate: (text) => isStoredName(text) && !isBlank(text) && !holdsToken(text),
    wording: 'a text of 1 to 40 characters, not blank or invisible, with no control characters',
    objection: (text) =>
      holdsToken(text) ? 'holds a token, which is secret, and others can see a name' : undefined,
  },
  // Releases up to 1.1 took invisible names, and what they stored must open.
  'stored-name': {
    validate: isStoredName,
    wording: 'a text of 1 to 40 characters, with no control characters',
  },
  text: { validate: isText, wording: 'a text of 1 to 200 characters, with no control characters' },
  // Starting with a letter keeps out `__proto__`, and digits that would reorder an object's keys.
  word: {
    validate: /^\p{L}[\p{L}\p{M}\p{N}]{0,19}$/u,
    wording: 'a word of up to 20 letters and digits that starts with a letter',
  },
  cursor: { validate: /^\d{1,15}$/, wording: 'the nextCursor of the page before' },
};

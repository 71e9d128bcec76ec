/**
 * 1 to 40 characters after trimming, in any script, with no control characters. It must have a
 * visible character, and must not contain a token.
 * @format name
 */
export type Name = string;

/**
 * 1 to 200 characters, with no control characters.
 * @format text
 * @minLength 1
 * @maxLength 200
 */
export type ShortText = string;

/**
 * A whole number that JSON carries exactly.
 * @isLong
 * @minimum -9007199254740991
 * @maximum 9007199254740991
 */
export type WholeNumber = number;

/**
 * A turn, counted from 0, which is the game before any move.
 * @isInt
 * @minimum 0
 * @maximum 20000
 */
export type TurnNumber = number;

/**
 * A round's number, counted from 1, or a number of rounds.
 * @isInt
 * @minimum 1
 * @maximum 10000
 */
export type RoundNumber = number;

/**
 * A moment, in UTC.
 * @format date-time
 */
export type Timestamp = string;

/**
 * The most items that a page may hold.
 * @isInt
 * @minimum 1
 * @maximum 1000
 */
export type PageSize = number;

/**
 * A place in a list. Its form may change, so only pass back one that you were given.
 * @format cursor
 */
export type Cursor = string;

export interface Paged {
  /** Pass it as `cursor` to get the next page. Absent on the last page. */
  nextCursor?: Cursor;
}

/** The response to a health check. */
export interface Health {
  /** Always `ok`: a failed check is an error. */
  status: 'ok';
}

/**
 * How long a stream stays open.
 * @isInt
 * @minimum 1
 * @maximum 3600
 * @example 5
 */
export type StreamSeconds = number;

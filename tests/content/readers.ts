import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recipeBookFormat } from '../../src/content/recipe-book';

export const projectFile = (path) => readFileSync(join(__dirname, '../..', path));

export const parseBook = (file) => recipeBookFormat.parse(Buffer.from(file));

/** The content of a reading that must have no faults. */
export function contentOf(reading) {
  expect(reading.faults).toBeUndefined();
  return reading.content;
}

/** Faults or warnings as `line: message`, with `file` where there is no line. */
export const listed = (faults) =>
  faults?.map(({ line, message }) => `${line ?? 'file'}: ${message}`);

/** Matches a list with one entry for each pattern, in order. */
export const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

import { TimeSlicer } from '../common/time-slicer';
import { invalidField } from '../services/problem';

const DEEPEST = 64;
/** Twice what the longest replay holds, with a seat for each move and the largest content. */
const MOST_VALUES = 200_000;
const BYTES_PER_SLICE = 65_536;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? {} : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'it is not UTF-8';
    const advice = 'send a whole JSON object, with double quotes around names and texts';
    throw invalidField('body', `The body is not JSON (${cause}); ${advice}.`);
  }
}

/** Comes before parsing, which cannot be stopped, and takes 30 times the size of `[{},{},…`. */
export async function checkJsonSize(bytes: Buffer): Promise<void> {
  const slicer = new TimeSlicer();
  const scanner = new Scanner();
  for (let start = 0; start < bytes.length; start += BYTES_PER_SLICE) {
    if (start > 0 && slicer.isDue) await slicer.rest();
    scanner.read(bytes.subarray(start, start + BYTES_PER_SLICE));
  }
}

class Scanner {
  private depth = 0;
  private values = 0;
  private isInText = false;
  private isEscaped = false;

  read(bytes: Buffer) {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (this.isEscaped) this.isEscaped = false;
      else if (byte === QUOTE) this.isInText = !this.isInText;
      else if (this.isInText) this.isEscaped = byte === BACKSLASH;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.open();
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.depth--;
      else if (byte === COMMA) this.count();
    }
  }

  private open() {
    if (++this.depth > DEEPEST) throw tooMuch(`is nested more than ${DEEPEST} deep`);
    this.count();
  }

  private count() {
    if (++this.values > MOST_VALUES) throw tooMuch('holds more than 200,000 values');
  }
}

const tooMuch = (fault: string) =>
  invalidField('body', `The body ${fault}; send only what /docs describes.`);

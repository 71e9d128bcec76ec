import type { Fault, Reading } from './format';

const MAX_LISTED = 100;
const MAX_QUOTED = 60;

/** What a terminal would obey or hide. Joiners and variation selectors belong to their words. */
const UNPRINTABLE = /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const codePoint = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;

/** A user's text inside a message: short, on one line, and harmless to print. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * MAX_QUOTED))
    .slice(0, MAX_QUOTED)
    .join('');
  return `"${shown.replace(UNPRINTABLE, codePoint)}${shown.length < text.length ? '…' : ''}"`;
}

export const formatCount = (count: number): string => count.toLocaleString('en-US');

const firstByLine = (faults: readonly Fault[]): Fault[] =>
  faults.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MAX_LISTED);

/** Gathers what each stage of reading finds, so that one answer lists it all. */
export class Report {
  private readonly faults: Fault[] = [];
  private readonly warnings: Fault[] = [];

  fault(message: string, line?: number): void {
    this.faults.push(line === undefined ? { message } : { line, message });
  }

  warn(message: string, line: number): void {
    this.warnings.push({ line, message });
  }

  conclude<Content>(content: Content | undefined): Reading<Content> {
    return content === undefined || this.faults.length > 0
      ? { faults: firstByLine(this.faults) }
      : { content, warnings: firstByLine(this.warnings) };
  }
}

/** A fault that leaves nothing further to read. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Runs a reader, and gives its content only if it found no fault. */
export function reading<Content>(read: (report: Report) => Content): Reading<Content> {
  const report = new Report();
  try {
    return report.conclude(read(report));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    report.fault(error.message, error.line);
    return report.conclude<Content>(undefined);
  }
}

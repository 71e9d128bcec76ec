import { notListed, type Fault } from '../common/fault';
import type { Reading } from './format';

const MAX_LISTED = 100;

const firstByLine = (faults: readonly Fault[]): Fault[] =>
  faults.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MAX_LISTED);

/** Gathers what each stage of reading finds, so that one answer lists it all. */
export class Report {
  private readonly faults: Fault[] = [];
  private readonly warnings: Fault[] = [];
  private readonly causes: Fault[] = [];

  fault(message: string, line?: number): void {
    this.faults.push(line === undefined ? { message } : { line, message });
  }

  warn(message: string, line: number): void {
    this.warnings.push({ line, message });
  }

  /** A warning that, if the file turns out to have faults, heads them as their likely cause. */
  suspect(message: string): void {
    this.warn(message, 1);
    this.causes.push({ message });
  }

  conclude<Content>(content: Content | undefined): Reading<Content> {
    const { faults, warnings } = this;
    if (content === undefined || faults.length > 0) {
      const all = [...this.causes, ...faults];
      return { ok: false, faults: firstByLine(all), faultCount: all.length };
    }
    const more = warnings.length - MAX_LISTED;
    const rest = more > 0 ? [notListed(more, 'warning')] : [];
    return { ok: true, content, warnings: [...firstByLine(warnings), ...rest] };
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

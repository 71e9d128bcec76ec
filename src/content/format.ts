import { createHash } from 'node:crypto';
import { notListed, type Fault } from '../common/fault';

export interface Accepted<Content> {
  readonly ok: true;
  readonly content: Content;
  readonly warnings: Fault[];
}

export interface Refused {
  readonly ok: false;
  /** The first of them, where there are many. */
  readonly faults: Fault[];
  readonly faultCount: number;
}

export type Reading<Content> = Accepted<Content> | Refused;

/** A file's bytes, or its text where the encoding is known. */
export type File = Uint8Array | string;

/**
 * One sort of content. Both ways in give the same canonical JSON for the same meaning, down to the
 * order of its keys, since that JSON is what is hashed, stored and put in replays.
 */
export interface ContentFormat<Content = unknown> {
  /** For messages: `recipe book`. */
  readonly noun: string;
  readonly idPrefix: string;
  /** The built-in content's file, in `data/`. */
  readonly builtInFile: string;
  /** Reads a file as people save it. */
  parse(file: File): Reading<Content>;
  /** Checks untrusted JSON that claims to be such content, as strictly as a file. */
  check(json: unknown): Reading<Content>;
}

export function contentId<Content>(format: ContentFormat<Content>, content: Content): string {
  const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex');
  return `${format.idPrefix}_${hash.slice(0, 32)}`;
}

export const formatFault = (file: string, { line, message }: Fault): string =>
  line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;

export function formatFaults(file: string, { faults, faultCount }: Refused): string[] {
  const rest = faultCount > faults.length ? [notListed(faultCount - faults.length, 'fault')] : [];
  return [...faults, ...rest].map((fault) => formatFault(file, fault));
}

import { formatCount, quote } from '../common/fault';
import { isBlank } from '../common/names';
import type { ItemBank } from '../engines/robotfindskitten/bank';
import { record } from '../json-schema/schema';
import type { ContentFormat, File } from './format';
import { reading, type Report, Unreadable } from './report';
import { firstFaultIn } from './shape';
import { textFlaw, tidyUntrusted } from './stored-text';
import { MAX_FILE_BYTES, readLines } from './text-file';

const MAX_DESCRIPTIONS = 10_000;
const MAX_DESCRIPTION_LENGTH = 300;
const COMMENT = /^[#%]/;
const RECIPE_ROW = /[,;] ?(raw|advanced|unique) ?[,;][^,;]*[,;][^,;]*[,;] ?\d+$/i;

interface Entry {
  readonly line: number;
  readonly text: string;
}

function entriesOfFile(file: File, report: Report): Entry[] {
  const lines = readLines(file, 'plain text, with one description a line', report);
  const entries: Entry[] = [];
  for (const [index, written] of lines.entries()) {
    if (written.trim() === '' || COMMENT.test(written)) continue;
    const [line, text] = [index + 1, tidyUntrusted(written)];
    if (COMMENT.test(text)) report.warn('This indented line was skipped as a comment.', line);
    else entries.push({ line, text });
    if (isBlank(text)) report.warn('This description is all invisible characters.', line);
  }
  if (entries.filter(({ text }) => RECIPE_ROW.test(text)).length > entries.length / 2) {
    throw new Unreadable('The file is a recipe book; an item bank has one description a line.');
  }
  return entries;
}

const bankFault = firstFaultIn(
  record({ descriptions: { type: 'array', items: { type: 'string' } } }),
);

function entriesOfJson(json: unknown): Entry[] {
  const fault = bankFault(json, 'content');
  if (fault) throw new Unreadable(fault.message);
  const { descriptions } = json as ItemBank;
  refuseTooMany(descriptions.length);
  return descriptions.map((text, index) => ({ line: index + 1, text: tidyUntrusted(text) }));
}

function refuseTooMany(count: number): void {
  if (count > MAX_DESCRIPTIONS) {
    throw new Unreadable(
      `The bank has ${formatCount(count)} descriptions; keep at most ${formatCount(MAX_DESCRIPTIONS)}.`,
    );
  }
}

function descriptionFlaw(text: string): string | undefined {
  if (text === '') return 'is empty; remove it';
  if (COMMENT.test(text)) return 'starts as a comment does; put a word before its # or %';
  return textFlaw(text, MAX_DESCRIPTION_LENGTH);
}

function toBank(entries: readonly Entry[], report: Report): ItemBank {
  refuseTooMany(entries.length);
  if (entries.length === 0) {
    report.fault('The bank has no descriptions; write one a line, not starting with # or %.');
  }
  const firstLines = new Map<string, number>();
  for (const { line, text } of entries) {
    const flaw = descriptionFlaw(text);
    const firstLine = firstLines.get(text);
    if (flaw) report.fault(`The description ${quote(text)} ${flaw}.`, line);
    else if (firstLine) report.warn(`This repeats line ${firstLine}, and is kept once.`, line);
    else firstLines.set(text, line);
  }
  const descriptions = [...firstLines.keys()];
  // Measured as UTF-8, so that what fits does not depend on the encoding, or on being JSON.
  if (Buffer.byteLength(descriptions.join('\n')) > MAX_FILE_BYTES) {
    report.fault('The descriptions come to over 1 MB in UTF-8; remove some.');
  }
  return { descriptions };
}

export const itemBankFormat: ContentFormat<ItemBank> = {
  noun: 'item bank',
  idPrefix: 'bank',
  builtInFile: 'items.nki',
  parse: (file) => reading((report) => toBank(entriesOfFile(file, report), report)),
  check: (json) => reading((report) => toBank(entriesOfJson(json), report)),
};

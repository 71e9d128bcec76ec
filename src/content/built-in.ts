import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContentFormatName } from '../engines/registry';
import { contentId, formatFaults, type ContentFormat } from './format';
import { formats } from './formats';

const PACKAGE_FOLDER = join(__dirname, '../../data');

export interface StoredContent<Content = unknown> {
  readonly id: string;
  readonly content: Content;
}

export type BuiltInContent = Readonly<Record<ContentFormatName, StoredContent>>;

export const withId = <Content>(
  format: ContentFormat<Content>,
  content: Content,
): StoredContent<Content> => ({ id: contentId(format, content), content });

let packaged: BuiltInContent | undefined;

/** What a game uses unless it is given an upload. The package's own is read once for all apps. */
export const readBuiltInContent = (folder?: string): BuiltInContent =>
  folder === undefined ? (packaged ??= readFolder(PACKAGE_FOLDER)) : readFolder(folder);

function readFolder(folder: string): BuiltInContent {
  const read = (format: ContentFormat) => {
    const file = join(folder, format.builtInFile);
    const reading = format.parse(readFileSync(file));
    if (!reading.ok) throw new Error(formatFaults(file, reading).join('\n'));
    return withId(format, reading.content);
  };
  const entries = Object.entries<ContentFormat>(formats).map(([name, one]) => [name, read(one)]);
  return Object.fromEntries(entries) as BuiltInContent;
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { contentId, formatFault, type ContentFormat } from '../content/format';
import { formats, type ContentOf } from '../content/formats';
import type { ContentFormatName } from '../engines/core/engine';
import type { Store } from '../store/store';
import { isId } from './ids';
import { Problem } from './problem';

const CACHED_BYTES = 16_000_000;

export interface Held<Content = unknown> {
  readonly id: string;
  readonly content: Content;
}

export const hold = <Content>(format: ContentFormat<Content>, content: Content): Held<Content> => ({
  id: contentId(format, content),
  content,
});

/** Books, banks and Pokédexes by id. The built-in ones are stored like any other, so they last. */
export class Library {
  private readonly cache = new LRUCache<string, Held>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ content }) => JSON.stringify(content).length,
  });

  private constructor(
    private readonly store: Store,
    private readonly builtInIds: ReadonlyMap<string, string>,
  ) {}

  static async open(store: Store, folder: string): Promise<Library> {
    const builtInIds = new Map<string, string>();
    for (const [name, format] of Object.entries<ContentFormat>(formats)) {
      const file = join(folder, format.builtInFile);
      const reading = format.parse(await readFile(file));
      if ('faults' in reading) {
        throw new Error(reading.faults.map((fault) => formatFault(file, fault)).join('\n'));
      }
      const { id, content } = hold(format, reading.content);
      if (!(await store.findContent(id))) await store.commit([{ type: 'addContent', id, content }]);
      builtInIds.set(name, id);
    }
    return new Library(store, builtInIds);
  }

  async get<Name extends ContentFormatName>(name: Name, idOrDefault: string) {
    const { noun, idPrefix } = formats[name];
    const id = idOrDefault === 'default' ? this.builtInIds.get(name) : idOrDefault;
    const held = id?.startsWith(`${idPrefix}_`) && (this.cache.get(id) ?? (await this.load(id)));
    if (held) return held as Held<ContentOf<Name>>;
    throw new Problem(
      'not-found',
      `No ${noun} has that id; use the id that its upload gave, or "default" for the built-in one.`,
    );
  }

  private async load(id: string) {
    const content = isId(id) && (await this.store.findContent(id));
    if (!content) return undefined;
    const held = { id, content };
    this.cache.set(id, held);
    return held;
  }
}

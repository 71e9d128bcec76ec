import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, normalize, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { types } from 'node:util';
import { exports as exportsOf, type Package } from 'resolve.exports';
import type { GameDefinition } from '../engines/kit';

/** Those of `exports` that Node meets, beside `import` or `require`. */
const CONDITIONS = ['node', 'node-addons', 'module-sync'];

const PARLOR = join(__dirname, '..', sep);
/** A line of a stack trace that ends in a file's path or URL, with a line and a column. */
const PLACE = /(?:^ *(?:at (?:async )?)?|\()((?:file:|[A-Za-z]:)?[/\\].*):(\d+):\d+\)?$/gm;

/** Each file or package gives one game, or a list of them. */
export async function loadGames(sources: readonly string[] = []): Promise<GameDefinition[]> {
  const games = [];
  for (const source of sources) games.push(await loadModule(source, 'game'));
  return games.flat() as GameDefinition[];
}

/** What a file or package exports by default, found from the working folder. */
export async function loadModule(source: string, noun: string): Promise<unknown> {
  try {
    // TypeScript's CommonJS puts a default export one level further down.
    const exported = defaultOf(defaultOf(await importAny(await urlOf(source))));
    if (isModule(exported)) throw new Error('it has no default export');
    return exported;
  } catch (cause) {
    const [line = ''] = String((cause as Partial<Error>).message ?? cause).split('\n');
    const reason = line.replace(/^ParseError: /, '').trim();
    const place = placeOf(cause);
    const said = `${place ? `${place}: ` : ''}${reason}${adviceOn(reason)}`;
    throw new Error(`Cannot load the ${noun} ${source}: ${said}`, { cause });
  }
}

/** Node loads what it can, and jiti compiles the rest: TypeScript, or a file at odds with `type`. */
async function importAny(url: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  return createJiti(url, { fsCache: false }).import(url);
}

/** Loads the compiler, which takes longer than compiling a game. */
export async function warmUpLoader(): Promise<void> {
  const { createJiti } = await import('jiti');
  createJiti(__filename, { fsCache: false }).transform({ source: 'export {};', ts: true });
}

const defaultOf = (loaded: unknown): unknown =>
  (Object(loaded) as { default?: unknown }).default ?? loaded;

const isModule = (value: unknown): boolean =>
  types.isModuleNamespaceObject(value) || '__esModule' in Object(value);

export const isOwnFile = (path: string): boolean =>
  !path.startsWith(PARLOR) && !path.split(sep).includes('node_modules');

/** The `file:line` at which the user's own code, and not Parlor's or a package's, threw this. */
export function placeOf(error: unknown): string | undefined {
  const { stack = '', cause } = Object(error) as Partial<Error>;
  for (const [, file = '', line = ''] of stack.matchAll(PLACE)) {
    const path = file.startsWith('file:') ? fileURLToPath(file) : normalize(file);
    if (isOwnFile(path)) return `${relative('', path)}:${line}`;
  }
  return cause ? placeOf(cause) : undefined;
}

const adviceOn = (reason: string): string =>
  /Cannot find \w+ 'parlor-server/.test(reason) ? '; install parlor-server in its project' : '';

async function urlOf(source: string): Promise<string> {
  if (!existsSync(source)) return urlOfPackage(source);
  const path = resolve(source);
  return pathToFileURL(statSync(path).isFile() ? path : entryOf(path)).href;
}

/** Node reads `exports` only of a package that is asked for by name. */
function entryOf(folder: string): string {
  const manifest = join(folder, 'package.json');
  const require = createRequire(manifest);
  const { exports, main } = (existsSync(manifest) ? require(manifest) : {}) as Package;
  const entry = exportedBy(exports, 'import') ?? exportedBy(exports, 'require');
  if (entry) return join(folder, entry);
  if (exports && !main) throw new Error('its package.json has no "." in exports for Node to load');
  return require.resolve(join(folder, '/'));
}

function exportedBy(exports: Package['exports'], by: 'import' | 'require'): string | undefined {
  const options = { require: by === 'require', conditions: CONDITIONS };
  try {
    return exportsOf({ name: 'game', exports }, '.', options)?.[0];
  } catch {
    return undefined;
  }
}

async function urlOfPackage(name: string): Promise<string> {
  const here = pathToFileURL(join(process.cwd(), '/'));
  // Not `require.resolve`, which cannot find a package that is only an ES module.
  const { moduleResolve } = await import('import-meta-resolve');
  const failures: NodeJS.ErrnoException[] = [];
  for (const by of ['import', 'require']) {
    try {
      return moduleResolve(name, here, new Set([...CONDITIONS, by])).href;
    } catch (failure) {
      failures.push(failure as NodeJS.ErrnoException);
    }
  }
  const [cause] = failures;
  if (cause?.code === 'ERR_PACKAGE_PATH_NOT_EXPORTED') throw cause;
  throw new Error('there is no such file or package in the working folder', { cause });
}

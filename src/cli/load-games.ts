import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exports as exportsOf, type Package } from 'resolve.exports';
import type { GameDefinition } from '../engines/kit';

/** Those of `exports` that Node meets, beside `import` or `require`. */
const CONDITIONS = ['node', 'node-addons', 'module-sync'];

/** Each file or package gives one game, or a list of them. */
export async function loadGames(sources: readonly string[] = []): Promise<GameDefinition[]> {
  const games = [];
  for (const source of sources) games.push(await loadModule(source, 'game'));
  return games.flat() as GameDefinition[];
}

/** What a file or package exports by default, found from the working folder. */
export async function loadModule(source: string, noun: string): Promise<unknown> {
  try {
    const { default: exported } = (await import(await urlOf(source))) as { default?: unknown };
    if (exported === undefined) throw new Error('it has no default export');
    // TypeScript's CommonJS puts a default export one level further down.
    return (Object(exported) as { default?: unknown }).default ?? exported;
  } catch (cause) {
    const [reason = ''] = String((cause as Partial<Error>).message ?? cause).split('\n');
    throw new Error(`Cannot load the ${noun} ${source}: ${reason}${adviceOn(reason)}`, { cause });
  }
}

function adviceOn(reason: string): string {
  if (/Cannot find \w+ 'parlor-server/.test(reason))
    return '; install parlor-server in its project';
  return /file extension "\.[cm]?ts"/.test(reason) ? '; compile it, and give the JavaScript' : '';
}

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

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { capitalise } from '../common/text';
import { RESERVED_NAMES } from '../engines/kit/reserved';

const PARLOR = join(__dirname, '../..');
const TEMPLATE = join(PARLOR, 'data/new-project');
const TEMPLATE_FILES = [
  'README.md',
  'game.ts',
  'game.test.ts',
  'tsconfig.json',
  'public/index.html',
];
const PACKAGE = 'parlor-server';
const LONGEST_KIND = 40;

interface Manifest {
  readonly version: string;
  readonly dependencies?: Partial<Record<string, string>>;
  readonly devDependencies?: Partial<Record<string, string>>;
}

const readJson = (file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;

const own = readJson(join(PARLOR, 'package.json')) as Manifest;

/** `parlor new`: writes a project with a game, its test and a frontend. */
export function newProject(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`${folder} is not an empty folder; choose a new name.`);
  }
  const kind = kindFor(basename(resolve(folder)));
  const title = kind.split('-').map(capitalise).join(' ');
  const source = sourceOfParlor(resolve(folder));
  const files = {
    ...Object.fromEntries(TEMPLATE_FILES.map((name) => [name, fromTemplate(name, kind, title)])),
    'package.json': `${JSON.stringify(manifestOf(kind, title, source), null, 2)}\n`,
    // Written here, since npm leaves these two out of a package.
    '.gitignore': 'node_modules\ndata/*.db*\n',
    // npm 12 refuses a dependency from git or a URL unless the project allows it.
    ...(source.startsWith('git') && { '.npmrc': 'allow-git=root\n' }),
    ...(source.startsWith('http') && { '.npmrc': 'allow-remote=root\n' }),
  };
  mkdirSync(join(folder, 'public'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const path = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(
    `Made the game ${kind} in ${folder}. Next:\n\n  cd ${path}\n  npm install\n  npm run dev`,
  );
}

function kindFor(folderName: string): string {
  const plain = folderName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name =
    plain
      .slice(0, LONGEST_KIND)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? '';
  return /^[a-z]/.test(name) && ![...RESERVED_NAMES, PACKAGE].includes(name) ? name : 'my-game';
}

const fromTemplate = (name: string, kind: string, title: string) =>
  readFileSync(join(TEMPLATE, name), 'utf8')
    .replaceAll('my-game', kind)
    .replaceAll('My Game', title);

function manifestOf(kind: string, title: string, source: string) {
  const tools = ['@swc/core', '@swc/jest', '@types/node', 'jest', 'supertest', 'typescript'];
  return {
    name: kind,
    private: true,
    scripts: {
      dev: 'parlor dev game.ts',
      test: 'jest',
      start: `parlor serve --game game.ts --kinds ${kind} --title "${title}" --frontend public`,
    },
    jest: { transform: { '[.]ts$': '@swc/jest' } },
    // npm 12 runs only the install scripts that are allowed here, and warns of any that are not named.
    allowScripts: {
      'better-sqlite3': true,
      ...{
        '@parcel/watcher': false,
        '@scarf/scarf': false,
        '@swc/core': false,
        'unrs-resolver': false,
      },
    },
    dependencies: { [PACKAGE]: source },
    devDependencies: {
      ...Object.fromEntries(tools.map((name) => [name, own.devDependencies?.[name]])),
      '@types/supertest': '^6.0.3',
    },
  };
}

/** What this Parlor was installed from, by npm's record beside it; or else its own folder. */
function sourceOfParlor(project: string): string {
  const asFile = (path: string) => `file:${relative(project, path).replaceAll(sep, '/')}`;
  const host = dirname(dirname(PARLOR));
  const lockfile = readJson(join(dirname(PARLOR), '.package-lock.json')) as
    { packages: Partial<Record<string, { resolved?: string }>> } | undefined;
  const installed = lockfile?.packages[`node_modules/${basename(PARLOR)}`];
  if (!installed) return asFile(PARLOR);

  const { resolved = '' } = installed;
  if (resolved.startsWith('git')) return resolved;
  if (resolved.startsWith('file:')) {
    const path = resolve(host, resolved.slice('file:'.length));
    return asFile(existsSync(path) ? path : PARLOR);
  }
  // A registry's address belongs in npm's settings, and one that was asked for by URL here.
  const manifest = readJson(join(host, 'package.json')) as Manifest | undefined;
  const asked = manifest?.dependencies?.[PACKAGE] ?? manifest?.devDependencies?.[PACKAGE];
  return asked?.startsWith('http') ? asked : `^${own.version}`;
}

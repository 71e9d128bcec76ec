// Brings the checkout up to date before an npm script goes on. With nothing to do it starts no
// other program and uses no network. It is plain JavaScript, since nothing may be installed yet.
// Usage: node src/tools/setup.mjs [development | production]; with neither, it only builds.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const STAMP = join('dist', '.built-from');
const QUIETLY = '--no-save --no-audit --no-fund --loglevel=error';

function run(command) {
  // Standard output is kept for the server's log.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

/** npm writes the second lockfile when an install is complete. */
function isInstalled(purpose) {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, { optional, devOptional }]) => path !== '' && !optional && !devOptional)
    .filter(([, { dev }]) => purpose === 'development' || !dev)
    .every(([path, { version }]) => installed[path]?.version === version);
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** Covers what the build writes as well as what it reads, so an edit to either makes it run. */
function fingerprint() {
  const hash = createHash('sha256');
  const files = ['src', 'openapi', 'dist'].filter(existsSync).flatMap(filesIn);
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', ...files.sort()]) {
    if (file !== STAMP && existsSync(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();

/** After `npm ci --omit=dev` the compilers are missing, so they are installed just for this. */
function build() {
  process.stderr.write('Building Parlor…\n');
  const hasCompilers = existsSync('node_modules/tsx');
  if (!hasCompilers) run(`npm install --include=dev --ignore-scripts ${QUIETLY}`);
  run('node --import tsx src/tools/build.ts');
  if (!hasCompilers) run(`npm prune --omit=dev --ignore-scripts ${QUIETLY}`);
  writeFileSync(STAMP, fingerprint());
}

const [purpose] = process.argv.slice(2);
if (purpose && !isInstalled(purpose)) {
  process.stderr.write("Installing Parlor's dependencies, which can take a few minutes…\n");
  run(`npm install --include=dev ${QUIETLY}`);
}
if (!isBuilt()) build();

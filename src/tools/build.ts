import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built-from';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** Covers what the build writes as well as what it reads, so an edit to either makes it run. */
function fingerprint(): string {
  const hash = createHash('sha256');
  const files = ['src', 'openapi', 'dist'].filter(existsSync).flatMap(filesIn);
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', ...files.sort()]) {
    if (file !== join(STAMP) && existsSync(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const compile = (project: string) =>
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '--project', project], {
    stdio: 'inherit',
  });

async function bundlePlayPage(): Promise<void> {
  const esbuild = await import('esbuild');
  await esbuild.build({
    entryPoints: [
      { in: 'src/web/main.tsx', out: 'parlor' },
      { in: 'src/web/styles/index.css', out: 'parlor' },
      'src/web/index.html',
      'src/web/icon.svg',
    ],
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist/web',
    format: 'esm',
    bundle: true,
    minify: true,
  });
}

export async function build(): Promise<void> {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  console.error('Building Parlor…');
  rmSync('dist', { recursive: true, force: true });
  // Loaded only now, since they take seconds to load.
  const { generate } = await import('./generate.js');
  await generate();
  compile('.');
  compile('src/web');
  await bundlePlayPage();
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, fingerprint());
}

if (require.main === module) {
  build().catch((error: unknown) => {
    console.error((error as Error).message);
    process.exitCode = 1;
  });
}

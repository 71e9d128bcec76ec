import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { build as bundle, type BuildOptions } from 'esbuild';
import { generate } from './generate';

/** Checking the types would slow every install, so `.ci/run` does that. */
async function compile(): Promise<void> {
  const args = [require.resolve('typescript/bin/tsc'), '--noCheck'];
  const [code] = (await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit')) as [
    number | null,
  ];
  if (code !== 0) throw new Error('TypeScript could not compile the source.');
}

const PAGE: BuildOptions = {
  loader: { '.html': 'copy', '.svg': 'copy' },
  format: 'esm',
  bundle: true,
  minify: true,
};

const bundlePages = () =>
  bundle({
    ...PAGE,
    entryPoints: [
      { in: 'src/web/main.tsx', out: 'parlor' },
      { in: 'src/web/styles/index.css', out: 'parlor' },
      { in: 'src/web/docs/main.ts', out: 'docs' },
      { in: 'src/web/docs/docs.css', out: 'docs' },
      'src/web/index.html',
      'src/web/icon.svg',
    ],
    outdir: 'dist/web',
  });

/** In a folder of its own, which only `parlor dev` serves. */
const bundleWorkbench = () =>
  bundle({
    ...PAGE,
    entryPoints: [
      { in: 'src/web/workbench/main.tsx', out: 'workbench' },
      { in: 'src/web/workbench/workbench.css', out: 'workbench' },
      { in: 'src/web/workbench/index.html', out: 'index' },
      { in: 'src/web/icon.svg', out: 'icon' },
    ],
    outdir: 'dist/workbench',
  });

/** For bundlers, and for a page that imports `/client.js`. */
const bundleClient = () =>
  bundle({
    entryPoints: ['src/client/index.ts'],
    outfile: 'dist/client.mjs',
    format: 'esm',
    target: 'es2022',
    bundle: true,
    minify: true,
  });

async function build(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await generate();
  await Promise.all([compile(), bundlePages(), bundleWorkbench(), bundleClient()]);
  chmodSync('dist/cli/main.js', 0o755);
}

build().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});

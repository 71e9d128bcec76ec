import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/cleanup';

const ROOT = join(__dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const page = read('docs/testing.md');

const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("the page's examples pass under jest, as they are written", async () => {
  const cwd = scratchFolder();
  const link = (name, target) => symlinkSync(target, join(cwd, 'node_modules', name), 'junction');
  mkdirSync(join(cwd, 'node_modules'));
  link('parlor-server', ROOT);
  for (const name of ['express', 'supertest', '@swc', '@jest', '@types'])
    link(name, join(ROOT, 'node_modules', name));
  const [, settings] = /--json jest='(.*)'/.exec(page);
  writeFileSync(join(cwd, 'package.json'), `{ "jest": ${settings} }`);
  for (const example of allOf(page, /^```[jt]s\n([^]*?)^```/gm)) {
    writeFileSync(join(cwd, /^\/\/ (\S+)/.exec(example)[1]), example);
  }

  const tsc = [require.resolve('typescript/bin/tsc'), '--noEmit', '--strict', '--skipLibCheck'];
  await promisify(execFile)(
    process.execPath,
    [...tsc, '--noImplicitAny', 'false', '--module', 'node16', 'divers.test.ts'],
    { cwd },
  );

  const jest = [require.resolve('jest/bin/jest'), '--runInBand', '--json', '--testTimeout=60000'];
  const { stdout } = await promisify(execFile)(process.execPath, jest, { cwd });
  expect(JSON.parse(stdout).numPassedTests).toBe(allOf(page, /^(test)\(/gm).length);
}, 180_000);

test('the table of settings has every option of createApp', () => {
  const [declared] = /interface AppOptions \{[^]*?\n\}/.exec(read('src/app-options.ts'));
  const [table] = /^\| Setting [^]*?\n\n/m.exec(read('docs/hosting.md'));
  expect(allOf(table, /^\|[^|]*\| `(\w+)`/gm).sort()).toEqual(
    allOf(declared, /^ {2}(\w+)\?:/gm).sort(),
  );
});

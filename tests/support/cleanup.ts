import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export const afterThisTest = (cleanup) => void cleanups.push(cleanup);

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'parlor-'));
  afterThisTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

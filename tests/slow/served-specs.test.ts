import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { mirrors } from '../support/schemas';

test('both specs pass the linter with games whose schemas zod and TypeBox wrote', async () => {
  const parlor = await startParlor({ games: mirrors });
  const folder = scratchFolder();
  const files = ['openapi.json', 'openapi.client.json'];
  for (const file of files) writeFileSync(join(folder, file), (await parlor.get(`/${file}`)).text);

  const lint = ['lint', '--format=stylish', ...files.map((file) => join(folder, file))];
  const { status, stdout } = spawnSync(
    process.execPath,
    [require.resolve('@redocly/cli/bin/cli.js'), ...lint],
    { encoding: 'utf8', env: { ...process.env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' } },
  );
  expect([status, stdout.trim()]).toEqual([0, '']);
}, 120_000);

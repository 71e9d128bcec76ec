import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rowsOfCsv } from '../support/challenges';
import { scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';

test("the commands on the page, as written, end in a grade sheet and a league's standings", async () => {
  const { url } = await startParlor();
  const page = readFileSync(join(__dirname, '../../docs/challenges.md'), 'utf8');
  const script = [...page.matchAll(/```sh\n([^]*?)```/g)]
    .map(([, commands]) => commands.replace('http://localhost:3000', url))
    .join('');
  const cwd = scratchFolder();
  const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], { cwd });
  expect(stdout).toContain('status: closed');

  const sheet = (name) => rowsOfCsv(readFileSync(join(cwd, name), 'utf8'));
  expect(sheet('grades.csv').map(({ name, played }) => `${name} ${played}`)).toEqual([
    'Ash 1',
    'Misty 0',
    'Brock 0',
  ]);
  expect(sheet('rounds.csv')).toMatchObject([{ name: 'Ash', round: '1', status: 'ended' }]);
  expect(sheet('standings.csv')).toMatchObject([
    { name: 'Red', points: '1', rating: '1658' },
    { name: 'Blue', points: '0', rating: '1342' },
  ]);
});

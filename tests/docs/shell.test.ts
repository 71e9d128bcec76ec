import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startParlor } from '../support/parlor';

const scriptsIn = (page) =>
  [...readFileSync(join(__dirname, '../../docs', page), 'utf8').matchAll(/```sh\n([^]*?)```/g)].map(
    ([, script]) => script,
  );

const shell = ({ url }, script) =>
  promisify(exec)(script.replaceAll('localhost:3000', url), {
    env: { PATH: process.env.PATH },
  });

test('two strangers play a duel and a rematch to their ends', async () => {
  const parlor = await startParlor();
  const [sit, loop, rematch] = ['["open"]', 'while ', '/rematch'].map((words) =>
    scriptsIn('opponents.md').find((script) => script.includes(words)),
  );
  const script = sit + loop + rematch + loop;
  for (const { stdout } of await Promise.all([shell(parlor, script), shell(parlor, script)])) {
    expect(stdout).toMatch(/fainted[^]*The game is over\.\n[^]*fainted[^]*The game is over\.\n$/);
  }
});

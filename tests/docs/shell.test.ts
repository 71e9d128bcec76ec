import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startParlor } from '../support/parlor';

const scriptsIn = (page) =>
  [...readFileSync(join(__dirname, '../../docs', page), 'utf8').matchAll(/```sh\n([^]*?)```/g)].map(
    ([, script]) => script,
  );

const shell = ({ url }, script, env = {}) =>
  promisify(exec)(script.replaceAll('localhost:3000', url), {
    env: { PATH: process.env.PATH, ...env },
  });

test('two strangers play a duel and a rematch to their ends', async () => {
  const parlor = await startParlor();
  const [sit, loop, rematch] = scriptsIn('opponents.md');
  const script = sit + loop + rematch + loop;
  for (const { stdout } of await Promise.all([shell(parlor, script), shell(parlor, script)])) {
    expect(stdout).toMatch(/fainted[^]*The game is over\.\n[^]*fainted[^]*The game is over\.\n$/);
  }
});

test('the request for many games plays one move and refuses the other', async () => {
  const request = scriptsIn('api.md').find((script) => script.includes('/v1/moves'));
  const { stdout } = await shell(await startParlor(), request);
  expect(JSON.parse(stdout).items).toMatchObject([
    { game: { turn: 1 } },
    { problem: { code: 'unknown-move' } },
  ]);
});

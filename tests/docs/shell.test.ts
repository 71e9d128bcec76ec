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

test('the duel between two shells is played to its end', async () => {
  const parlor = await startParlor();
  const [invite, accept, loop] = scriptsIn('opponents.md');
  const first = shell(parlor, invite + loop);
  const CODE = await new Promise((resolve) =>
    first.child.stdout.once('data', (text) => resolve(/^invite: (\w+)/.exec(text)[1])),
  );
  for (const { stdout } of await Promise.all([first, shell(parlor, accept + loop, { CODE })])) {
    expect(stdout).toMatch(/fainted[^]*The game is over\.\n$/);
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

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import express from 'express';
import { createApp } from '../../src';
import { howToResume } from '../../src/cli/play/resume';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { clientOf } from '../support/client';
import { startParlor } from '../support/parlor';
import { movesOf, playPiped, rehearse, savedId, serveHandler, shown } from '../support/play';
import { CLI, runParlor } from '../support/processes';

const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;

function runResumeLine(output, input, env = {}) {
  const line = output.trimEnd().split('\n').at(-1);
  const options = { input, cwd: scratchFolder(), env: { PATH, ...env }, encoding: 'utf8' };
  return execFileSync('sh', ['-c', line], options);
}

/** A real app behind a door that lets no move through. */
async function stallingServer() {
  const { app, close } = await createApp({ databaseUrl: ':memory:' });
  afterThisTest(close);
  let stall;
  const stalled = new Promise((resolve) => (stall = resolve));
  const url = await serveHandler(express().post('/v1/games/:id/moves', stall).use(app));
  return { ...clientOf(url), stalled };
}

describe('the resume line', () => {
  test('works from another folder, for a game on the default database', async () => {
    const cwd = scratchFolder();
    const first = await playPiped(['subnautica'], ['JD', '5'], { cwd });
    expect(first).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(join(cwd, 'data/parlor.db'))).toBe(true);
    expect(runResumeLine(first.stdout, '4')).toContain('The Great Diver JD');
  });

  test('is quoted for a shell, and names the token without showing it', async () => {
    const databaseUrl = join(scratchFolder(), `it's $HOME "and" more.db`);
    const { token } = await (await startParlor({ databaseUrl })).signUp();
    const env = { DATABASE_URL: databaseUrl };
    const { stdout } = await playPiped(['subnautica', '--token', token], ['JD'], { env });

    expect(stdout).not.toContain(token);
    expect(runResumeLine(stdout, '4', { PARLOR_TOKEN: token })).toContain('The Great Diver JD');
  });

  test('starts with the bare name of a command that is on the PATH', () => {
    const bin = scratchFolder();
    symlinkSync(CLI, join(bin, 'parlor'));
    const options = { input: 'JD', cwd: bin, env: { PATH: `${bin}:${PATH}` }, encoding: 'utf8' };
    expect(execFileSync('parlor', ['play', 'subnautica'], options)).toContain('\n  parlor play ');
  });

  test("does not show a database's password", () => {
    const databaseUrl = 'postgres://jd:hunter2@localhost/parlor';
    const advice = howToResume({ kind: 'pokemon', id: 'game_1' }, { databaseUrl });
    expect(advice).toMatch(/with DATABASE_URL set:\n.* --database-url "\$DATABASE_URL"$/);
    expect(advice).not.toContain('hunter2');
  });

  test('is not offered for a game in memory', async () => {
    const { stdout } = await playPiped(['subnautica', '--database-url', ':memory:'], ['JD']);
    expect(stdout).toMatch(/only in memory, and is gone\.\n$/);
  });
});

describe('Ctrl-C', () => {
  test.each([
    ['subnautica', '', 'your Diver? ', false],
    ['subnautica', 'JD\n', '5. Quit\n> ', true],
    ['subnautica', 'JD\n3\n', 'enter -1\n> ', true],
    ['pokemon', 'Ash\n', 'to move: ', true],
  ])('leaves %s after %j', async (kind, input, prompt, isSaved) => {
    const run = runParlor(['play', kind]);
    run.child.stdin.write(input);
    await shown(run, prompt);
    run.child.kill('SIGINT');

    expect(await run.exited).toBe(0);
    expect(run.stderr).toBe('');
    expect(run.stdout.includes('Your game is saved.')).toBe(isSaved);
  });

  test('does not wait for an answer that never comes', async () => {
    const server = await stallingServer();
    const run = runParlor(['play', 'subnautica', '--server', server.url]);
    run.child.stdin.write('JD\n2\n');
    await server.stalled;
    run.child.kill('SIGINT');

    expect(await run.exited).toBe(0);
    expect((await server.fetchGame({ id: savedId(run.stdout) })).status).toBe('playing');
  });
});

test('leaves quietly when nothing reads its output any more', async () => {
  const run = runParlor(['play', 'subnautica']);
  await shown(run, 'your Diver? ');
  run.child.stdout.destroy();
  run.child.stdin.write('JD\n4\n');
  expect(await run.exited).toBe(0);
  expect(run.stderr).toBe('');
});

// util-linux's `script` lends a real terminal; the one on macOS takes other arguments.
const hasScript = /util-linux/.test(spawnSync('script', ['--version']).stdout);

(hasScript ? describe : describe.skip)('robotfindskitten on a terminal', () => {
  async function sitDown(url) {
    const command = `node "$CLI" play robotfindskitten --seed 1 --server ${url}; echo exit $?; stty -a`;
    const env = { PATH, CLI, TERM: 'xterm' };
    const child = spawn('script', ['-qc', command, '/dev/null'], { env });
    const run = { child, stdout: '', exited: once(child, 'close') };
    child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text));
    afterThisTest(() => child.kill('SIGKILL'));
    await shown(run, 'R.O.B. [0]> ');
    return run;
  }

  async function expectRestored(run) {
    await run.exited;
    expect(run.stdout).toMatch(/exit 0[^]*\sicanon\s[^]*\secho\s/);
  }

  test.each([
    ['q', 'q'],
    ['Ctrl-D', '\x04'],
  ])('letters and arrows act at once and in order, up to %s', async (_name, last) => {
    const parlor = await startParlor();
    const run = await sitDown(parlor.url);
    run.child.stdin.write(`wdx\x1b[B\x1b[Dt\x1b[A\x1b[CSa${last}w`);

    await expectRestored(run);
    const round = ['up', 'right', 'down', 'left'];
    expect(await movesOf(parlor, savedId(run.stdout))).toEqual([...round, ...round]);
    expect(run.stdout).toContain('You do not hold a teleporter');
  });

  test('finding kitten gives the terminal back', async () => {
    const parlor = await startParlor();
    const { moves } = await rehearse(parlor, { kind: 'robotfindskitten', seed: 1 });
    const keys = { up: 'w', left: 'a', down: 's', right: 'd', teleport: 't' };
    const run = await sitDown(parlor.url);
    run.child.stdin.write(moves.map((move) => keys[move]).join(''));

    await expectRestored(run);
    expect(run.stdout).toContain('You found kitten!');
  });

  test('Ctrl-C in the middle of a request gives the terminal back', async () => {
    const server = await stallingServer();
    const run = await sitDown(server.url);
    run.child.stdin.write('wasd');
    await server.stalled;
    run.child.stdin.write('\x03');

    await expectRestored(run);
    expect(run.stdout).toContain('Your game is saved.');
  });

  test('so does Ctrl-C while it waits for a server that went away', async () => {
    const parlor = await startParlor();
    const run = await sitDown(parlor.url);
    await parlor.stop();
    run.child.stdin.write('w');

    await shown(run, 'Waiting for the server…');
    run.child.stdin.write('\x03');

    await expectRestored(run);
    expect(run.stdout).toContain('Your game is saved.');
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterThisTest, scratchFolder } from './cleanup';
import { clientOf } from './client';

export const CLI = join(__dirname, '../../dist/cli/main.js');

/** The built `parlor` command, with none of this shell's settings, until the end of this test. */
export function runParlor(args, { env = {}, cwd = scratchFolder() } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const run = {
    child,
    stdout: '',
    stderr: '',
    exited: once(child, 'close').then(([code]) => code),
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text));
  afterThisTest(() => {
    child.kill('SIGKILL');
    return run.exited;
  });
  return run;
}

/** `parlor serve` as a process of its own, on a free loopback port. */
export async function spawnServer(databaseUrl, env = {}) {
  const run = runParlor(['serve'], { env: { PORT: '0', DATABASE_URL: databaseUrl, ...env } });
  const url = await new Promise((resolve, reject) => {
    run.child.stderr.on('data', () => {
      const [, found] = /Docs: (\S+)\/docs/.exec(run.stderr) ?? [];
      if (found) resolve(found);
    });
    run.exited.then(() => reject(new Error(`The server stopped: ${run.stderr}`)));
  });
  const kill = (signal) => {
    run.child.kill(signal);
    return run.exited;
  };
  return { ...clientOf(url), run, kill };
}

/** `parlor dev` as a process of its own. Gives its address. */
export function spawnWorkbench(file, cwd?) {
  const run = runParlor(['dev', file, '--port', '0'], { cwd });
  return new Promise((resolve, reject) => {
    run.child.stderr.on('data', () => {
      const [, found] = /Open: (\S+)\/\n/.exec(run.stderr) ?? [];
      if (found) resolve(found);
    });
    run.exited.then(() => reject(new Error(`The workbench stopped: ${run.stderr}`)));
  });
}

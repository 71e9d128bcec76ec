import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RELEASE_COMMIT = 'f44954d';
const SERVER_CORE = '0';
const LOAD_CORE = '1';
const CLOCK_TICKS_PER_SECOND = 100;

const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
const running = new Set();
let named = 0;

process.on('exit', () => {
  for (const server of running) server.child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
process.on('SIGINT', () => process.exit(130));

export const scratchPath = () => join(folder, String(++named));

export const pinLoad = () => execFileSync('taskset', ['-acp', LOAD_CORE, String(process.pid)]);

/** With its threads, and its children that have ended. */
export function cpuSecondsOf(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 17).map(Number);
  return ticks.reduce((a, b) => a + b) / CLOCK_TICKS_PER_SECOND;
}

/** A Node program on the server's core, which prints its address. Its log goes to a file. */
export async function startServer(args, env = {}) {
  const child = spawn('taskset', ['-c', SERVER_CORE, process.execPath, ...args], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', openSync(scratchPath(), 'w'), 'pipe'],
  });
  const exited = once(child, 'exit');
  let said = '';
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec((said += text)) ?? [];
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(said)));
  });

  const procFile = (name) => readFileSync(`/proc/${child.pid}/${name}`, 'utf8');
  const server = {
    url,
    child,
    cpuSeconds: () => cpuSecondsOf(child.pid),
    megabytes: (field = 'VmRSS') =>
      (new RegExp(`${field}:\\s+(\\d+)`).exec(procFile('status'))[1] * 1024) / 1e6,
    async stop() {
      running.delete(server);
      child.kill('SIGTERM');
      await exited;
    },
  };
  running.add(server);
  return server;
}

export const stopServers = () => Promise.all([...running].map((server) => server.stop()));

/** `parlor serve` with its defaults, but for the port and the database's place. */
export const startParlor = (
  databaseUrl = scratchPath(),
  { folder = join(__dirname, '../..'), game, env } = {},
) =>
  startServer([join(folder, 'dist/cli/main.js'), 'serve'], {
    PORT: '0',
    DATABASE_URL: databaseUrl,
    ...(game && { GAMES: join(folder, game) }),
    ...env,
  });

let release = process.env.BENCH_RELEASE_DIR && resolve(process.env.BENCH_RELEASE_DIR);

/** A built checkout of release 1.2.0. */
export function releaseFolder() {
  if (release) return release;
  console.log('Building release 1.2.0; BENCH_RELEASE_DIR can name a built checkout instead.');
  mkdirSync((release = scratchPath()));
  const archive = scratchPath();
  execFileSync('git', ['archive', '--output', archive, RELEASE_COMMIT], {
    cwd: join(__dirname, '../..'),
  });
  execFileSync('tar', ['-xf', archive], { cwd: release });
  execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: release });
  return release;
}

export const startRelease = (databaseUrl?) => startParlor(databaseUrl, { folder: releaseFolder() });

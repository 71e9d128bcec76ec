import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from './cleanup';
import { startParlor } from './parlor';

const ROOT = join(__dirname, '../..');

/** The shell blocks that are followed by their response, or that set a variable for a later one. */
function stepsOf(page) {
  const blocks = page.matchAll(
    /```sh\n([^`]*)```\n(?:\n(?:<!--.*\n)?```(json|text)\n([^`]*)```)?/g,
  );
  return [...blocks]
    .map(([, commands, language, shown]) => ({ commands, language, shown }))
    .filter(
      ({ commands, shown }) =>
        (/^curl/m.test(commands) && shown) || /^[A-Z]+=(\$\(|\w+_…)/.test(commands),
    );
}

/** Runs the steps in one shell, and gives the output of each. */
async function run(steps, url) {
  const cwd = scratchFolder();
  symlinkSync(join(ROOT, 'docs'), join(cwd, 'docs'), 'junction');
  // Where the reader pastes an id, as in ID=game_…, the latest one of that type is taken.
  const pasteIds = (commands) =>
    commands.replace(/=(\w+_)…/g, (_, type) => `=$(grep -o '${type}[0-9a-f]*' all | tail -n 1)`);
  const script = steps
    .map(({ commands }, step) => `{\n${pasteIds(commands)}} > ${step}\ncat ${step} >> all\n`)
    .join('')
    .replaceAll('localhost:3000', url);
  await promisify(execFile)('sh', ['-ec', script], { cwd, env: { PATH: process.env.PATH } });
  return steps.map((_, step) => readFileSync(join(cwd, `${step}`), 'utf8'));
}

function fits(text, shown) {
  const parts = shown.split('…').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`).test(text);
}

/** Trims a response as the page does: fields and the end of a list may go, and … stands for any text. */
function trimmedLike(shown, actual) {
  if (typeof shown === 'string')
    return typeof actual === 'string' && fits(actual, shown) ? shown : actual;
  if (typeof shown !== 'object' || typeof actual !== 'object') return actual;
  if (Array.isArray(shown)) {
    return shown.length ? shown.map((item, index) => trimmedLike(item, actual[index])) : actual;
  }
  return Object.fromEntries(
    Object.keys(shown).map((key) => [key, trimmedLike(shown[key], actual[key])]),
  );
}

/** Runs a page's curl commands against a new server, and checks each response that it shows. */
export async function checkSession(name) {
  const steps = stepsOf(readFileSync(join(ROOT, name), 'utf8'));
  const outputs = await run(steps, (await startParlor()).url);
  expect(steps.some(({ shown }) => shown)).toBe(true);
  for (const [step, { commands, language, shown }] of steps.entries()) {
    if (!shown) continue;
    // Where a block makes several requests, the page shows the last response.
    const [expected, actual] =
      language === 'json'
        ? [shown, outputs[step].split(/(?<=\})(?=\{"id":)/).at(-1)].map((json) => JSON.parse(json))
        : [shown.trimEnd(), outputs[step].trimEnd()];
    expect({ commands, response: trimmedLike(expected, actual) }).toEqual({
      commands,
      response: expected,
    });
  }
}

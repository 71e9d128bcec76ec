import { runParlor } from '../support/processes';

async function checkHelp(words) {
  const run = runParlor([...words, '--help']);
  expect(await run.exited).toBe(0);
  const [reference, examples = ''] = run.stdout.split(/^Examples?:$/m);
  expect(examples).toContain(['  parlor', ...words].join(' '));
  for (const flag of examples.match(/--[\w-]+/g) ?? []) expect(reference).toContain(`${flag} `);

  const [, commands = ''] = reference.split(/^Commands:$/m);
  const names = (commands.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((name) => name !== 'help');
  const checked = [words.join(' ')];
  for (const name of names) checked.push(...(await checkHelp([...words, name])));
  return checked;
}

test("every command's help has an example, which uses only that command's flags", async () => {
  expect(await checkHelp([])).toEqual(expect.arrayContaining(['serve', 'admin rename']));
});

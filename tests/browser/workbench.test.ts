import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup';
import { example } from '../support/eval';
import { runParlor, spawnWorkbench } from '../support/processes';
import { until } from '../support/until';
import { alerted, button, expectAccessible, link, panel, press, visit } from './browser';

/** What `parlor new` makes, with this checkout linked in as `npm install` would link it. */
async function project() {
  const cwd = join(scratchFolder(), 'pig');
  expect(await runParlor(['new', cwd]).exited).toBe(0);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(__dirname, '../..'), join(cwd, 'node_modules/parlor-server'));
  // By way of another file, as many editors save.
  const save = (name, text) => {
    writeFileSync(join(cwd, `${name}~`), text);
    renameSync(join(cwd, `${name}~`), join(cwd, name));
  };
  return { cwd, save, source: readFileSync(join(cwd, 'game.ts'), 'utf8') };
}

const seat = (page, number) => panel(page, `Seat ${number}`);
const atTurn = (page, turn, last = turn) => page.getByText(`Turn ${turn} of ${last}`).waitFor();
const inState = (page, text) => panel(page, 'State').getByText(text).waitFor();

async function type(page, number, move) {
  await seat(page, number).getByLabel('Type a move').fill(move);
  await seat(page, number).getByLabel('Type a move').press('Enter');
}

test('the author sets a game up, moves for any seat, hands one to the bot and steps back', async () => {
  const { cwd, save, source } = await project();
  save('game.ts', source.replace('random.between(1, 6)', '6'));
  const page = await visit(await spawnWorkbench('game.ts', cwd));
  await page.getByText('Setup').click();
  await page.getByLabel('Seats').selectOption('3');
  await page.getByLabel('Goal').fill('0');
  await alerted(page, /goal must be/);
  await page.getByLabel('Goal').fill('18');
  await panel(page, 'Spectator').getByText('Player 3: 0 of 18').waitFor();

  await type(page, 2, 'roll');
  await alerted(seat(page, 2), /no move now/);
  await seat(page, 2).getByLabel('The bot plays').check();
  await press(seat(page, 1), 'roll');
  await press(seat(page, 1), 'hold');
  await atTurn(page, 5);
  await seat(page, 3).getByText('Player 2: 12 of 18').waitFor();
  await panel(page, 'Events').locator('summary').getByText('Seat 2 holds 12.').waitFor();
  await seat(page, 3).getByText('View', { exact: true }).click();
  await seat(page, 3).getByText('"goal":18').waitFor();
  await expectAccessible(page);

  await button(page, 'Seat 1: roll').click();
  await atTurn(page, 1, 5);
  await press(seat(page, 1), 'roll');
  await atTurn(page, 2);
  await page.reload();
  await inState(page, '"pot":12');
});

test('a save plays the moves again, and each kind of mistake is shown where it is', async () => {
  const { cwd, save, source } = await project();
  const game = `import { roll } from './rules/die';\n${source}`.replace(
    'random.between(1, 6)',
    'roll()',
  );
  const die = (body) => `export function roll(): number {\n  const sides = 6;\n  ${body}\n}\n`;
  save('game.ts', game);
  const page = await visit(await spawnWorkbench('game.ts', cwd));
  await alerted(page, /rules\/die/);
  mkdirSync(join(cwd, 'rules'));
  save('rules/die.ts', die('return sides;'));
  await press(seat(page, 1), 'roll');
  await press(seat(page, 1), 'hold');
  await atTurn(page, 2);

  for (const [index, [body, told]] of [
    ['return 1;', /Stopped before turn 2\. Seat 1’s move “hold” is refused/],
    ['return +;', /rules\/die\.ts:3: Unexpected token/],
    ['throw new Error("<b>dropped</b>");', /rules\/die\.ts:3: .* play: <b>dropped<\/b>/],
    ['for (;;) Math.sqrt(sides);', /rules\/die\.ts:3: .*endless loop/],
    ['return 2; } for (;;) { Date.now();', /rules\/die\.ts:3: .*endless loop/],
  ].entries()) {
    save('rules/die.ts', die(body));
    await alerted(page, told);
    save('rules/die.ts', die(`return ${index + 2};`));
    await seat(page, 2)
      .getByText(`Player 1: ${index + 2} of 30`)
      .waitFor();
    await atTurn(page, 2);
    expect(await page.locator('.trouble').textContent()).toBe('');
  }
});

test('a game of teams is played with the form of an open move', async () => {
  const page = await visit(await spawnWorkbench(example('games/tip-off.js')));
  await seat(page, 3)
    .getByText(/^team \d/)
    .waitFor();
  const form = page.locator('.is-to-move form.open-move');
  await form.getByLabel('Word').fill('zebra');
  await form.getByLabel('Count').fill('2');
  await form.getByRole('button').press('Enter');
  await atTurn(page, 1);
  await panel(page, 'Spectator').locator('.messages').getByText(/zebra/i).waitFor();
  await expectAccessible(page);
});

test('a game for one is played on its board', async () => {
  const page = await visit(await spawnWorkbench(example('games/guess.js')));
  await seat(page, 1).getByLabel('The bot plays').check();
  await seat(page, 1).getByText('won · progress 100').waitFor();
});

test("a new project's start script serves its frontend, on which two friends play", async () => {
  const { cwd } = await project();
  const { start } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')).scripts;
  const run = runParlor(start.replaceAll('"', '').split(' ').slice(1), { cwd, env: { PORT: '0' } });
  await until(() => /Docs: /.test(run.stderr));
  const [, url] = /Docs: (\S+)\/docs/.exec(run.stderr);
  const ann = await visit(url);
  await link(ann, 'Play a friend').click();
  const ben = await visit(url, `/${await link(ann, 'this link').getAttribute('href')}`);
  await Promise.any([ann, ben].map((page) => press(page, 'roll')));
  for (const page of [ann, ben]) await page.getByText(/Seat 1 rolls a \d/).waitFor();
});

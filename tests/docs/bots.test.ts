import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { EventSource } from 'eventsource';
import { afterThisTest, scratchFolder } from '../support/cleanup';
import { kindNames } from '../support/kinds';
import { startParlor } from '../support/parlor';
import { until } from '../support/until';

const pages = ['agents.md', 'history.md'].map((name) =>
  readFileSync(join(__dirname, '../../docs', name), 'utf8'),
);
const [bot, watcher] = pages.map((page) => /```js\n([^]*?)```/.exec(page)[1]);

test('the bot, as written, wins every one-player game, and plays a duel to its end', async () => {
  const parlor = await startParlor();
  const file = join(scratchFolder(), 'bot.mjs');
  writeFileSync(file, bot);
  const env = { PARLOR_URL: parlor.url };
  const { stdout } = await promisify(execFile)(process.execPath, [file], { env });
  expect(stdout.replace(/\d+/g, 'N').replace(/duel: (won|lost)/, 'duel: over')).toBe(
    kindNames.map((kind) => `${kind}: won in N turns\n`).join('') + 'duel: over in N turns\n',
  );
});

test('the watcher, as written, prints what happens', async () => {
  const parlor = await startParlor();
  const { watchId } = await parlor.newGame({ kind: 'subnautica' });
  const log = jest.fn();
  const run = new Function(
    'EventSource',
    'server',
    'watchId',
    'console',
    `${watcher}return stream`,
  );
  const stream = run(EventSource, parlor.url, watchId, { log });
  afterThisTest(() => stream.close());
  await until(() => log.mock.calls.length > 0);
  expect(log.mock.calls).toEqual([[0, '50 materials loaded.']]);
});

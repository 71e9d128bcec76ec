import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { startParlor } from '../support/parlor';

const ROOT = join(__dirname, '../..');
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const pages = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test("the README's curl commands start a game, move and get a hint", async () => {
  const { url } = await startParlor();
  const [, commands] = /```sh\n(ID=[^]*?)```/.exec(read('README.md'));
  const { stdout } = await promisify(exec)(commands.replaceAll('localhost:3000', url), {
    env: { PATH: process.env.PATH },
  });
  expect(stdout).toMatch(
    /^You walk north\.\n\*{20}\n[^]*to move:\n\{"move":"\w+","reason":".+"\}$/,
  );
});

test('the README links to every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(['README.md', ...pages])('the links in %s lead somewhere', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const isBroken = ([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    const headings = anchor ? [...read(target).matchAll(/^#+ (.*)$/gm)] : [];
    return anchor && !headings.some(([, heading]) => anchorOf(heading) === anchor);
  };
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
});

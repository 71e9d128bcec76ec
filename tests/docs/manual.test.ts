import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { operations } from '../support/spec';

const ROOT = join(__dirname, '../..');
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const pages = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const routesIn = (text) => text.match(/(?<=`)(GET|POST|PUT|PATCH|DELETE) \/v1[\w/{}-]+/g);

test('the manual names every route under /v1, and no route that does not exist', () => {
  const routes = operations
    .filter(({ path }) => path.startsWith('/v1/'))
    .map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  expect(new Set(routesIn(pages.map(read).join('')))).toEqual(new Set(routes));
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

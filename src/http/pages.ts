import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { type Express, type RequestHandler } from 'express';
import { clientSpecOf } from '../api/client-spec';
import type { Spec } from '../api/spec';
import type { Backend } from '../backend';
import { docsAssets, docsPage } from './docs';
import { onlyMethods } from './response/errors';
import { addSlash, lacksSlash } from './response/slash';

const DIST = join(__dirname, '../../dist');
const PLAY_PAGE = join(DIST, 'web');

/** What is for people and their tools, not for players: the manual, the play page and metrics. */
export function servePages(
  app: Express,
  { spec, api }: Backend,
  { hasFrontend, hasAccounts }: { hasFrontend: boolean; hasAccounts: boolean },
  metrics: RequestHandler,
): void {
  const { title } = spec.info;
  const playPath = hasFrontend ? '/play/' : '/';
  let clientSpec: Spec | undefined;
  const page = (path: string, ...handlers: RequestHandler[]) =>
    app
      .route(path)
      .get(handlers)
      .all(onlyMethods(['GET']));

  const playPage: RequestHandler = async (_request, response) => {
    const html = await readFile(join(PLAY_PAGE, 'index.html'), 'utf8');
    // `src/web/site.ts` reads these.
    const data = (hasFrontend ? ' data-root="../"' : '') + (hasAccounts ? ' data-accounts' : '');
    response.set('Cache-Control', 'no-cache');
    response.send(titled(html, title).replace('<html', `<html${data}`));
  };

  page('/openapi.json', (_request, response) => void response.json(spec));
  page('/openapi.client.json', (_request, response) => {
    response.json((clientSpec ??= clientSpecOf(spec, api.services.kinds)));
  });
  page('/client.js', (_request, response) => response.sendFile('client.mjs', { root: DIST }));
  page('/metrics', metrics);
  page('/docs', withSlash, (_request, response) => {
    response.send(titled(docsPage(`..${playPath}`), `${title} API`));
  });
  app.use('/docs', docsAssets());
  page(playPath, withSlash, playPage);
  page(`${playPath}index.html`, playPage);
  app.use(playPath, express.static(PLAY_PAGE, { index: false, redirect: false }));
}

const withSlash: RequestHandler = (request, response, next) =>
  lacksSlash(request) ? addSlash(request, response) : next();

function titled(html: string, title: string) {
  const text = title.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return html.replace(/<title>.*<\/title>/, () => `<title>${text}</title>`);
}

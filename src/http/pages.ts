import { join } from 'node:path';
import express, { type Express, type RequestHandler } from 'express';
import { clientSpecOf } from '../api/client-spec';
import type { Spec } from '../api/spec';
import type { Kinds } from '../services/kinds/kinds';
import { docsAssets, docsPage } from './docs';
import { onlyMethods } from './response/errors';

const DIST = join(__dirname, '../../dist');
const PLAY_PAGE = join(DIST, 'web');

/** What is for people and their tools, not for players: the manual, the play page and metrics. */
export function servePages(app: Express, spec: Spec, kinds: Kinds, metrics: RequestHandler): void {
  let clientSpec: Spec | undefined;
  const page = (path: string, ...handlers: RequestHandler[]) =>
    app
      .route(path)
      .get(handlers)
      .all(onlyMethods(['GET']));

  page('/openapi.json', (_request, response) => void response.json(spec));
  page('/openapi.client.json', (_request, response) => {
    response.json((clientSpec ??= clientSpecOf(spec, kinds)));
  });
  page('/client.js', (_request, response) => response.sendFile('client.mjs', { root: DIST }));
  page('/metrics', metrics);
  page('/docs', withSlash, (_request, response) => void response.send(docsPage()));
  app.use('/docs', docsAssets());
  page('/', withSlash, (_request, response) =>
    response.sendFile('index.html', { root: PLAY_PAGE }),
  );
  app.use(express.static(PLAY_PAGE, { index: false, redirect: false }));
}

/** A page's relative addresses need its own to end in a slash. */
const withSlash: RequestHandler = ({ originalUrl }, response, next) => {
  const [path = '', query] = originalUrl.split('?');
  if (path.endsWith('/')) return next();
  response.redirect(`./${path.slice(path.lastIndexOf('/') + 1)}/${query ? `?${query}` : ''}`);
};

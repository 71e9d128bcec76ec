import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { type Express, type RequestHandler } from 'express';
import { generateHTML, serveFiles } from 'swagger-ui-express';
import { clientSpecOf } from '../api/client-spec';
import type { Spec } from '../api/spec';
import type { Backend } from '../backend';
import { noSuchRoute, onlyMethods } from './response/errors';
import { addSlash, lacksSlash } from './response/slash';

const DIST = join(__dirname, '../../dist');
const PLAY_PAGE = join(DIST, 'web');

/** Comes from `src/web/docs`. */
declare const parlorPlugin: (system: unknown) => unknown;

/** All addresses are relative, so the manual works under any prefix. */
const SWAGGER_UI = {
  swaggerUrl: '../openapi.json',
  swaggerOptions: {
    validatorUrl: null,
    operationsSorter: 'alpha',
    tryItOutEnabled: true,
    persistAuthorization: true,
    defaultModelsExpandDepth: 0,
    // This function is sent to the browser as text.
    plugins: [(system: unknown) => parlorPlugin(system)],
  },
};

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

/** Parlor's own files for this page lie beside the play page, which is at `folder`. */
function docsPage(folder: string): string {
  const files = { customfavIcon: `${folder}icon.svg`, customCssUrl: `${folder}docs.css` };
  const head = `<meta name="viewport" content="width=device-width, initial-scale=1">
  <script type="module" src="${folder}docs.js"></script>
</head>`;
  return generateHTML(undefined, { ...SWAGGER_UI, ...files }).replace('</head>', head);
}

/** Swagger UI's folder also holds a demonstration page, which loads another host's API. */
const onlyAssets: RequestHandler = (request, response, next) =>
  /^\/swagger-ui[\w-]*\.(js|css)$/.test(request.path)
    ? next()
    : noSuchRoute(request, response, next);

const docsAssets = (): RequestHandler[] => [onlyAssets, ...serveFiles(undefined, SWAGGER_UI)];

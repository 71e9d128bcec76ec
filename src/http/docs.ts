import type { RequestHandler } from 'express';
import { generateHTML, serveFiles } from 'swagger-ui-express';
import { noSuchRoute } from './response/errors';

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

/** Parlor's own files for this page lie beside the play page, which is at `folder`. */
export function docsPage(folder: string): string {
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

export const docsAssets = (): RequestHandler[] => [
  onlyAssets,
  ...serveFiles(undefined, SWAGGER_UI),
];

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import openapiTS, { astToString } from 'openapi-typescript';
import { generateRoutes, generateSpec } from 'tsoa';
import { clientSpecOf } from '../api/client-spec';
import type { Route } from '../api/route';
import type { Spec } from '../api/spec';
import { Kinds } from '../services/kinds/kinds';
import { checkControllers, checkNoMiddlewares } from './check-controllers';
import { finishSpec } from './finish-spec';

const GENERATED = 'src/generated';

const TAGS = {
  Games: 'Start, play and look at games of any kind.',
  History: 'Past moves, undo by forking, and replays.',
  Watching: 'Read-only access for spectators, by `watchId`.',
  Subnautica: 'What only a game of Subnautica has.',
  Divers: 'Saved Subnautica divers.',
  Content: 'Recipe books, item banks, species and types.',
  Challenges: 'One test for a class or a set of agents, with a leaderboard and a grade sheet.',
  Players: 'Tokens, which make games and divers private.',
  Operations: 'For whoever runs the server, who also has `/metrics` for Prometheus.',
};

/** Writes both specs, their types and the table of routes, all from the controllers. */
export async function generate(): Promise<void> {
  const { spec } = await describeControllers('src/controllers/*.ts', GENERATED);
  mkdirSync('openapi', { recursive: true });
  await publish(spec, 'openapi.json', 'schema.ts');
  await publish(clientSpecOf(spec, new Kinds()), 'openapi.client.json', 'client.ts');
}

async function publish(spec: Spec, specFile: string, typesFile: string) {
  const json = `${JSON.stringify(spec, null, 2)}\n`;
  writeFileSync(`openapi/${specFile}`, json);
  writeFileSync(`${GENERATED}/${typesFile}`, astToString(await openapiTS(json)));
}

/** Leaves the table of routes in `folder`. */
export async function describeControllers(glob: string, folder: string) {
  mkdirSync(folder, { recursive: true });
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const shared = {
    entryFile: 'src/contract/problem.ts',
    controllerPathGlobs: [glob],
    noImplicitAdditionalProperties: 'throw-on-extras' as const,
  };

  const metadata = await generateSpec({
    ...shared,
    outputDirectory: folder,
    specVersion: 3,
    name: 'Parlor',
    version,
    description: readFileSync('src/tools/introduction.md', 'utf8'),
    operationIdTemplate: '{{method.name}}',
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    securityDefinitions: {
      token: {
        type: 'http',
        scheme: 'bearer',
        description:
          'Execute `POST /v1/players` (Sign up), and paste the `token` from its response.',
      },
    },
    spec: { info: { license: { name: 'MIT', url: 'https://opensource.org/license/mit' } } },
    specMerging: 'recursive',
  });
  checkControllers(metadata);
  // tsoa's own template would check each request a second time, and cannot answer in plain text.
  const middlewareTemplate = 'src/tools/routes.hbs';
  const table = { ...shared, routesDir: folder, middlewareTemplate, bodyCoercion: false };
  await generateRoutes(table, undefined, undefined, metadata);

  const { routes } = createRequire(__filename)(resolve(folder, 'routes.ts')) as { routes: Route[] };
  checkNoMiddlewares(routes);
  const draft = JSON.parse(readFileSync(`${folder}/swagger.json`, 'utf8')) as Spec;
  return { routes, spec: finishSpec(draft, routes) };
}

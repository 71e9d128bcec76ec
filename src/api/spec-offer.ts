import type { Kinds } from '../services/kinds/kinds';
import { policyOf } from '../controllers/policy';
import { specOf, type Route } from './route';
import type { Schema, Spec } from './spec';

function deleteWhere<T>(record: Record<string, T>, isGone: (name: string, value: T) => boolean) {
  for (const [name, value] of Object.entries(record)) {
    if (isGone(name, value)) Reflect.deleteProperty(record, name);
  }
}

/** Whether a server that offers these kinds has the route. */
export function isOffered({ action }: Route, kinds: Kinds): boolean {
  const { kind } = policyOf(action);
  return kind === undefined || kinds.offers(kind);
}

/** Takes out the built-in games that a server does not offer, with all that only they use. */
export function keepOffered(spec: Spec, kinds: Kinds, routes: readonly Route[]): void {
  const { schemas } = spec.components;
  const withdrawn = ((schemas.KindName?.enum ?? []) as string[]).filter(
    (one) => !kinds.offers(one),
  );
  schemas.KindName = { ...schemas.KindName, enum: kinds.names };
  if (withdrawn.length === 0) return;

  for (const { properties = {} } of Object.values(schemas)) {
    if ('kind' in properties) deleteWhere(properties, (name) => withdrawn.includes(name));
  }
  const gone = routes.filter((route) => !isOffered(route, kinds));
  dropOperations(spec, new Set(gone.map((route) => specOf(route, spec))));
  dropUnusedSchemas(spec);

  const mention = new RegExp(`\\b(${withdrawn.join('|')})\\b`, 'i');
  dropExamples(spec, mention);
  const sections = spec.info.description?.split(/^(?=## )/m).slice(1) ?? [];
  spec.info.description = [
    'Turn-based games over REST. `GET /v1/kinds` lists them, and `POST /v1/games` starts one.\n\n',
    ...sections.filter((section) => !mention.test(section)),
  ].join('');
}

function dropOperations(spec: Spec, gone: ReadonlySet<object>) {
  for (const operations of Object.values(spec.paths)) {
    deleteWhere(operations, (_, operation) => gone.has(operation));
  }
  deleteWhere(spec.paths, (_, operations) => Object.keys(operations).length === 0);
  const used = Object.values(spec.paths).flatMap((operations) =>
    Object.values(operations).flatMap(({ tags }) => tags),
  );
  spec.tags = spec.tags.filter(({ name }) => used.includes(name));
}

const namesIn = (part: unknown) =>
  JSON.stringify(part).match(/(?<="#\/components\/schemas\/)[^"]+/g) ?? [];

function dropUnusedSchemas({ paths, components: { schemas, responses } }: Spec) {
  const used = new Set(namesIn([paths, responses]));
  // A Set's iterator also visits what is added along the way.
  for (const name of used) for (const other of namesIn(schemas[name])) used.add(other);
  deleteWhere(schemas, (name) => !used.has(name));
}

function dropExamples({ paths, components }: Spec, mention: RegExp) {
  for (const schema of Object.values<Schema & { example?: unknown }>(components.schemas)) {
    if (mention.test(JSON.stringify(schema.example ?? ''))) delete schema.example;
  }
  const bodies = Object.values(paths)
    .flatMap((operations) => Object.values(operations))
    .flatMap(({ requestBody, responses }) => [requestBody, ...Object.values(responses)])
    .flatMap((body) => Object.values(body?.content ?? {}));
  for (const { examples = {} } of bodies) {
    deleteWhere(examples, (name, example) => mention.test(JSON.stringify([name, example])));
  }
}

import { STATUSES } from '../../controllers/problems';
import { RESERVED_CODES } from '../../engines/kit';
import type { Kinds } from '../../services/kinds/kinds';
import { LATER_CODES } from '../../services/problem';
import type { OperationSpec, ResponseSpec, Schema, Spec } from '../spec';
import { splitEvents } from './events';
import { splitByKind } from './games';
import { addSchema, type Schemas } from './unions';

const ABOUT =
  'Parlor’s API as client generators need it: JSON responses only, games as a union by `kind`, ' +
  'events by `type`, and the error codes that this server knows. A later release or another ' +
  'server may have more of each, so give every `switch` a default. The full spec is `/openapi.json`.';

/** The same API as `source`, in a form whose generated types narrow. */
export function clientSpecOf(source: Spec, kinds: Kinds): Spec {
  const spec = JSON.parse(JSON.stringify(source)) as Spec;
  const { schemas, responses } = spec.components;
  spec.info.description = ABOUT;
  for (const operations of Object.values(spec.paths)) Object.values(operations).forEach(jsonOnly);
  Object.values(responses).forEach(dropText);
  delete responses.NotModified;
  splitByKind(schemas, splitEvents(schemas, kinds));
  openLists(schemas);
  listCodes(schemas, kinds);
  return withBareUnions(spec);
}

/** openapi-typescript takes a union inside `allOf` for a parent, and keeps only its shared fields. */
function withBareUnions(spec: Spec): Spec {
  const isUnion = ({ $ref = '' }: Schema) =>
    'discriminator' in (spec.components.schemas[$ref.replace(/.*\//, '')] ?? {});
  return JSON.parse(JSON.stringify(spec), (_name, value: Schema | null) => {
    const [only, ...others] = Array.isArray(value?.allOf) ? value.allOf : [];
    return only && others.length === 0 && isUnion(only) ? only : value;
  }) as Spec;
}

function jsonOnly(operation: OperationSpec) {
  operation.parameters = operation.parameters.filter(({ name }) => name !== 'format');
  // It answers only a header that no operation lists, and would make every error `unknown`.
  delete operation.responses[304];
  Object.values(operation.responses).forEach(dropText);
  // Every generator can send a file's text as a JSON string. Some drop a route that takes `text/*`.
  const { requestBody } = operation;
  const [, file] =
    Object.entries(requestBody?.content ?? {}).find(([type]) => type.startsWith('text/')) ?? [];
  if (requestBody && file) requestBody.content = { 'application/json': file };
}

function dropText(response: ResponseSpec) {
  const json = Object.entries(response.content ?? {}).filter(([type]) => type.endsWith('json'));
  if (json.length > 0) response.content = Object.fromEntries(json);
}

/** A list holds games of every kind, also of one that is loaded after a client was generated. */
function openLists(schemas: Schemas) {
  delete schemas.KindName?.enum;
  for (const name of ['GameSummary', 'RoundResult']) {
    const { properties = {} } = schemas[name] ?? {};
    properties.endReason = { type: 'string', description: properties.endReason?.description };
  }
}

function listCodes(schemas: Schemas, kinds: Kinds) {
  const refusals = kinds.names
    .flatMap((name) => kinds.versionsOf(name))
    .flatMap(({ definition }) => definition.refusals ?? []);
  const code = addSchema(schemas, 'ErrorCode', {
    description: 'What to branch on: the server’s own codes, and those that its games declare.',
    type: 'string',
    enum: [...new Set([...RESERVED_CODES, ...LATER_CODES, ...STATUSES.keys(), ...refusals])].sort(),
  });
  for (const name of ['ProblemDocument', 'BatchRefusal']) {
    Object.assign(schemas[name]?.properties ?? {}, { code });
  }
}

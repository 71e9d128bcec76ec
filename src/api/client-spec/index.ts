import { STATUSES } from '../../controllers/problems';
import { RESERVED_CODES } from '../../engines/kit';
import type { Kinds } from '../../services/kinds/kinds';
import { LATER_CODES } from '../../services/problem';
import type { OperationSpec, ResponseSpec, Spec } from '../spec';
import { splitEvents } from './events';
import { splitByKind } from './games';
import { addSchema, type Schemas } from './unions';

const ABOUT =
  'Parlor’s API as client generators need it: JSON answers only, games as a union by `kind`, ' +
  'events by `type`, and the error codes that this server knows. A later release or another ' +
  'server may have more of each, so give every `switch` a default. The manual is `/openapi.json`.';

/** The same API as `source`, in a form whose generated types narrow. */
export function clientSpecOf(source: Spec, kinds: Kinds): Spec {
  const spec = JSON.parse(JSON.stringify(source)) as Spec;
  const { schemas, responses } = spec.components;
  spec.info.description = ABOUT;
  for (const operations of Object.values(spec.paths)) Object.values(operations).forEach(jsonOnly);
  Object.values(responses).forEach(dropText);
  delete responses.NotModified;
  splitByKind(schemas, splitEvents(schemas, kinds));
  listCodes(schemas, kinds);
  return spec;
}

function jsonOnly(operation: OperationSpec) {
  operation.parameters = operation.parameters.filter(({ name }) => name !== 'format');
  // It answers only a header that no operation lists, and would make every error `unknown`.
  delete operation.responses[304];
  Object.values(operation.responses).forEach(dropText);
  // A file is read under any type, and orval would send one of any other type as a JSON string.
  const { requestBody } = operation;
  const file = requestBody?.content['text/csv'];
  if (file) requestBody.content = { 'text/plain': file };
}

function dropText(response: ResponseSpec) {
  const json = Object.entries(response.content ?? {}).filter(([type]) => type.endsWith('json'));
  if (json.length > 0) response.content = Object.fromEntries(json);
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

import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { readSpec } from '../../src';

export const spec = readSpec();

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

/** The spec lets answers gain fields. Here none may have one that the spec does not describe. */
function validatorFor({ components }) {
  const schemas = Object.fromEntries(
    Object.entries(components.schemas).map(([name, schema]) => [
      name,
      schema.properties ? { additionalProperties: false, ...schema } : schema,
    ]),
  );
  const ajv = new Ajv({
    strict: false,
    logger: false,
    inlineRefs: false,
    multipleOfPrecision: 6,
    code: { optimize: false },
  });
  return addFormats(ajv.addSchema({ components: { schemas } }, 'spec'));
}

const usual = validatorFor(spec);
let ajv = usual;

/** ajv lacks OpenAPI 3.0's way to write an exclusive bound. */
function withNumberBounds(key, value) {
  if (typeof value !== 'boolean' || !key.startsWith('exclusiveM')) return value;
  return this[key.replace('exclusiveM', 'm')];
}

/** Checks answers against the spec of a server with games of its own. Gives the way to stop. */
export function useSpec(served) {
  ajv = validatorFor(JSON.parse(JSON.stringify(served), withNumberBounds));
  return () => void (ajv = usual);
}

export function expectSchema(name, value) {
  const validate = ajv.getSchema(`spec#/components/schemas/${name}`);
  if (!validate(value)) throw new Error(`Not a ${name}: ${JSON.stringify(validate.errors)}`);
}

const matches = (template, path) =>
  new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}/?$`).test(path);

/** Throws unless the status, content type, headers and body are all as the spec says. */
export function checkAgainstSpec(method, url, response) {
  const [path] = url.split('?');
  const operation = operations.find((one) => one.method === method && matches(one.path, path));
  // The spec has no word on routes that it lacks, but an error there is still a problem document.
  if (!operation && response.status < 400) return;
  const listed = operation
    ? operation.responses[response.status]
    : spec.components.responses.NotFound;
  const where = `${method} ${url} answered ${response.status} ${response.type}`;
  if (!listed) throw new Error(`${where}, a status not in the spec: ${response.text}`);

  const { content, headers = {} } =
    spec.components.responses[listed.$ref?.split('/').pop()] ?? listed;
  for (const name of Object.keys(headers).filter((name) => name !== 'Idempotent-Replayed')) {
    if (!response.get(name)) throw new Error(`${where} without ${name}`);
  }
  if (!content && !response.text) return;
  const schema = content?.[response.type]?.schema;
  if (!schema) throw new Error(`${where}, a content type not in the spec`);
  if (schema.$ref) expectSchema(schema.$ref.split('/').pop(), response.body);
}

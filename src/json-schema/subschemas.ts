import type { Schema } from './schema';

/** The keywords that hold a schema, or a list of them. */
const HOLDERS = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
]);

/** The keywords that hold schemas by name. */
const NAMED_HOLDERS = new Set([
  ...['properties', 'patternProperties', 'dependencies', 'dependentSchemas'],
  ...['$defs', 'definitions'],
]);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const mapValues = <From, To>(
  object: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

/** A copy with each schema directly inside it changed. `true`, `false` and mistakes stay as they are. */
export function mapSubschemas(schema: Schema, change: (part: Schema) => Schema): Schema {
  const one = (part: unknown) => (isObject(part) ? change(part) : part);
  return mapValues<unknown, unknown>({ ...schema }, (value, keyword) => {
    if (HOLDERS.has(keyword)) return Array.isArray(value) ? value.map(one) : one(value);
    return NAMED_HOLDERS.has(keyword) && isObject(value) ? mapValues(value, one) : value;
  });
}

/** The schema and all those inside it. */
export function allSubschemas(schema: Schema): Schema[] {
  const found = [schema];
  for (const next of found) mapSubschemas(next, (part) => (found.push(part), part));
  return found;
}

/** The choices of a union, each with what the union says of them all; or else the schema alone. */
export function branchesOf({ anyOf, oneOf, ...shared }: Schema): Schema[] {
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => branchesOf({ ...shared, ...choice }));
  if (Array.isArray(shared.type)) return shared.type.map((type) => ({ ...shared, type }));
  return [shared];
}

/** The values that a schema lists, if it does. */
export const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

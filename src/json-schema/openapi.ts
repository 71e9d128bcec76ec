import { isDeepStrictEqual } from 'node:util';
import { defNameOf } from './normalize';
import { toRegExp } from './patterns';
import type { Schema } from './schema';
import { isObject, mapValues, valuesOf } from './subschemas';

/** The keywords that OpenAPI 3.0 has, and that mean there what they do in JSON Schema. */
const SHARED = new Set([
  ...['title', 'description', 'default', 'example', 'deprecated', 'readOnly', 'writeOnly'],
  ...['type', 'nullable', 'format', 'pattern', 'minLength', 'maxLength'],
  ...['minimum', 'maximum', 'multipleOf', 'minItems', 'maxItems', 'uniqueItems'],
  ...['minProperties', 'maxProperties'],
]);

const isShared = (keyword: string) => SHARED.has(keyword) || keyword.startsWith('x-');

/** How TypeBox writes the keys of a record. */
const ANY_NAME = /^\^\(?\.\*\)?\$$/;

/** Gives a reference to the named schema of `$defs`, as the spec holds it. */
type Refer = (name: string) => Schema;

/**
 * A normalized schema in OpenAPI 3.0. What that cannot say is left out, so the result may allow
 * more than the schema does, and never less.
 */
export function toOpenApi(schema: Schema | boolean, refer: Refer): Schema {
  if (typeof schema === 'boolean') return schema ? {} : { not: {} };
  const convert = (part: Schema | boolean) => toOpenApi(part, refer);
  const { $ref, allOf = [], anyOf, oneOf, not, examples, pattern } = schema;
  // To loosen a part of these would be to refuse more.
  const isExact = (part: Schema) => isDeepStrictEqual(convert(part), part);
  const keepsOneOf = oneOf?.every(isExact) ?? false;
  const [choices, ...moreChoices] = [anyOf, !keepsOneOf && oneOf, typesAsChoices(schema)].filter(
    Array.isArray,
  ) as Schema[][];
  const all = [
    ...($ref === undefined ? [] : [refer(defNameOf($ref))]),
    ...[...allOf, ...moreChoices.map((more) => ({ anyOf: more }))].map(convert),
  ];
  const values = valuesOf(schema);
  const converted = withoutUndefined({
    example: examples?.[0],
    ...mapValues({ ...schema }, (value, keyword) => (isShared(keyword) ? value : undefined)),
    ...(values && { enum: values }),
    // Many tools compile every pattern with the flag `u`.
    ...(pattern && !toRegExp(pattern).unicode && { pattern: undefined }),
    ...typeOf(schema),
    ...boundsOf(schema),
    ...listOf(schema, convert),
    ...objectOf(schema, convert),
    allOf: all.length > 0 ? all : undefined,
    anyOf: choices?.map(convert),
    oneOf: keepsOneOf ? oneOf : undefined,
    not: not && isExact(not) ? not : undefined,
  });
  const isBareReference = $ref && all.length === 1 && Object.keys(converted).length === 1;
  return isBareReference ? { ...all[0] } : withNullable(converted);
}

type Convert = (part: Schema | boolean) => Schema;

const withoutUndefined = (schema: object): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));

const realTypesOf = ({ type = [] }: Schema) => [type].flat().filter((one) => one !== 'null');

function typesAsChoices(schema: Schema): Schema[] | undefined {
  if (realTypesOf(schema).length < 2) return undefined;
  return [schema.type, schema.nullable ? 'null' : []].flat().map((type) => ({ type }));
}

/** OpenAPI 3.0 has no type for null alone. */
const ONLY_NULL = { type: 'string', nullable: true, enum: [null] };

function typeOf(schema: Schema): Schema {
  const [type, second] = realTypesOf(schema);
  const hasNull = [schema.type].flat().includes('null');
  if (second) return { type: undefined, nullable: undefined };
  if (!type) return hasNull ? ONLY_NULL : {};
  return { type, ...(hasNull && { nullable: true }) };
}

/** "This or null" as generators know it best. */
function withNullable(schema: Schema): Schema {
  const { anyOf = [], ...notes } = schema;
  const [other, second] = anyOf.filter((choice) => !isDeepStrictEqual(choice, ONLY_NULL));
  const isPlain = (one: Schema) => !(one.allOf ?? one.anyOf ?? one.oneOf ?? one.not);
  if (anyOf.length !== 2 || second || !other?.type || notes.type) return schema;
  if (!isPlain(other) || !isPlain(notes)) return schema;
  const values = other.enum && [...new Set([...other.enum, null])];
  return { ...other, nullable: true, ...(values && { enum: values }), ...notes };
}

function boundsOf({ minimum = -Infinity, maximum = Infinity, ...schema }: Schema): object {
  const { exclusiveMinimum: above = NaN, exclusiveMaximum: below = NaN } = schema;
  return {
    ...(above >= minimum && { minimum: above, exclusiveMinimum: true }),
    ...(below <= maximum && { maximum: below, exclusiveMaximum: true }),
  };
}

/** A tuple becomes a list of any of its items. */
function listOf(schema: Schema, convert: Convert): Schema {
  const { items, additionalItems = true, maxItems = Infinity } = schema;
  if (!Array.isArray(items)) {
    const isList = items !== undefined || realTypesOf(schema).join() === 'array';
    return isList ? { items: convert(items ?? true) } : {};
  }
  if (additionalItems && maxItems > items.length) {
    return { items: anyOneOf([...items, additionalItems].map(convert)) };
  }
  return { items: anyOneOf(items.map(convert)), maxItems: Math.min(maxItems, items.length) };
}

function objectOf(schema: Schema, convert: Convert): Schema {
  const { properties, required, patternProperties = {}, additionalProperties: others } = schema;
  const patterns = Object.keys(patternProperties);
  const unmatched = patterns.some((pattern) => ANY_NAME.test(pattern)) ? false : (others ?? true);
  const fields = [...Object.values(patternProperties), ...(unmatched ? [unmatched] : [])];
  // A record with fixed keys only requires them.
  const keys =
    isObject(others) && patterns.length === 0 && required?.map((key) => [key, others] as const);
  const named = keys ? { ...Object.fromEntries(keys), ...properties } : properties;
  return {
    properties: named && mapValues(named, convert),
    required: required?.length ? required : undefined,
    additionalProperties:
      patterns.length > 0
        ? anyOneOf(fields.map(convert))
        : isObject(others)
          ? convert(others)
          : others,
  };
}

function anyOneOf(schemas: Schema[]): Schema {
  const anyOf = [...new Map(schemas.map((one) => [JSON.stringify(one), one])).values()];
  if (anyOf.some((schema) => Object.keys(schema).length === 0)) return {};
  return anyOf.length === 1 ? { ...anyOf[0] } : { anyOf };
}

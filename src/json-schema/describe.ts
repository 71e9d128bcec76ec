import { FORMATS } from './formats';
import type { Resolve, Schema } from './schema';

/** Ends the wording of a schema that refers to itself, and keeps any other readable. */
const MAX_DEPTH = 4;

/** zod's pattern for a date has over 200 characters, and its format says more. */
const LONGEST_PATTERN = 60;

/** The keywords that show a schema's type where it states none. */
const KEYWORDS_OF_TYPE = {
  number: /^(exclusive)?m(in|ax)imum$|^multipleOf$/i,
  string: /^m(in|ax)Length$|^pattern$/,
  array: /items$|^contains$/i,
  object: /properties$|^required$/i,
};

/** The values that a schema allows, to end the sentence "It must be …". Empty if it allows all. */
export function describe(given: Schema | boolean, resolve: Resolve, depth = 0): string {
  if (typeof given === 'boolean') return given ? '' : 'left out';
  if (depth > MAX_DEPTH) return '';
  const schema = resolve(given);
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return `one of ${schema.enum.map(formatValue).join(', ')}`;

  const inner = (part: Schema | boolean) => describe(part, resolve, depth + 1);
  const choices = (schema.anyOf ?? schema.oneOf)?.map((choice) => inner(choice) || 'anything');
  const types = typesOf(schema).map((type) => describeType(type, schema, inner, depth > 0));
  const unwanted = schema.not && inner(schema.not);
  const rules = [
    types.join(', or '),
    choices?.join(', or '),
    ...(schema.allOf ?? []).map(inner),
  ].filter(Boolean);
  const wanted = [...new Set(rules)].join(', and also ');
  return unwanted ? `${wanted || 'anything'}, but not ${unwanted}` : wanted;
}

const formatValue = (value: unknown) =>
  typeof value === 'string' && value !== '' ? value : JSON.stringify(value);

function typesOf(schema: Schema): string[] {
  // OpenAPI 3.0 has one type, but JSON Schema may have a list.
  if (schema.type) return [schema.type].flat();
  return Object.entries(KEYWORDS_OF_TYPE)
    .filter(([, keywords]) => Object.keys(schema).some((keyword) => keywords.test(keyword)))
    .map(([type]) => type);
}

type Describe = (schema: Schema | boolean) => string;

function describeType(type: string, schema: Schema, inner: Describe, isPart: boolean): string {
  switch (type) {
    case 'string':
      return describeText(schema);
    case 'integer':
      return `a whole number${bounds(schema)}`;
    case 'number':
      return `a number${bounds(schema)}`;
    case 'boolean':
      return 'true or false';
    case 'null':
      return 'null';
    case 'array':
      return describeList(schema, inner, isPart);
    default:
      return describeObject(schema, inner, isPart);
  }
}

function describeText({ format = '', minLength, maxLength, pattern }: Schema): string {
  const text = FORMATS[format]?.wording ?? `a text${size(minLength, maxLength, 'character')}`;
  if (pattern === undefined) return text;
  const hasBetterName = format && pattern.length > LONGEST_PATTERN;
  return hasBetterName ? `${text} in the format ${format}` : `${text} that matches /${pattern}/`;
}

/** An item has a fault of its own, unless the list is one of several choices. */
function describeList(schema: Schema, inner: Describe, withItems: boolean): string {
  const { items, minItems, uniqueItems, contains } = schema;
  const isTuple = Array.isArray(items);
  const maxItems = isTuple && schema.additionalItems === false ? items.length : schema.maxItems;
  const each = withItems && items && !isTuple && inner(items);
  return [
    `a list${size(minItems, maxItems, 'item')}`,
    uniqueItems && 'all different',
    each && `each ${each}`,
    contains && `of which one is ${inner(contains) || 'anything'}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A field has a fault of its own, unless the object is one of several choices. */
function describeObject(schema: Schema, inner: Describe, withFields: boolean): string {
  const { minProperties, maxProperties, required = [], properties = {} } = schema;
  const object = `a JSON object${size(minProperties, maxProperties, 'field')}`;
  const fields = [...new Set([...required, ...Object.keys(properties)])];
  if (!withFields || fields.length === 0) return object;
  const described = fields.map((name) => {
    const wanted = inner(properties[name] ?? true);
    return `${required.includes(name) ? '' : 'perhaps '}${name}${wanted && ` (${wanted})`}`;
  });
  return `${object} with ${described.join(' and ')}`;
}

function size(min: number | undefined, max: number | undefined, unit: string): string {
  const units = (count: number) => `${count} ${unit}${count === 1 ? '' : 's'}`;
  if (max === undefined) return min ? ` of at least ${units(min)}` : '';
  if (min === max) return ` of ${units(max)}`;
  return min ? ` of ${min} to ${units(max)}` : ` of at most ${units(max)}`;
}

function bounds(schema: Schema): string {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  if (minimum === -Number.MAX_SAFE_INTEGER && maximum === -minimum) return ' of up to 15 digits';
  const isRange = minimum !== undefined && maximum !== undefined;
  const limits = [
    isRange && `from ${minimum} to ${maximum}`,
    !isRange && minimum !== undefined && `from ${minimum} up`,
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    !isRange && maximum !== undefined && `up to ${maximum}`,
    exclusiveMaximum !== undefined && `below ${exclusiveMaximum}`,
    multipleOf !== undefined && `divisible by ${multipleOf}`,
  ].filter(Boolean);
  return limits.length > 0 ? ` ${limits.join(' and ')}` : '';
}

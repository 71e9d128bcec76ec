import { defNameOf } from './normalize';
import { allowsNull } from './nulls';
import { toRegExp } from './patterns';
import type { Schema } from './schema';
import { branchesOf, isObject, mapValues, valuesOf } from './subschemas';

/** A copy of the value, with the defaults of a normalized schema filled in at every depth. */
export function fillDefaults(root: Schema, given: unknown): unknown {
  const follow = (schema: Schema) => root.$defs?.[defNameOf(schema.$ref ?? '')] ?? schema;

  /** The schema and those that apply along with it. Of a union, the one choice that can fit. */
  function applying(reference: Schema, value: object): Schema[] {
    const schema = follow(reference);
    const choices = (schema.anyOf ?? schema.oneOf ?? []).flatMap((one) => branchesOf(follow(one)));
    const fitting = choices.filter((choice) => canFit(follow(choice), value));
    const others = [...(schema.allOf ?? []), ...(fitting.length === 1 ? fitting : [])];
    return [schema, ...others.flatMap((other) => applying(other, value))];
  }

  function fill(schemas: Schema[], value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const all = [...new Set(schemas)].flatMap((schema) => applying(schema, value));
    if (Array.isArray(value)) {
      return value.map((item: unknown, index) => fill(all.flatMap(itemSchemasAt(index)), item));
    }
    const fields = new Map<string, unknown>(Object.entries(value));
    for (const [name, property] of all.flatMap(({ properties = {} }) =>
      Object.entries(properties),
    )) {
      const { default: usual = follow(property).default } = property;
      const field = fields.get(name);
      const isUnset = field === undefined || (field === null && !allowsNull(follow(property)));
      if (isUnset && usual !== undefined) fields.set(name, usual);
    }
    return mapValues(Object.fromEntries(fields), (field, name) =>
      fill(all.flatMap(fieldSchemasOf(name)), field),
    );
  }

  return fill([root], given ?? root.default);
}

const itemSchemasAt =
  (index: number) =>
  ({ items, additionalItems }: Schema): Schema[] =>
    [Array.isArray(items) ? (items[index] ?? additionalItems) : items].filter(isObject);

const fieldSchemasOf =
  (name: string) =>
  ({ properties = {}, patternProperties = {}, additionalProperties }: Schema): Schema[] => {
    const named = Object.entries(patternProperties)
      .filter(([pattern]) => toRegExp(pattern).test(name))
      .map(([, schema]): unknown => schema)
      .concat(Object.hasOwn(properties, name) ? [properties[name]] : []);
    return (named.length > 0 ? named : [additionalProperties]).filter(isObject);
  };

/** Judged by the type, and by an object's own fields: their names, and the values of any tags. */
function canFit(schema: Schema, value: object): boolean {
  const { type, properties = {}, required = [], additionalProperties, patternProperties } = schema;
  const actual = Array.isArray(value) ? 'array' : 'object';
  if ((type ?? actual) !== actual || valuesOf(schema)) return false;
  if (actual === 'array') return true;
  const isClosed = additionalProperties === false && !patternProperties;
  return (
    required.every((name) => name in value || properties[name]?.default !== undefined) &&
    Object.entries(value).every(([name, field]) =>
      Object.hasOwn(properties, name)
        ? (valuesOf({ ...properties[name] })?.includes(field) ?? true)
        : !isClosed,
    )
  );
}

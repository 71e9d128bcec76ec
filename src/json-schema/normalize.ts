import type { Schema } from './schema';
import { allSubschemas, isObject, mapSubschemas } from './subschemas';

const DEFS = '#/$defs/';

/** These check nothing, so beside a reference they can be laid over what it points to. */
const NOTE = /^(title|description|default|examples?|deprecated|readOnly|writeOnly|x-.*)$/;

const normalized = new WeakMap<object, Schema>();

/**
 * A game's schema, in draft-07, 2020-12 or OpenAPI 3.0, in the one form that the rest of Parlor
 * reads. That is draft 2019-09, which has the tuples of the first and the keywords of the second.
 * Each reference is replaced by what it points to, except that of a schema which contains itself.
 */
export function normalize(written: object): Schema {
  const schema = normalized.get(written) ?? new Normalizer(written).run();
  normalized.set(written, schema);
  return schema;
}

export const defNameOf = ($ref: string): string => $ref.slice(DEFS.length);

class Normalizer {
  private readonly byId = new Map<string, Schema>();
  private readonly open = new Set<Schema>();
  private readonly finished = new Map<Schema, Schema>();
  /** Of the schemas that contain themselves. */
  private readonly names = new Map<Schema, string>();

  constructor(private readonly root: Schema) {
    for (const part of allSubschemas(root)) {
      if (part.$id) this.byId.set(part.$id, part);
      if (part.$anchor) this.byId.set(`#${part.$anchor}`, part);
    }
  }

  run(): Schema {
    const { $ref, ...top } = this.convert(this.root);
    const $defs = Object.fromEntries(
      [...this.names].map(([written, name]) => [name, this.convert(written)]),
    );
    return { ...($ref && $defs[defNameOf($ref)]), ...top, ...(this.names.size > 0 && { $defs }) };
  }

  private convert(written: Schema): Schema {
    const known = this.finished.get(written);
    if (known) return known;
    this.open.add(written);
    const { $schema, $id, $anchor, $defs, definitions, $ref, ...own } = unwrapped(written);
    const rest = mapSubschemas(own, (part) => this.convert(part));
    const schema = withNumberBounds(withTupleInItems(rest));
    const whole = withNullAsType($ref === undefined ? schema : joined(this.follow($ref), schema));
    this.open.delete(written);
    this.finished.set(written, whole);
    return whole;
  }

  private follow($ref: string): Schema {
    const target = this.byId.get($ref) ?? pointedAt(this.root, $ref);
    if (typeof target === 'boolean') return target ? {} : { not: {} };
    if (!isObject(target)) throw new Error(`its $ref "${$ref}" points to nothing inside it`);
    if (this.open.has(target) && !this.names.has(target))
      this.names.set(target, this.newName($ref));
    const schema = this.open.has(target) ? {} : this.convert(target);
    const name = this.names.get(target);
    return name === undefined ? schema : { $ref: DEFS + name };
  }

  private newName($ref: string): string {
    let name = /[A-Za-z][A-Za-z\d]*$/.exec($ref)?.[0] ?? 'Part';
    while ([...this.names.values()].includes(name)) name += '_';
    return name;
  }
}

/** A pointer should escape what a URL would, but zod's do not. */
export function pointedAt(document: Schema, $ref: string): unknown {
  const [start, ...keys] = $ref.split('/');
  if (start !== '#') return undefined;
  return keys.reduce<unknown>((node, escaped) => {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    const parts = Object(node) as Record<string, unknown>;
    return parts[key] ?? parts[decodeURIComponent(key)];
  }, document);
}

/** Draft-07 ignores what is beside a reference, so there it is wrapped in `allOf`. */
function unwrapped(schema: Schema): Schema {
  const { allOf, ...rest } = schema;
  const [only] = allOf?.length === 1 && !rest.$ref ? allOf : [];
  return only?.$ref && Object.keys(only).length === 1 ? { ...rest, ...only } : schema;
}

const joined = (target: Schema, beside: Schema): Schema =>
  Object.keys(beside).every((keyword) => NOTE.test(keyword))
    ? { ...target, ...beside }
    : { ...notesOf(target), ...beside, allOf: [target, ...(beside.allOf ?? [])] };

const notesOf = (schema: Schema): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([keyword]) => NOTE.test(keyword)));

/** Draft 2020-12 has `prefixItems` and `items` for what were `items` and `additionalItems`. */
function withTupleInItems({ prefixItems, ...written }: Schema): Schema {
  const schema = prefixItems
    ? { ...written, items: prefixItems, additionalItems: written.items as Schema | undefined }
    : written;
  const { items, additionalItems = true, ...rest } = schema;
  if (!Array.isArray(items) || items.length > 0) return schema;
  // An empty list is no schema, though both libraries write one for an empty tuple.
  return additionalItems === true ? rest : { ...rest, items: additionalItems || { not: {} } };
}

/** In OpenAPI 3.0, `exclusiveMinimum` is true or false, and qualifies `minimum`. */
function withNumberBounds(schema: Schema): Schema {
  const bounds = { ...schema };
  for (const [bound, exclusive] of BOUNDS) {
    const flag: unknown = schema[exclusive];
    if (typeof flag !== 'boolean') continue;
    if (flag) bounds[exclusive] = schema[bound] ?? NaN;
    Reflect.deleteProperty(bounds, flag ? bound : exclusive);
  }
  return bounds;
}

const BOUNDS = [
  ['minimum', 'exclusiveMinimum'],
  ['maximum', 'exclusiveMaximum'],
] as const;

/** ajv knows OpenAPI's `nullable` only beside a `type`. */
function withNullAsType(schema: Schema): Schema {
  const { nullable, ...rest } = schema;
  if (nullable === undefined || rest.type) return schema;
  return nullable ? { ...notesOf(rest), anyOf: [rest, { type: 'null' }] } : rest;
}

import { capitalise } from '../../common/text';
import type { Schema, Spec } from '../spec';

export type Schemas = Spec['components']['schemas'];

/** One member of a union, and the value that tells it from the others, if it has one. */
export interface Variant {
  readonly tag?: string;
  readonly reference: Schema;
}

export const literal = (value: string): Schema => ({ type: 'string', enum: [value] });

/** Names a schema after these words, and gives a reference to it. */
export function addSchema(schemas: Schemas, words: string, schema: Schema): Schema {
  let name = words
    .split(/[^A-Za-z\d]+/)
    .map(capitalise)
    .join('');
  for (let suffix = 2, stem = name; name in schemas; suffix++) name = `${stem}${suffix}`;
  schemas[name] = schema;
  return { $ref: `#/components/schemas/${name}` };
}

/** With a discriminator wherever each member has a tag of its own, as most languages need. */
export function unionOf(propertyName: string, variants: readonly Variant[], description?: string) {
  const members = variants.map(({ reference }) => reference);
  const tags = new Set(variants.flatMap(({ tag }) => tag ?? []));
  if (tags.size < variants.length) return { description, anyOf: members };
  const mapping = Object.fromEntries(
    variants.map(({ tag = '', reference }) => [tag, reference.$ref]),
  );
  return { description, oneOf: members, discriminator: { propertyName, mapping } };
}

export const fieldsOf = ({ properties = {} }: Schema, isKept: (name: string) => boolean): Schemas =>
  Object.fromEntries(Object.entries(properties).filter(([name]) => isKept(name)));

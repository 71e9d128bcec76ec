import { schemaName, type Schema, type Spec } from '../api/spec';

const isPlain = ({ type, enum: choices }: Schema) => type !== 'object' && !choices;

/**
 * tsoa writes a field's description beside its `$ref`, where OpenAPI 3.0 ignores it. So plain types
 * are written out in place, and other references go inside an `allOf`.
 */
export function mendReferences(spec: Spec): Spec {
  const { schemas } = spec.components;
  const mend = (_key: string, value: Schema) => {
    const target =
      value.$ref?.startsWith('#/components/schemas/') && schemas[schemaName(value) ?? ''];
    if (!target) return value;
    const { $ref, ...own } = value;
    if (!isPlain(target))
      return Object.keys(own).length > 0 ? { allOf: [{ $ref }], ...own } : value;
    // A name's limits apply after trimming, so only words can give them.
    const words = [own.description, target.format === 'name' && target.description];
    return {
      ...target,
      ...own,
      description: words.filter(Boolean).join(' ') || target.description,
    };
  };
  const named = Object.fromEntries(
    Object.entries(schemas).filter(([, schema]) => !isPlain(schema)),
  );
  const rest = { ...spec, components: { ...spec.components, schemas: named } };
  return JSON.parse(JSON.stringify(rest), mend) as Spec;
}

/** Answers may gain fields, so only what a request can hold stays closed to unknown ones. */
export function openAnswers({ paths, components: { schemas } }: Spec): void {
  const inRequests = new Set(
    Object.values(paths)
      .flatMap((operations) => Object.values(operations))
      .flatMap(({ requestBody }) => requestBody?.content['application/json']?.schema ?? []),
  );
  // A Set's iterator also visits what is added along the way.
  for (const schema of inRequests) {
    const { properties = {}, items, allOf = [], anyOf = [] } = schema;
    const target = schemas[schemaName(schema) ?? ''];
    for (const part of [target, items, allOf, anyOf, Object.values(properties)].flat()) {
      if (part) inRequests.add(part);
    }
  }
  for (const schema of Object.values(schemas)) {
    if (schema.additionalProperties === false && !inRequests.has(schema)) {
      delete schema.additionalProperties;
    }
  }
}

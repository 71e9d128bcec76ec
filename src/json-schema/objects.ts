import type { Schema } from './schema';

/**
 * An intersection or union of objects as one object, which has all of their fields and requires
 * those that are always there. It allows all that the schema does, but for unlisted fields.
 */
export function flattened({ allOf = [], anyOf, oneOf, ...own }: Schema): Schema {
  const parts = [own, ...allOf.map(flattened)];
  const choices = (anyOf ?? oneOf ?? []).map(flattened);
  if (parts.length === 1 && choices.length === 0) return own;

  const fieldsOf = ({ properties = {} }: Schema) => Object.entries(properties);
  const properties = new Map<string, Schema>();
  // Two forms of a field, laid over each other, could refuse a value that both allow.
  for (const [name, field] of parts.flatMap(fieldsOf)) {
    if (!properties.has(name)) properties.set(name, field);
  }
  const chosen = choices.flatMap(fieldsOf);
  for (const [name] of chosen) {
    const forms = chosen.filter(([other]) => other === name).map(([, field]) => field);
    if (!properties.has(name)) properties.set(name, anyOneOf(forms));
  }
  const required = [
    ...parts.flatMap((part) => part.required ?? []),
    ...(choices[0]?.required ?? []).filter((name) =>
      choices.every((choice) => choice.required?.includes(name)),
    ),
  ];
  return { ...own, properties: Object.fromEntries(properties), required: [...new Set(required)] };
}

/** Lists every field at the top. A mistyped one is refused, unless the schema says otherwise. */
export function closedObject(schema: Schema): Schema {
  const { properties = {} } = flattened(schema);
  return { type: 'object', additionalProperties: false, ...schema, properties };
}

/** A default holds only in its own choice. */
function anyOneOf(forms: Schema[]): Schema {
  const anyOf = forms.map(({ default: usual, ...form }) => form);
  return anyOf.length === 1 ? { ...anyOf[0] } : { anyOf };
}

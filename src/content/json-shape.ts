export const isList = (json: unknown): json is unknown[] => Array.isArray(json);

export const isTextList = (json: unknown): json is string[] =>
  isList(json) && json.every((item) => typeof item === 'string');

/** An object with these fields and no others. */
export const hasFields = <Field extends string>(
  json: unknown,
  ...fields: Field[]
): json is Record<Field, unknown> =>
  typeof json === 'object' &&
  json !== null &&
  Object.keys(json).length === fields.length &&
  fields.every((field) => Object.hasOwn(json, field));

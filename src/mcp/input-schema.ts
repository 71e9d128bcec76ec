import type { Api } from '../api/api';
import type { Operation } from '../api/operation';
import type { Schema } from '../json-schema/schema';
import type { Validator } from '../json-schema/validator';
import type { ToolDefinition } from './tools';

const OPTIONS: Schema = {
  type: 'object',
  description: "Under the name of the kind: its options, by list_kinds' optionsSchema.",
};

export const parametersOf = ({ query = [] }: ToolDefinition, { spec }: Operation) =>
  spec.parameters.filter(({ in: place, name }) => place === 'path' || query.includes(name));

/**
 * One object with the operation's parameters and the fields of its body, as the spec has them.
 * Games' options are left out, since a client may cut a large schema down.
 */
export function inputSchemaOf(tool: ToolDefinition, operation: Operation, api: Api): Schema {
  const { inputs } = tool;
  const parameters = parametersOf(tool, operation);
  const body = api.validator.resolve(
    operation.spec.requestBody?.content['application/json']?.schema ?? {},
  );
  const allFields = Object.entries(body.properties ?? {});
  const fields = allFields.filter(([name]) => !api.services.kinds.names.includes(name));
  const named = parameters.map(
    ({ name, description, schema }) => [name, { ...schema, description }] as const,
  );
  const needed = parameters.filter(({ name, required }) => required && !inputs?.[name]);
  const schema = {
    type: 'object',
    properties: { ...Object.fromEntries([...named, ...fields]), ...inputs },
    required: [...needed.map(({ name }) => name), ...(body.required ?? [])],
    additionalProperties: fields.length < allFields.length && OPTIONS,
  };
  return selfContained(schema, api.validator);
}

/** Many clients follow no `$ref`, and refuse a keyword or format that only OpenAPI or Parlor knows. */
function selfContained(schema: Schema, validator: Validator): Schema {
  const { format, nullable, ...whole } = validator.resolve(schema) as Schema & {
    nullable?: boolean;
  };
  const { properties, items, anyOf } = whole;
  const inner = (part: Schema) => selfContained(part, validator);
  return {
    ...withoutNumericEnum(whole),
    description: schema.description ?? whole.description,
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
    items: items && inner(items as Schema),
    anyOf: anyOf?.map(inner),
  };
}

/** Gemini takes an `enum` only of strings. The operation still checks the value itself. */
function withoutNumericEnum(schema: Schema): Schema {
  const { enum: values, ...rest } = schema;
  if (!values?.every((value) => Number.isInteger(value))) return schema;
  const numbers = values as readonly number[];
  return { ...rest, type: 'integer', minimum: Math.min(...numbers), maximum: Math.max(...numbers) };
}

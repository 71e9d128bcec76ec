import type { Operation } from '../api/operation';
import type { Schema } from '../json-schema/schema';
import type { Validator } from '../json-schema/validator';
import type { ToolDefinition } from './tools';

export const parametersOf = ({ query = [] }: ToolDefinition, { spec }: Operation) =>
  spec.parameters.filter(({ in: place, name }) => place === 'path' || query.includes(name));

/** One object with the operation's parameters and the fields of its body, as the spec has them. */
export function inputSchemaOf(tool: ToolDefinition, operation: Operation, validator: Validator) {
  const parameters = parametersOf(tool, operation);
  const body = validator.resolve(
    operation.spec.requestBody?.content['application/json']?.schema ?? {},
  );
  const properties = parameters.map(({ name, description, schema }) => [
    name,
    { ...schema, description },
  ]);
  const schema = {
    type: 'object',
    properties: {
      ...(Object.fromEntries(properties) as Record<string, Schema>),
      ...body.properties,
    },
    required: [
      ...parameters.flatMap(({ name, required }) => (required ? name : [])),
      ...(body.required ?? []),
    ],
    additionalProperties: false,
  };
  return selfContained(schema, validator);
}

/** Many clients follow no `$ref`, and refuse a keyword or format that only OpenAPI or Parlor knows. */
function selfContained(schema: Schema, validator: Validator): Schema {
  const { format, nullable, ...whole } = validator.resolve(schema) as Schema & {
    nullable?: boolean;
  };
  const { properties, items, anyOf } = whole;
  const inner = (part: Schema) => selfContained(part, validator);
  return {
    ...whole,
    description: schema.description ?? whole.description,
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
    items: items && inner(items as Schema),
    anyOf: anyOf?.map(inner),
  };
}

/** As much of JSON Schema as Parlor reads. */
export interface Schema {
  $ref?: string;
  $schema?: string;
  $id?: string;
  $anchor?: string;
  $defs?: Record<string, Schema>;
  definitions?: Record<string, Schema>;

  type?: string | string[];
  nullable?: boolean;
  format?: string;
  description?: string;
  default?: unknown;
  'x-default'?: string;
  examples?: unknown[];
  readOnly?: boolean;
  const?: unknown;
  enum?: unknown[];

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;

  items?: Schema | Schema[];
  prefixItems?: Schema[];
  additionalItems?: boolean | Schema;
  contains?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  propertyNames?: Schema;
  minProperties?: number;
  maxProperties?: number;

  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
}

/** Gives a schema with its reference followed. */
export type Resolve = (schema: Schema) => Schema;

/** An object with all of these fields, perhaps the optional ones, and no others. */
export const record = (properties: Record<string, Schema>, optional = {}): Schema => ({
  type: 'object',
  properties: { ...properties, ...optional },
  required: Object.keys(properties),
  additionalProperties: false,
});

import { mapValues } from '../json-schema/subschemas';
import { optionsSchemaOf } from '../services/kinds/kind';
import type { Kinds } from '../services/kinds/kinds';
import { schemaName, type Schema, type Spec } from './spec';
import { outsideKinds } from './spec-games';

const ANY_VALUE = { type: ['string', 'number', 'boolean', 'object', 'array', 'null'] };
const STORED_NAME = { type: 'string', format: 'stored-name' };

/** The spec's schemas, as requests are checked by them. */
export function requestSchemasOf(spec: Spec, kinds: Kinds): Record<string, Schema> {
  const schemas = { ...spec.components.schemas };
  // OpenAPI cannot say all that an outside game's schema does, so its `Kind` checks the values.
  for (const { name, definition } of outsideKinds(kinds)) {
    const { properties = {} } = optionsSchemaOf(definition);
    const options = schemaName(schemas.NewGame?.properties?.[name]?.allOf?.[0]) ?? name;
    schemas[options] = { type: 'object', properties: mapValues(properties, () => ANY_VALUE) };
  }
  // A replay may be from a release that took blank names.
  for (const name of ['Replay', 'SeatHolder']) {
    const { properties, ...rest } = schemas[name] ?? {};
    schemas[name] = { ...rest, properties: { ...properties, playerName: STORED_NAME } };
  }
  return schemas;
}

import { capitalise } from '../common/text';
import { toOpenApi } from '../json-schema/openapi';
import type { Schema, Spec } from './spec';

type Schemas = Spec['components']['schemas'];

/** Names a schema after a game, or after a title, and gives a reference to it. */
export function addSchema(schemas: Schemas, stem: string, suffix: string, schema: Schema): Schema {
  let name = stem.split('-').map(capitalise).join('') + suffix;
  while (name in schemas) name += '_';
  schemas[name] = schema;
  return { $ref: `#/components/schemas/${name}` };
}

/** A game's normalized schema as the spec holds it. Each part that contains itself gets a name. */
export function inSpec(schemas: Schemas, stem: string, { $defs = {}, ...schema }: Schema): Schema {
  const references = new Map<string, Schema>();
  function refer(name: string): Schema {
    const known = references.get(name);
    if (known) return known;
    const named = {};
    const reference = addSchema(schemas, stem, capitalise(name), named);
    references.set(name, reference);
    Object.assign(named, toOpenApi($defs[name] ?? {}, refer));
    return reference;
  }
  return toOpenApi(schema, refer);
}

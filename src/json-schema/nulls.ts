import type { Resolve, Schema } from './schema';
import { branchesOf, valuesOf } from './subschemas';

/** Whether the schema names `null` as a value, which a schema that allows anything does not. */
export const allowsNull = (schema: Schema): boolean =>
  branchesOf(schema).some(
    (branch) =>
      valuesOf(branch)?.includes(null) ?? (branch.type === 'null' || branch.nullable === true),
  );

/**
 * Removes each `null` from an optional field, as Python and Go write a field that was not set,
 * unless `null` is one of the field's values.
 */
export function dropNulls(value: unknown, given: Schema, resolve: Resolve = (same) => same): void {
  if (typeof value !== 'object' || value === null) return;
  const { items, properties = {}, required = [] } = resolve(given);
  if (Array.isArray(value)) {
    if (items && !Array.isArray(items)) for (const item of value) dropNulls(item, items, resolve);
    return;
  }
  for (const [name, property] of Object.entries(properties)) {
    const field = (value as Record<string, unknown>)[name];
    if (field !== null) dropNulls(field, property, resolve);
    else if (!required.includes(name) && !allowsNull(resolve(property))) {
      Reflect.deleteProperty(value, name);
    }
  }
}

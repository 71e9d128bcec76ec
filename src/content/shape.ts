import type { Fault } from '../common/fault';
import type { Schema } from '../json-schema/schema';
import { Validator } from '../json-schema/validator';

const validator = new Validator();

/** Finds the first way in which JSON breaks a schema, so that a huge document costs little. */
export function firstFaultIn(schema: Schema): (json: unknown, field: string) => Fault | undefined {
  const check = validator.checkFor(schema);
  return (json, field) => check(json, field, Infinity)[0];
}

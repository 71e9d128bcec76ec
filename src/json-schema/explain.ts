import type { ErrorObject } from 'ajv';
import { quote, type Fault } from '../common/fault';
import { nearestName } from '../common/names';
import { wellFormed } from '../common/text';
import { describe } from './describe';
import { FORMATS } from './formats';
import { flattened } from './objects';
import type { Resolve, Schema } from './schema';

/** What was checked, and against what. */
export interface Subject {
  readonly value: unknown;
  /** The name from which its faults' fields go down. */
  readonly field: string;
  readonly schema: Schema;
  readonly resolve: Resolve;
}

/** These try several ways to pass, and the errors of each try come before their own. */
const TRIALS = ['anyOf', 'oneOf', 'contains', 'propertyNames'];

/** Words ajv's errors as what would be right, with one fault for each field. */
export function explain(errors: readonly ErrorObject[], subject: Subject): Fault[] {
  const kept: ErrorObject[] = [];
  for (const error of errors) {
    while (TRIALS.includes(error.keyword) && isTrialOf(error, kept.at(-1))) kept.pop();
    if (error.keyword !== 'if') kept.push(error);
  }
  const faults = kept.map((error) => explainOne(error, subject));
  return [...new Map(faults.map((fault) => [fault.field, fault])).values()];
}

function isTrialOf({ keyword, instancePath }: ErrorObject, earlier?: ErrorObject): boolean {
  if (!earlier || !`${earlier.instancePath}/`.startsWith(`${instancePath}/`)) return false;
  return keyword !== 'propertyNames' || earlier.keyword !== keyword;
}

function explainOne(error: ErrorObject, subject: Subject): Fault {
  const params = error.params as Partial<Record<string, string>>;
  const { missingProperty, propertyName, property, passingSchemas } = params;
  const additionalProperty = params.additionalProperty ?? params.unevaluatedProperty;
  const schema = error.parentSchema as Schema;
  const path = error.instancePath.split('/').slice(1).map(unescapeKey);
  const fieldAt = (...keys: string[]) => fieldName(subject.field, [...path, ...keys]);
  const wanted = (part: Schema | boolean = true) => describe(part, subject.resolve);

  if (missingProperty !== undefined) {
    const field = fieldAt(missingProperty);
    const reason = property === undefined ? '' : `, and ${fieldAt(property)} needs it`;
    const values = wanted(schema.properties?.[missingProperty]);
    return { field, message: `${field} is missing${reason}${values && `; it must be ${values}`}.` };
  }
  if (additionalProperty !== undefined) {
    const field = fieldAt(additionalProperty);
    const known = Object.keys(flattened(schema).properties ?? {});
    const place = placeOf(additionalProperty, subject);
    if (place) return { field, message: `There is no field ${quote(field)}; ${place}.` };
    return unknownName(field, 'field', clip(additionalProperty), known);
  }
  if (propertyName !== undefined) {
    const field = fieldAt(propertyName);
    return {
      field,
      message: `The name of ${quote(field)} must be ${wanted(schema.propertyNames)}.`,
    };
  }
  const field = fieldAt() || 'body';
  if (passingSchemas) {
    return { field, message: `${field} must be just one of these: ${wanted(schema)}.` };
  }
  const objection =
    typeof error.data === 'string' && FORMATS[schema.format ?? '']?.objection?.(error.data);
  if (objection) return { field, message: `${field} ${objection}.` };
  const values = wanted(schema) || 'left out';
  return { field, message: `${field} must be ${values}${nearestValue(error)}.` };
}

export function unknownName(field: string, noun: string, name: string, known: string[]): Fault {
  const nearest = nearestName(name, known);
  const choice = nearest ? `the nearest is ${nearest}, out of` : `the ${noun}s are`;
  const advice = known.length > 0 ? `${choice} ${known.join(', ')}` : 'leave it out';
  return { field, message: `There is no ${noun} ${quote(field)}; ${advice}.` };
}

function nearestValue({ data, parentSchema }: ErrorObject): string {
  const texts = (parentSchema as Schema).enum?.filter((value) => typeof value === 'string');
  if (!texts || typeof data !== 'string') return '';
  const nearest = nearestName(clip(data), texts);
  return nearest ? `; the nearest to ${quote(data)} is ${nearest}` : '';
}

/** Where a field of this name does go: at the top, or in one of the objects there. */
function placeOf(name: string, { value, field, schema, resolve }: Subject): string | undefined {
  const has = (part: Schema) => Object.hasOwn(resolve(part).properties ?? {}, name);
  if (has(schema)) return `${name} belongs ${field ? `directly in ${field}` : 'at the top level'}`;
  const homes = Object.entries(resolve(schema).properties ?? {})
    .filter(([, part]) => has(part))
    .map(([key]) => key);
  // Of several, the one that another field names, as `kind` names a game's options.
  const home = homes.find((key) => Object.values(value as object).includes(key)) ?? homes[0];
  return home && `${name} belongs inside "${home}", as in {"${home}": {"${name}": …}}`;
}

export const clip = (text: string): string =>
  wellFormed(text.length > 60 ? `${text.slice(0, 60)}…` : text);

const unescapeKey = (key: string) => key.replaceAll('~1', '/').replaceAll('~0', '~');

const fieldName = (root: string, path: string[]) =>
  path.map(clip).reduce((parent, key) => {
    if (/^\d+$/.test(key) && parent) return `${parent}[${key}]`;
    return parent ? `${parent}.${key}` : key;
  }, root);

import { normalize } from '../../json-schema/normalize';
import { flattened } from '../../json-schema/objects';
import type { Kind } from '../../services/kinds/kind';
import type { Kinds } from '../../services/kinds/kinds';
import type { Schema } from '../spec';
import { inSpec } from '../spec-schemas';
import { addSchema, fieldsOf, literal, unionOf, type Schemas, type Variant } from './unions';

/** What an event of any type may have. */
const COMMON = ['turn', 'type', 'message', 'seat'];

/** The events that the server adds to those of any game, declared as a built-in game's are. */
const SERVER_EVENTS: Schemas = { ended: { required: ['reason'] } };

/** Makes `GameEvent` a union by `type`, and gives each kind's own, narrower union. */
export function splitEvents(schemas: Schemas, kinds: Kinds): Map<string, Schema> {
  // With outside games loaded, the built-in form is the first of two.
  const { GameEvent: served = {} } = schemas;
  const flat = served.anyOf?.[0] ?? served;
  const variants = new Map<string, Variant>();

  /** Games share a variant where their events of one type have the same shape. */
  function variantOf(kind: string, type: string | undefined, details: Schema): Variant {
    const schema = eventOf(flat, type, details);
    const key = JSON.stringify(schema);
    const isSecond = [...variants.values()].some(({ tag }) => tag === type);
    const words = type === undefined ? 'any' : isSecond ? `${kind} ${type}` : type;
    const variant = variants.get(key) ?? {
      tag: type,
      reference: addSchema(schemas, `${words} event`, schema),
    };
    variants.set(key, variant);
    return variant;
  }

  function variantsOf({ name, definition, isBuiltIn }: Kind): Variant[] {
    const declared = definition.schemas?.events;
    if (!declared) return [variantOf(name, undefined, { additionalProperties: true })];
    const own = Object.entries(declared).map(([type, written]) => {
      const details = inSpec(schemas, name, flattened(normalize(written)));
      return variantOf(name, type, isBuiltIn ? filledIn(details, flat) : details);
    });
    const leaving: Schemas = definition.leave ? { 'seat-left': { required: ['reason'] } } : {};
    const added = Object.entries({ ...SERVER_EVENTS, ...leaving }).map(([type, details]) =>
      variantOf(name, type, filledIn(details, flat)),
    );
    return [...own, ...added];
  }

  const byKind = kinds.names.map((name) => {
    const own = new Set(kinds.versionsOf(name).flatMap(variantsOf));
    const union = unionOf('type', [...own], `Something that happened in a game of ${name}.`);
    return [name, addSchema(schemas, `${name} event`, union)] as const;
  });
  schemas.GameEvent = unionOf('type', [...variants.values()], served.description);
  return new Map(byKind);
}

/** A built-in game only names its details, the optional in `properties`: `GameEvent` describes them. */
function filledIn({ required = [], properties = {} }: Schema, flat: Schema): Schema {
  const named = [...required, ...Object.keys(properties)];
  return { required, properties: fieldsOf(flat, (name) => named.includes(name)) };
}

function eventOf(flat: Schema, type: string | undefined, details: Schema): Schema {
  const { required = [], properties, description, additionalProperties } = details;
  return {
    description,
    type: 'object',
    properties: {
      ...fieldsOf(flat, (name) => COMMON.includes(name)),
      ...Object.fromEntries(required.map((name) => [name, {}])),
      ...properties,
      type: type === undefined ? { type: 'string' } : literal(type),
    },
    required: [...new Set([...(flat.required ?? []), ...required])],
    additionalProperties,
  };
}

import { normalize } from '../json-schema/normalize';
import { mapSubschemas, mapValues } from '../json-schema/subschemas';
import { defaultInWords } from '../services/kinds/guide';
import { partialOptionsSchemaOf, type Kind } from '../services/kinds/kind';
import type { Kinds } from '../services/kinds/kinds';
import type { Schema, Spec } from './spec';
import { addSchema, inSpec } from './spec-schemas';

type Schemas = Spec['components']['schemas'];

/** Those that hold a game's options, or its view, under the name of its kind. */
export const TAKE_OPTIONS = ['NewGame', 'NewChallenge', 'Challenge'];
const SHOW_VIEWS = ['Game', 'WatchedGame'];

/** Writes in the names and options of the built-in games. Their views come from their types. */
export function addBuiltInGames({ components: { schemas } }: Spec, kinds: Kinds): void {
  schemas.KindName = { ...schemas.KindName, enum: kinds.names };
  for (const name of kinds.names) addOptions(schemas, kinds.newest(name));
}

/** Writes in the options and views of the outside games that a server offers. */
export function addOutsideGames(spec: Spec, kinds: Kinds): void {
  const { schemas } = spec.components;
  const outside = outsideKinds(kinds);
  if (outside.length === 0) return;

  for (const kind of outside) {
    addOptions(schemas, kind);
    addView(schemas, kind.name, kinds.versionsOf(kind.name));
    addExample(spec, kind);
  }
  delete schemas.EndReason?.enum;
  allowOwnDetails(schemas, 'GameEvent');
  allowOwnDetails(schemas, 'LegalMove');
}

export const outsideKinds = (kinds: Kinds) =>
  kinds.names.map((name) => kinds.newest(name)).filter(({ isBuiltIn }) => !isBuiltIn);

/** An outside game's `from` need not be a Position, nor its `slot` a number. */
function allowOwnDetails(schemas: Schemas, name: string) {
  const builtIn = schemas[name] ?? {};
  const shared = Object.entries(builtIn.properties ?? {}).filter(([field]) =>
    builtIn.required?.includes(field),
  );
  const outside = {
    ...builtIn,
    properties: Object.fromEntries(shared),
    additionalProperties: true,
  };
  schemas[name] = { description: builtIn.description, anyOf: [builtIn, outside] };
}

function addOptions(schemas: Schemas, { name, definition }: Kind) {
  const schema = inSpec(schemas, name, asRequested(partialOptionsSchemaOf(definition)));
  const properties = mapValues(schema.properties ?? {}, (one) => withNamedItems(schemas, one));
  const description = `How to set up a game of ${definition.title}.`;
  const reference = addSchema(schemas, name, 'Options', { description, ...schema, properties });
  addField(schemas, TAKE_OPTIONS, name, reference, 'The options');
}

function addView(schemas: Schemas, name: string, versions: readonly Kind[]) {
  const views = versions.map(({ definition }) =>
    inSpec(schemas, name, normalize(definition.schemas?.view ?? {})),
  );
  const view = views.length === 1 ? views[0] : { anyOf: views };
  const description = `What the player of ${name} sees.`;
  const reference = addSchema(schemas, name, 'View', { description, ...view });
  addField(schemas, SHOW_VIEWS, name, reference, 'What the player sees');
}

function addExample({ paths }: Spec, { name }: Kind) {
  const body = paths['/v1/games']?.post?.requestBody?.content['application/json'];
  if (body) body.examples = { ...body.examples, [name]: { value: { kind: name } } };
}

/** A request may leave out what has a default, and may send what zod calls read-only. */
function asRequested({ readOnly, ...written }: Schema): Schema {
  const schema = mapSubschemas(written, asRequested);
  const { properties, required } = schema;
  if (!properties) return schema;
  return {
    ...schema,
    properties: mapValues(properties, withDefaultInWords),
    required: required?.filter((name) => properties[name]?.default === undefined),
  };
}

/** openapi-typescript takes a field that has a `default` for one that must be given. */
function withDefaultInWords(option: Schema): Schema {
  const { default: value, 'x-default': words, description, ...rest } = option;
  if ((words ?? value) === undefined) return option;
  const usual = `The default is ${defaultInWords(option)}.`;
  return { ...rest, description: description ? `${description} ${usual}` : usual };
}

/** The items of a list that have a `title` get a schema of that name. */
function withNamedItems(schemas: Schemas, option: Schema): Schema {
  const { title, ...items } = (option.items ?? {}) as Schema & { title?: string };
  return title && /^\w+$/.test(title)
    ? { ...option, items: addSchema(schemas, title, '', items) }
    : option;
}

function addField(schemas: Schemas, holders: string[], kind: string, to: Schema, what: string) {
  const field = { allOf: [to], description: `${what}, where \`kind\` is \`${kind}\`.` };
  for (const holder of holders) Object.assign(schemas[holder]?.properties ?? {}, { [kind]: field });
}

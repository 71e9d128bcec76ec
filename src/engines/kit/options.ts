import { fillDefaults } from '../../json-schema/defaults';
import { normalize } from '../../json-schema/normalize';

export interface JsonSchema {
  readonly description?: string;
  readonly default?: unknown;
  /** The default in words, where it is no fixed value. */
  readonly 'x-default'?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly [keyword: string]: unknown;
}

/** The type of the options that a schema describes, once its defaults are filled in. */
export type OptionsOf<Schema> =
  Schema extends WrittenByZod<infer Options> ? Options : FieldsOf<Schema>;

/** `z.toJSONSchema` keeps the type under the name that Standard Schema gives it. */
interface WrittenByZod<Output> {
  '~standard': { types?: { output: Output } };
}

type FieldsOf<Schema> = Schema extends { properties: infer Properties }
  ? { [Name in AlwaysSet<Schema, Properties>]: ValueOf<Properties[Name]> } & {
      [Name in keyof Properties]?: ValueOf<Properties[Name]>;
    }
  : Record<string, unknown>;

type AlwaysSet<Schema, Properties> = keyof Properties &
  (
    | (Schema extends { required: readonly (infer Name)[] } ? Name : never)
    | {
        [Name in keyof Properties]: Properties[Name] extends { default: unknown } ? Name : never;
      }[keyof Properties]
  );

interface Scalars {
  string: string;
  integer: number;
  number: number;
  boolean: boolean;
  null: null;
}

type ValueOf<Schema> = Schema extends { const: infer Choice } | { enum: readonly (infer Choice)[] }
  ? Choice
  : Schema extends { anyOf: readonly (infer Choice)[] }
    ? ValueOf<Choice>
    : Schema extends { type: infer Type extends keyof Scalars }
      ? Scalars[Type]
      : Schema extends { items: infer Items }
        ? ListOf<Items>
        : Schema extends { type: 'object' }
          ? FieldsOf<Schema>
          : unknown;

type ListOf<Items> = Items extends readonly unknown[]
  ? { readonly [Index in keyof Items]: ValueOf<Items[Index]> }
  : readonly ValueOf<Items>[];

export const withDefaults = (schema: JsonSchema | undefined, given: unknown): unknown =>
  fillDefaults(schema ? normalize(schema) : {}, given);

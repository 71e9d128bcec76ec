import type { ValidateFunction } from 'ajv';
import { notListed, type Fault } from '../common/fault';
import { compilerFor, type Compiler, type Dialect } from './compile';
import { explain } from './explain';
import { pointedAt } from './normalize';
import type { Resolve, Schema } from './schema';

const FAULTS_LISTED = 20;
/** Past this, listing every fault could take longer than the request deserves. */
const BYTES_SEARCHED_WHOLE = 16_384;
const CUT_SHORT = { message: 'A body this large is checked only as far as its first fault.' };

/**
 * Checks a value, and names the faults from `field` down. `bytes` is the size of its JSON, and
 * `Infinity` asks for the first fault alone.
 */
export type Check = (value: unknown, field?: string, bytes?: number) => Fault[];

type NamedSchemas = Record<string, Schema>;

/** Checks values against schemas, which may refer to the named ones, and words the faults. */
export class Validator {
  private thorough?: Compiler;
  private hasty?: Compiler;

  constructor(
    private readonly schemas: NamedSchemas = {},
    private readonly dialect: Dialect = 'parlor',
  ) {}

  /** Compiles at first use, which keeps `createApp` quick. */
  checkFor(schema: Schema): Check {
    let thorough: ValidateFunction | undefined;
    let hasty: ValidateFunction | undefined;
    return (value, field = '', bytes = 0) => {
      const isLarge = bytes > BYTES_SEARCHED_WHOLE;
      const validate = isLarge
        ? (hasty ??= (this.hasty ??= compilerFor(this.schemas, false, this.dialect))(schema))
        : (thorough ??= (this.thorough ??= compilerFor(this.schemas, true, this.dialect))(schema));
      if (validate(value)) return [];
      const resolve = this.resolverIn(schema);
      const faults = explain(validate.errors ?? [], { value, field, schema, resolve });
      if (isLarge && bytes < Infinity) return [...faults, CUT_SHORT];
      if (faults.length <= FAULTS_LISTED) return faults;
      return [...faults.slice(0, FAULTS_LISTED), notListed(faults.length - FAULTS_LISTED, 'fault')];
    };
  }

  /** The schema with its reference to a named one followed. */
  resolve: Resolve = (schema) => this.resolverIn({})(schema);

  private resolverIn(root: Schema): Resolve {
    const document = { ...root, components: { schemas: this.schemas } };
    const resolve: Resolve = (schema) => {
      // OpenAPI 3.0 wraps a reference in `allOf` to put a description beside it.
      const ref = schema.$ref ?? (schema.allOf?.length === 1 ? schema.allOf[0]?.$ref : undefined);
      return ref === undefined
        ? schema
        : resolve(pointedAt(document, ref.replace(/^spec/, '')) ?? {});
    };
    return resolve;
  }
}

/** For the schemas of games, once they are normalized. */
export const gameValidator = new Validator({}, 'game');

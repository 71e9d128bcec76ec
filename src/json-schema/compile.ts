import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019';
import { LRUCache } from 'lru-cache';
import { FORMATS } from './formats';
import { toRegExp } from './patterns';
import type { Schema } from './schema';

export type Compiler = (schema: Schema) => ValidateFunction;

/** A game's schema, once normalized, may use later keywords, which slow every check a little. */
const DIALECTS = { parlor: Ajv, game: Ajv2019 };

export type Dialect = keyof typeof DIALECTS;

/** Compiling is most of what a new app costs, and a test suite makes one for each test. */
const compilers = new LRUCache<string, Compiler>({ max: 10 });

/** ajv keeps all that it has compiled, and a move's schema may be new at every turn. */
const MOST_COMPILED = 500;

/** Compiles schemas that may refer to these named ones. */
export function compilerFor(schemas: Record<string, Schema>, allErrors: boolean, dialect: Dialect) {
  const key = JSON.stringify([schemas, allErrors, dialect]);
  const compiler = compilers.get(key) ?? createCompiler(schemas, allErrors, dialect);
  compilers.set(key, compiler);
  return compiler;
}

function createCompiler(
  schemas: Record<string, Schema>,
  allErrors: boolean,
  dialect: Dialect,
): Compiler {
  let ajv = createAjv(schemas, allErrors, dialect);
  const compiled = new Map<string, ValidateFunction>();
  return (schema) => {
    const json = JSON.stringify(schema).replaceAll(
      '"$ref":"#/components/',
      '"$ref":"spec#/components/',
    );
    if (compiled.size >= MOST_COMPILED) {
      ajv = createAjv(schemas, allErrors, dialect);
      compiled.clear();
    }
    const validate = compiled.get(json) ?? ajv.compile(JSON.parse(json) as Schema);
    compiled.set(json, validate);
    return validate;
  };
}

function createAjv(schemas: Record<string, Schema>, allErrors: boolean, dialect: Dialect) {
  const ajv = new DIALECTS[dialect]({
    allErrors,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    logger: false,
    formats: FORMATS,
    code: { regExp: Object.assign((pattern: string) => toRegExp(pattern), { code: 'toRegExp' }) },
  });
  // `id` is only a note since draft-06, and ajv's own `multipleOf` is blind to rounding.
  ajv.removeKeyword('id').removeKeyword('multipleOf');
  ajv.addKeyword({ keyword: 'multipleOf', type: 'number', errors: false, validate: divides });
  return ajv.addSchema({ components: { schemas } }, 'spec');
}

/** In binary, 0.3 / 0.1 is 2.9999999999999996. */
function divides(divisor: number, value: number): boolean {
  if (Number.isInteger(divisor)) return value % divisor === 0;
  const quotient = value / divisor;
  return Math.abs(quotient - Math.round(quotient)) <= 2 * Number.EPSILON * Math.abs(quotient);
}

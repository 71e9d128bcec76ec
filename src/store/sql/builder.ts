import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Compilable,
  type CompiledQuery,
} from 'kysely';
import type { Query, Statement, Value } from './database';
import type { Tables } from './tables';

/** Builds SQL and never runs it. Use only what SQLite and PostgreSQL both understand. */
export const db = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

export function compile<Row>(builder: Compilable<Row>): Query<Row> {
  const { sql, parameters } = builder.compile();
  return { sql, values: parameters as Value[] };
}

class Placeholder {
  constructor(readonly name: string) {}
}

/**
 * For a query that most requests run. `build` is called once, with placeholders, so it must only
 * pass its values on to the builder and never look at them. The first call's keys decide the
 * SQL, so every call must have the same.
 */
export function compileOnce<Values extends Record<keyof Values, Value>, Row>(
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Query<Row> {
  let compiled: CompiledQuery<Row> | undefined;
  return (values) => {
    const { sql, parameters } = (compiled ??= build(placeholdersFor(values)).compile());
    return {
      sql,
      values: parameters.map((parameter) =>
        parameter instanceof Placeholder
          ? values[parameter.name as keyof Values]
          : (parameter as Value),
      ),
    };
  };
}

const placeholdersFor = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.keys(values).map((name) => [name, new Placeholder(name)])) as Values;

// These two do not spread: Node 20 is very slow to add fields to a spread copy.

/** Makes the whole commit a `conflict` where this statement changes no row. */
export const guard = ({ sql, values, wakes }: Statement): Statement => ({
  sql,
  values,
  isGuard: true,
  wakes,
});

export const waking = (
  wakes: string | readonly string[],
  { sql, values, isGuard }: Statement,
): Statement => ({
  sql,
  values,
  isGuard,
  wakes: typeof wakes === 'string' ? [wakes] : wakes,
});

/** The SQL of each type of change. It may be lazy, so that a long one does not hold others up. */
export type StatementsOf<Change extends { type: string }> = {
  [Type in Change['type']]: (change: Extract<Change, { type: Type }>) => Iterable<Statement>;
};

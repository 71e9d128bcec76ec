import type { Fault } from '../contract/problem';
import { KB, policyOf, type Policy } from '../controllers/policy';
import { dropNulls } from '../json-schema/nulls';
import type { Schema } from '../json-schema/schema';
import type { Validator } from '../json-schema/validator';
import { Problem } from '../services/problem';
import type { Route } from './route';
import type { OperationSpec } from './spec';

export const BODY_LIMIT = 256 * KB;

export type Parameters = Partial<Record<string, unknown>>;

/** What a caller sent, not yet checked. */
export interface Input {
  /** Those of the path, query and headers, by their names in the spec. */
  readonly parameters?: Parameters;
  /** A JSON value, or a `Buffer` for a file. */
  readonly body?: unknown;
  /** The body as it arrived, where the protocol has that. JSON may be given only as this. */
  readonly bytes?: Buffer;
}

/** One thing that the API does, as its controller method and the spec describe it. */
export class Operation {
  readonly id: string;
  readonly policy: Policy;
  readonly needsToken: boolean;
  readonly creates: boolean;
  readonly isStream: boolean;
  readonly bodyLimit: number;
  readonly bodyType?: 'json' | 'file';
  private readonly bodySchema?: Schema;
  private readonly checkBody?: (body: unknown, bytes: number) => unknown;
  private readonly parameterChecks;

  constructor(
    readonly route: Route,
    readonly spec: OperationSpec,
    private readonly validator: Validator,
  ) {
    const { operationId, security, responses, requestBody, parameters } = spec;
    const bodySchema = requestBody?.content['application/json']?.schema;
    this.id = operationId;
    this.policy = policyOf(route.action);
    this.needsToken = security.every((way) => 'token' in way);
    this.creates = 201 in responses;
    this.isStream = responses[200]?.content?.['text/event-stream'] !== undefined;
    this.bodyLimit = this.policy.bodyLimit ?? BODY_LIMIT;
    this.bodyType = requestBody && (bodySchema ? 'json' : 'file');
    this.bodySchema = bodySchema;
    this.checkBody = bodySchema && bodyCheck(validator, bodySchema, this.policy.separateItems);
    this.parameterChecks = parameters.map(({ name, required, schema }) => ({
      name,
      required,
      check: validator.checkFor(schema),
    }));
  }

  faultsIn(parameters: Parameters): Fault[] {
    return this.parameterChecks.flatMap(({ name, required, check }) => {
      if (parameters[name] !== undefined) return check(parameters[name], name);
      return required ? [{ field: name, message: `${name} is missing; add it.` }] : [];
    });
  }

  /** Checks the input, and lays it out as the controller method takes it. */
  argumentsFrom({ parameters = {}, body: given = {}, bytes }: Input): unknown[] {
    refuseFaults(this.faultsIn(parameters));
    const body = given ?? (this.spec.requestBody?.required ? null : {});
    if (this.bodySchema && (bytes?.includes('null') ?? true))
      dropNulls(body, this.bodySchema, this.validator.resolve);
    const checked = this.checkBody ? this.checkBody(body, bytes?.length ?? 0) : body;
    return this.route.parameters.map(({ in: place, name }) =>
      place === 'body' ? checked : parameters[name],
    );
  }
}

/** Gives the body, in which each bad item of the field `list` has become a `Problem`. */
function bodyCheck(validator: Validator, schema: Schema, list?: string) {
  if (!list) {
    const check = validator.checkFor(schema);
    return (body: unknown, bytes: number) => {
      refuseFaults(check(body, '', bytes));
      return body;
    };
  }
  const whole = validator.resolve(schema);
  const { items = {}, ...bounds } = whole.properties?.[list] ?? {};
  const check = validator.checkFor({
    ...whole,
    properties: { ...whole.properties, [list]: bounds },
  });
  const checkItem = validator.checkFor(items as Schema);
  return (body: unknown, bytes: number) => {
    refuseFaults(check(body, '', bytes));
    const fields = body as Record<string, unknown[]>;
    const checked = fields[list]?.map(
      (item, index) => problemOf(checkItem(item, `${list}[${index}]`, Infinity)) ?? item,
    );
    return { ...fields, [list]: checked };
  };
}

const problemOf = (errors: Fault[]) =>
  errors[0] && new Problem('invalid-request', errors[0].message, { errors });

export function refuseFaults(errors: Fault[]): void {
  const problem = problemOf(errors);
  if (problem) throw problem;
}

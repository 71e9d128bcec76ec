import { INCLUDED_FIELDS } from '../controllers/formats/include';
import type { Validator } from '../json-schema/validator';
import type { Services } from '../services';
import { spendExcess, type Caller } from '../services/caller';
import { stopIfGone } from '../services/long-work';
import { changedMeanwhile, etagOf, namesVersion } from '../services/precondition';
import { Authenticator, type Access, type Client } from './authenticate';
import { retryOf } from './idempotency';
import { checkJsonSize, parseJson } from './json';
import { Limits } from './limits';
import { BODY_LIMIT, Operation, type Input, type Parameters } from './operation';
import { readerFor, specOf, type Route } from './route';
import type { Spec } from './spec';
import { WaitingRequests } from './waiting';

/** Parsing a large body is charged as writing this share of it would be. */
const PARSING_COST = 1 / 4;

export interface ApiOptions extends Access {
  readonly routes: readonly Route[];
  readonly spec: Spec;
  readonly validator: Validator;
  readonly services: Services;
  /** Requests a minute for each player or address; 0 turns every limit off. */
  readonly rateLimit: number;
}

export interface Result {
  readonly operation: Operation;
  readonly status: number;
  readonly answer: unknown;
  /** The same without the fields that `?include=` added, if it added any. */
  readonly plainAnswer?: unknown;
  /** Those that the controller set. */
  readonly headers: Partial<Record<string, string | string[]>>;
  /** Whether this is the answer kept for an earlier request with the same `Idempotency-Key`. */
  readonly isRepeat: boolean;
}

/** Every operation, whatever the protocol: authenticate, limit, validate, call. */
export class Api {
  readonly operations: ReadonlyMap<string, Operation>;
  readonly validator: Validator;
  readonly waiting: WaitingRequests;
  readonly services: Services;
  private readonly readers = new Map<Operation, Operation | undefined>();
  private readonly authenticator: Authenticator;

  constructor({ routes, spec, validator, services, rateLimit, ...access }: ApiOptions) {
    const operations = routes.map((route) => new Operation(route, specOf(route, spec), validator));
    const limits = new Limits(rateLimit);
    this.operations = new Map(operations.map((operation) => [operation.id, operation]));
    for (const operation of operations) {
      const reader = readerFor(operation.route, routes);
      this.readers.set(
        operation,
        operations.find(({ route }) => route === reader),
      );
    }
    this.validator = validator;
    this.waiting = new WaitingRequests(limits.isOn);
    this.services = services;
    this.authenticator = new Authenticator(services, limits, access);
  }

  /** Rejects with a `Problem`, or with an error for `asProblem` to word. */
  async call(operationId: string, client: Client, input: Input = {}): Promise<Result> {
    const operation = this.operations.get(operationId);
    if (!operation) throw new Error(`No operation has the id ${operationId}`);
    return this.perform(operation, await this.admit(operation, client), input);
  }

  /** The first half of `call`, for a protocol that can refuse a request before it reads it. */
  admit(operation: Operation, client: Client): Promise<Caller> {
    return this.authenticator.admit(operation, client);
  }

  async perform(operation: Operation, caller: Caller, input: Input): Promise<Result> {
    const { parameters, bytes } = input;
    if (operation.route.method === 'get' && !operation.policy.isUnlimited) {
      const read = async () => {
        stopIfGone(caller);
        return this.checkAndInvoke(operation, caller, input);
      };
      return this.services.longWork.onRead(caller, read, { waits: asksToWait(operation, input) });
    }
    if (!bytes || input.body !== undefined) return this.checkAndInvoke(operation, caller, input);
    await checkJsonSize(bytes);
    const parseAndGoOn = () =>
      this.checkAndInvoke(operation, caller, { parameters, bytes, body: parseJson(bytes) });
    if (bytes.length <= BODY_LIMIT) return parseAndGoOn();
    // What is parsed stays in the heap until it is answered, so large bodies take turns.
    return this.services.longWork.inQueue('large bodies', caller, () => {
      spendExcess(caller, bytes.length * PARSING_COST);
      return parseAndGoOn();
    });
  }

  /** The answer as `text/plain`, where its operation has that form. */
  text({ operation, status, answer }: Result) {
    const formatter = operation.policy.formatters?.['text/plain'];
    return formatter?.(answer as never, { isNew: status === 201, services: this.services });
  }

  private async checkAndInvoke(operation: Operation, admitted: Caller, input: Input) {
    const { parameters = {} } = input;
    const values = operation.argumentsFrom(input);
    const caller = withRetry(
      await this.withCondition(admitted, operation, parameters),
      operation,
      input,
    );
    const result = await (asksToWait(operation, input)
      ? this.waiting.hold(caller, (signal) => this.invoke(operation, { ...caller, signal }, values))
      : this.invoke(operation, caller, values));
    return parameters.include ? this.withIncluded(result, parameters.include as string[]) : result;
  }

  /** Comes after the commit, so that no receipt holds these fields and a repeat can ask for others. */
  private async withIncluded(result: Result, asked: readonly string[]): Promise<Result> {
    const { policy, route, isStream } = result.operation;
    if (!policy.include || result.answer === undefined) return result;
    const answer: unknown = await policy.include(result.answer as never, {
      fields: INCLUDED_FIELDS.filter((field) => asked.includes(field)),
      mustAnswer: route.method !== 'get' || isStream,
      services: this.services,
    });
    return { ...result, answer, plainAnswer: result.answer };
  }

  /** An ETag may be that of any form of the answer. Services are told that of its JSON. */
  private async withCondition(caller: Caller, operation: Operation, parameters: Parameters) {
    const given = parameters['If-Match'];
    const reader = this.readers.get(operation);
    if (!reader || typeof given !== 'string' || given === '*') return caller;
    const present = await this.invoke(reader, caller, reader.argumentsFrom({ parameters }));
    const ifMatch = etagOf(JSON.stringify(present.answer));
    const text = await this.text(present);
    const etags = text === undefined ? [ifMatch] : [ifMatch, etagOf(text)];
    if (!etags.some((etag) => namesVersion(given, etag))) throw changedMeanwhile();
    return { ...caller, ifMatch };
  }

  private async invoke(operation: Operation, caller: Caller, values: unknown[]): Promise<Result> {
    const { Controller, action, status: declared = 200 } = operation.route;
    const controller = new Controller(this.services, caller);
    const answer: unknown = await action.apply(controller, values as never[]);
    return {
      operation,
      status: controller.getStatus() ?? (answer === undefined && declared === 200 ? 204 : declared),
      answer,
      headers: controller.getHeaders(),
      isRepeat: caller.retry?.isRepeat ?? false,
    };
  }
}

const asksToWait = ({ policy: { waitParameter } }: Operation, { parameters }: Input) =>
  Boolean(waitParameter && parameters?.[waitParameter]);

function withRetry(caller: Caller, { id, spec }: Operation, input: Input): Caller {
  const { parameters = {}, body, bytes } = input;
  const key = parameters['Idempotency-Key'];
  if (typeof key !== 'string' || !spec.parameters.some(({ name }) => name === 'Idempotency-Key')) {
    return caller;
  }
  const retry = retryOf(key, caller, {
    operationId: id,
    ids: spec.parameters.flatMap(({ in: place, name }) =>
      place === 'path' ? [parameters[name]] : [],
    ),
    body: bytes ?? (body === undefined ? '' : JSON.stringify(body)),
  });
  return { ...caller, retry };
}

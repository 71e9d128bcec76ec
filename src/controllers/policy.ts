import type { KindViews } from '../engines/registry';
import type { Services } from '../services';

export const KB = 1024;
export const MB = 1024 * KB;

/** Writes an answer as text. */
export type Formatter<Answer = never> = (
  answer: Answer,
  context: FormatContext,
) => string | Promise<string>;

/** A long sheet comes in chunks, each made only when it can be sent. */
export type CsvFormatter<Answer = never> = (answer: Answer) => string | AsyncIterable<string>;

export interface FormatContext {
  /** Whether the request made what the answer shows. */
  readonly isNew: boolean;
  readonly services: Services;
}

/** Gives a copy of an answer, whose games have the fields that `?include=` asks for. */
export type Includer<Answer> = (
  answer: Answer,
  context: IncludeContext,
) => Answer | Promise<Answer>;

export type IncludedField = 'gameText' | 'rulesText' | 'boardText' | 'gameBoard';

export interface IncludeContext {
  readonly fields: readonly IncludedField[];
  /** Set once it is too late for an error, so that a field which fails is left out. */
  readonly mustAnswer: boolean;
  readonly services: Services;
}

/** What a controller method declares, beside all that tsoa's own decorators say. */
export interface Policy {
  readonly isCostly?: boolean;
  readonly isUnlimited?: boolean;
  readonly isSignUp?: boolean;
  readonly holdsTokens?: boolean;
  readonly kind?: string;
  readonly bodyLimit?: number;
  readonly waitParameter?: string;
  readonly separateItems?: string;
  readonly include?: (answer: never, context: IncludeContext) => unknown;
  /** By media type. */
  readonly formatters?: { readonly 'text/plain'?: Formatter; readonly 'text/csv'?: CsvFormatter };
}

type Method<Answer> = (...values: never[]) => Answer | Promise<Answer>;

const policies = new WeakMap<object, Policy>();

export const policyOf = (method: object): Policy => policies.get(method) ?? {};

const declare =
  <Answer = unknown>(policy: Policy) =>
  (_controller: object, _name: string, { value: method }: { value?: Method<Answer> }) => {
    if (!method) return;
    const earlier = policyOf(method);
    const formatters = { ...policy.formatters, ...earlier.formatters };
    policies.set(method, { ...earlier, ...policy, formatters });
  };

/** Counts against the address's lower limit: what it makes is large, or has no owner to charge. */
export const Costly = () => declare({ isCostly: true });

/** Counts against no rate limit. */
export const Unlimited = () => declare({ isUnlimited: true });

/** Needs no token even where all other creation does, and is refused where sign-up is closed. */
export const SignUp = () => declare({ isSignUp: true });

/** The answer must never be stored, so the route takes no `Idempotency-Key`. */
export const HoldsTokens = () => declare({ holdsTokens: true });

/** Only this built-in game uses the route, so a server that does not offer it has no such route. */
export const OnlyFor = (kind: keyof KindViews) => declare({ kind });

/** In place of the usual 256 KB. */
export const BodyLimit = (bytes: number) => declare({ bodyLimit: bytes });

/**
 * Given this parameter, the request may wait: it is counted with the streams, and its caller's
 * `signal` also aborts when the server stops.
 */
export const Waits = (parameter: string) => declare({ waitParameter: parameter });

/** A bad item in this list of the body does not fail the request: a `Problem` takes its place. */
export const SeparateItems = (field: string) => declare({ separateItems: field });

/** The answer holds games, so the route takes `?include=`. */
export const Includes = (include: NonNullable<Policy['include']>) => declare({ include });

/** The answer for `Accept: text/plain` and `?format=text`. */
export const Text = <Answer>(formatter: Formatter<Answer>) =>
  declare<Answer>({ formatters: { 'text/plain': formatter } });

/** The answer for `Accept: text/csv` and `?format=csv`. Its caller `wantsWhole`. */
export const Csv = <Answer>(formatter: CsvFormatter<Answer>) =>
  declare<Answer>({ formatters: { 'text/csv': formatter } });

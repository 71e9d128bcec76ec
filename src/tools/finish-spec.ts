import { takesIdempotencyKey } from '../api/idempotency';
import { readerFor, specOf, type Route } from '../api/route';
import type { OperationSpec, ParameterSpec, ResponseSpec, Schema, Spec } from '../api/spec';
import { addBuiltInGames } from '../api/spec-games';
import { INCLUDED_FIELDS } from '../controllers/formats/include';
import { policyOf } from '../controllers/policy';
import { documentOf } from '../controllers/problems';
import { Kinds } from '../services/kinds/kinds';
import { Problem } from '../services/problem';
import { mendReferences, openAnswers } from './tidy-schemas';

const TEXT: Schema = { type: 'string' };

const FORMAT: ParameterSpec = {
  name: 'format',
  in: 'query',
  description: '`text` is the same as `Accept: text/plain`: the response as a terminal shows it.',
  schema: { type: 'string', enum: ['json', 'text'] },
};

const FORMAT_OF_ERRORS: ParameterSpec = {
  ...FORMAT,
  description: 'This route has no text form, so `text` changes only the format of errors.',
};

function formatParameter({ action }: Route): ParameterSpec {
  const { formatters = {} } = policyOf(action);
  const format = formatters['text/plain'] ? FORMAT : FORMAT_OF_ERRORS;
  if (!formatters['text/csv']) return format;
  const text = format === FORMAT ? FORMAT.description : '`text` changes only the format of errors.';
  const description = `\`csv\` is the same as \`Accept: text/csv\`. ${text}`;
  return { ...format, description, schema: { type: 'string', enum: ['json', 'text', 'csv'] } };
}

const INCLUDE: ParameterSpec = {
  name: 'include',
  in: 'query',
  description:
    'Optional fields to add to the game, such as `gameText,rulesText`. If the server cannot produce ' +
    'one of them after a write or in a stream, it leaves that field out instead of failing.',
  explode: false,
  schema: { type: 'array', items: { type: 'string', enum: INCLUDED_FIELDS } },
};

const IDEMPOTENCY_KEY: ParameterSpec = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'Makes the request safe to send again: for 24 hours a repeat gets the first successful response and ' +
    'changes nothing. Use a UUID. With no token and no id in the path, it needs 16 characters.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const IF_MATCH: ParameterSpec = {
  name: 'If-Match',
  in: 'header',
  description: 'Makes the change only if a GET of this path would still have this `ETag`.',
  schema: TEXT,
};

const header = (description: string) => ({ description, schema: TEXT });
const RETRY_AFTER = { 'Retry-After': header('The seconds to wait.') };

/** A description starts with a code, which is all that an example needs. */
function problem(description: string, headers?: ResponseSpec['headers']): ResponseSpec {
  const [, code = ''] = description.split('`');
  const example = documentOf(new Problem(code, 'What was wrong, and what would be right.'));
  const schema = { $ref: '#/components/schemas/ProblemDocument' };
  return {
    description,
    headers,
    content: { 'application/problem+json': { schema, example }, 'text/plain': { schema: TEXT } },
  };
}

const SHARED_RESPONSES = {
  NotModified: { description: 'The response still has the `ETag` given in `If-None-Match`.' },
  InvalidRequest: problem('`invalid-request`: `errors` names each field that is wrong.'),
  Unauthorized: problem('`unauthorized`: the token is not valid, or one is needed.'),
  Forbidden: problem('`forbidden`: the server does not allow requests from this site.'),
  NotFound: problem("`not-found`: there is no such thing, or it is another player's."),
  RequestTimeout: problem('`request-timeout`: the body took too long to arrive.'),
  PreconditionFailed: problem('`precondition-failed`: the `ETag` in `If-Match` is out of date.'),
  TooLarge: problem('`too-large`: over 256 KB of JSON, a 1 MB upload or a 32 MB replay.'),
  RateLimited: problem(
    '`rate-limited`: too many requests, or too much work, this minute.',
    RETRY_AFTER,
  ),
  InternalError: problem('`internal-error`: Parlor or one of its games has a bug.'),
  Unavailable: problem('`unavailable`: the database is busy, full or down.', RETRY_AFTER),
};

const shared = (name: keyof typeof SHARED_RESPONSES) => ({
  $ref: `#/components/responses/${name}`,
});

/** Adds what all operations share, which tsoa could only be told method by method or not at all. */
export function finishSpec(spec: Spec, routes: readonly Route[]): Spec {
  spec.servers = [{ url: '.', description: 'The server that served this document.' }];
  spec.components.responses = SHARED_RESPONSES;
  for (const route of routes) {
    const operation = specOf(route, spec);
    if (operation.security.length === 0) operation.security = [{}, { token: [] }];
    if (policyOf(route.action).include) operation.parameters.push(INCLUDE);
    operation.parameters.push(formatParameter(route));
    describeSuccesses(route, operation);
    describeErrors(route, operation);
    if (takesIdempotencyKey(route)) describeRetries(operation);
    if (readerFor(route, routes)) {
      operation.parameters.push(IF_MATCH);
      operation.responses[412] = shared('PreconditionFailed');
    }
    for (const [type, body] of Object.entries(operation.requestBody?.content ?? {})) {
      if (type !== 'application/json') body.schema = TEXT;
    }
  }
  addBuiltInGames(spec, new Kinds());
  openAnswers(spec);
  return mendReferences(spec);
}

const successesOf = ({ responses }: OperationSpec) =>
  Object.entries(responses).filter(([status, { content }]) => Number(status) < 300 && content);

function describeSuccesses({ method, action }: Route, operation: OperationSpec) {
  for (const [status, response] of successesOf(operation)) {
    const { content = {} } = response;
    const isStream = 'text/event-stream' in content;
    const { formatters = {} } = policyOf(action);
    for (const type of isStream ? ['text/event-stream'] : Object.keys(formatters)) {
      content[type] = { schema: TEXT };
    }

    if (status === '201') addHeader(response, 'Location', 'Where to get what was made.');
    if (method === 'get' && !isStream) {
      addHeader(response, 'ETag', 'Changes whenever the response does.');
      operation.responses[304] = shared('NotModified');
    }
  }
}

function addHeader(response: ResponseSpec, name: string, description: string) {
  response.headers = { ...response.headers, [name]: header(description) };
}

function describeErrors({ path, action }: Route, { responses, requestBody }: OperationSpec) {
  for (const [status, { description = '' }] of Object.entries(responses)) {
    if (Number(status) >= 400) responses[status] = problem(description);
  }
  responses[400] = shared('InvalidRequest');
  responses[401] = shared('Unauthorized');
  if (!(403 in responses)) responses[403] = shared('Forbidden');
  responses[500] = shared('InternalError');
  responses[503] = shared('Unavailable');
  if (!policyOf(action).isUnlimited) responses[429] = shared('RateLimited');
  if (path.includes(':')) responses[404] = shared('NotFound');
  if (/^\/v1\/(games|watch)\//.test(path)) {
    const notLoaded = "`game-not-loaded`: the server has not loaded this game's rules.";
    responses[409] = problem([responses[409]?.description, notLoaded].filter(Boolean).join('\n\n'));
  }
  if (requestBody) {
    responses[408] = shared('RequestTimeout');
    responses[413] = shared('TooLarge');
  }
}

function describeRetries(operation: OperationSpec) {
  const { parameters, responses } = operation;
  const replayed = '`true` if this is the stored response to an earlier request.';
  const reused = '`idempotency-key-reused`: the key was used with another body.';
  parameters.push(IDEMPOTENCY_KEY);
  for (const [, response] of successesOf(operation)) {
    addHeader(response, 'Idempotent-Replayed', replayed);
  }
  responses[422] = problem([responses[422]?.description, reused].filter(Boolean).join('\n\n'));
}

import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { formatProblem } from '../../controllers/formats/text';
import { asProblem, documentOf } from '../../controllers/problems';
import { RateLimited } from '../../services/allowance';
import { invalidField, Problem } from '../../services/problem';
import { preferredOverJson } from '../request/negotiation';
import { send } from './send';

const unknownRoute = () =>
  new Problem('not-found', 'There is no such route; /docs lists them, starting at /v1/games.');

export const noSuchRoute: RequestHandler = () => {
  throw unknownRoute();
};

export function onlyMethods(methods: string[]): RequestHandler {
  const allowed = [...methods, ...(methods.includes('GET') ? ['HEAD'] : [])].join(', ');
  return (request, response) => {
    response.setHeader('Allow', allowed);
    throw new Problem('method-not-allowed', `This route takes ${allowed}, not ${request.method}.`);
  };
}

export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    const problem = routingProblem(error) ?? asProblem(error);
    const document = documentOf(problem);
    if (document.status >= 500) {
      logger.error({ requestId: response.getHeader('X-Request-Id'), err: error }, problem.code);
    }
    if (response.headersSent) return next(error);

    if (document.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (document.status === 503) response.setHeader('Retry-After', '1');
    if (problem instanceof RateLimited) response.setHeader('Retry-After', problem.seconds);
    const type = preferredOverJson(request, ['text/plain']);
    return send(request, response, {
      status: document.status,
      type: type ?? 'application/problem+json',
      body: type ? formatProblem(document) : JSON.stringify(document),
    });
  };
}

/** Express and its static files mark what is the client's fault with a status. */
function routingProblem(error: unknown): Problem | undefined {
  const { status = 500 } = Object(error) as { status?: number };
  if (status === 404) return unknownRoute();
  if (!(error instanceof URIError) && status >= 500) return undefined;
  const advice = 'check its percent-encoding, and any Range or If-Match header';
  return invalidField('path', `The path cannot be served as asked; ${advice}.`);
}

import type { Express, Request, RequestHandler, Response } from 'express';
import type { Api, Result } from '../api/api';
import type { Operation } from '../api/operation';
import { Queues } from '../common/queues';
import { MB } from '../controllers/policy';
import type { Feed } from '../services/games/feeds/feed';
import { clientOf } from './request/client';
import { inputReader } from './request/input';
import { preferredOverJson } from './request/negotiation';
import { onlyMethods } from './response/errors';
import { send, type Reply } from './response/send';
import { stream } from './response/streams';

export function serveApi(app: Express, api: Api): void {
  const operations = [...api.operations.values()];
  const paths = [...new Set(operations.map(({ route }) => route.path))];
  // Express tries them in order. As in OpenAPI, `/notes/mine` wins over `/notes/:id`.
  const rank = (path: string) => (path.endsWith('/:id/moves') ? 0 : path.split(':').length);
  for (const path of paths.sort((a, b) => rank(a) - rank(b))) {
    const here = operations.filter(({ route }) => route.path === path);
    const handlers = app.route(path);
    for (const operation of here) handlers[operation.route.method](handlerFor(operation, api));
    handlers.all(onlyMethods(here.map(({ route }) => route.method.toUpperCase())));
  }
}

/** Every operation takes the same steps: who is asking, what they sent, the controller, the reply. */
function handlerFor(operation: Operation, api: Api): RequestHandler {
  const read = inputReader(operation, api.validator);
  const otherTypes = Object.keys(operation.policy.formatters ?? {});
  const largeBodies = new Queues();
  const mayBeLarge = ({ headers }: Request) =>
    Math.min(operation.bodyLimit, Number(headers['content-length'] ?? Infinity)) > MB;

  async function replyFor(result: Result, type = 'application/json'): Promise<Reply> {
    const answer = result.answer as never;
    const csv = type === 'text/csv' ? operation.policy.formatters?.[type]?.(answer) : undefined;
    const text = type === 'text/plain' ? await api.text(result) : undefined;
    const { status, plainAnswer } = result;
    const body = csv ?? text;
    if (body !== undefined) return { status, type, body };
    return { status, type, body: JSON.stringify(answer), plainAnswer };
  }

  return async (request, response) => {
    const admitted = await api.admit(operation, clientOf(request));
    const type = preferredOverJson(request, otherTypes);
    const caller = type === 'text/csv' ? { ...admitted, wantsWhole: true } : admitted;
    const perform = async () => api.perform(operation, caller, await read(request));
    // One at a time from an address, whose others wait unread, outside this process's memory.
    const result = await (mayBeLarge(request)
      ? largeBodies.run(caller.address, perform)
      : perform());

    setHeaders(request, response, result);
    if (result.answer === undefined) response.writeHead(result.status).end();
    else if (!operation.isStream) await send(request, response, await replyFor(result, type));
    else
      await api.waiting.hold(caller, (signal) => stream(response, result.answer as Feed, signal));
  };
}

function setHeaders(request: Request, response: Response, { headers, isRepeat }: Result) {
  for (const [name, value] of Object.entries(headers)) {
    if (value === undefined) continue;
    const isOwnPath = name.toLowerCase() === 'location' && String(value).startsWith('/');
    response.setHeader(name, isOwnPath ? prefixOf(request) + String(value) : value);
  }
  if (isRepeat) response.setHeader('Idempotent-Replayed', 'true');
}

/** Where the client sees this app: under a trusted proxy's prefix, then under its mount path. */
function prefixOf(request: Request): string {
  const forwarded = request.app.get('trust proxy') ? request.get('X-Forwarded-Prefix') : undefined;
  return (/^((?:\/[\w.~-]+)+)\/?$/.exec(forwarded ?? '')?.[1] ?? '') + request.baseUrl;
}

import { randomBytes } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Api } from '../api/api';
import { createMetrics } from './metrics';

export interface Observer {
  readonly record: RequestHandler;
  readonly report: RequestHandler;
}

/** Logs and counts requests by route template, never by URL: an id in a URL is a secret. */
export function observe(logger: Logger, { waiting, services }: Api): Observer {
  const { registry, durations } = createMetrics(waiting, services);
  const processId = randomBytes(6).toString('hex');
  let served = 0;

  const record: RequestHandler = (request, response, next) => {
    const start = performance.now();
    const requestId = `${processId}-${++served}`;
    // A route of the app that mounts Parlor may have matched on the way here.
    const hostRoute: unknown = request.route;
    response.setHeader('X-Request-Id', requestId);
    response.on('close', () => {
      const ms = performance.now() - start;
      const { method } = request;
      const route = request.route === hostRoute ? 'other' : templateOf(request.route);
      const status = response.headersSent ? response.statusCode : CLIENT_LEFT;
      durations.observe({ method, route, status }, ms / 1000);
      logger.info({ requestId, method, route, status, ms: Math.round(ms * 10) / 10 }, 'request');
    });
    next();
  };

  const report: RequestHandler = async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  };
  return { record, report };
}

/** nginx's status for a client that hung up before its answer. */
const CLIENT_LEFT = 499;

function templateOf(route: unknown): string {
  const { path } = Object(route) as { path?: unknown };
  return typeof path === 'string' ? path.replace(/:(\w+)/g, '{$1}') : 'other';
}

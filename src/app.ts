import express, { type Express } from 'express';
import type { AppOptions } from './app-options';
import { openBackend } from './backend';
import { DEFAULT_DATABASE_URL } from './defaults';
import { checkFrontend, serveFrontend } from './http/frontend';
import { serveMcp } from './http/mcp';
import { observe } from './http/observe';
import { onlyLocalHosts, onlyLocalPages, onlyOwnPages } from './http/origins';
import { servePages } from './http/pages';
import { findAccounts } from './http/request/account';
import { answerErrors, noSuchRoute } from './http/response/errors';
import { corsHeaders, dataHeaders, pageHeaders } from './http/response/headers';
import { serveApi } from './http/routes';
import { gatherRequests } from './http/server/gather-requests';
import { fileOf } from './store/urls';

export type { AppOptions };

export interface Parlor {
  /** Give it to supertest, call its `listen`, or mount it in another Express app. */
  readonly app: Express;
  /** Ends every open stream. A server cannot finish closing while one is open. */
  readonly endStreams: () => Promise<void>;
  /** Ends streams and timers, waits for the writes under way, and closes the database. */
  readonly close: () => Promise<void>;
}

export const createApp = (options: AppOptions = {}): Promise<Parlor> => buildApp(options, false);

/** `isLocal` says that only this machine can reach the app, as `createApp` cannot know. */
export async function buildApp(options: AppOptions, isLocal: boolean): Promise<Parlor> {
  const { trustProxy, corsOrigins, mcp = true, frontend, authenticate } = options;
  const named = corsOrigins ?? [];
  const hasAccounts = authenticate !== undefined;
  const app = express().disable('x-powered-by');
  if (trustProxy) app.set('trust proxy', trustProxy);

  if (frontend) checkFrontend(frontend, fileOf(options.databaseUrl ?? DEFAULT_DATABASE_URL));
  const backend = await openBackend(options);
  const { api, logger, close } = backend;
  const { record, report } = observe(logger, api);
  app.use(gatherRequests(), record, dataHeaders);
  if (isLocal && !named.includes('*')) {
    app.use(onlyLocalHosts(named, logger), onlyLocalPages(named, logger));
  }
  app.use(corsHeaders(corsOrigins ?? ['*'], hasAccounts));
  if (authenticate) {
    app.use(['/v1', '/mcp'], onlyOwnPages(named, logger)).use(findAccounts(authenticate));
  }
  serveApi(app, api);
  if (mcp) serveMcp(app, backend, named);
  if (frontend) app.use(serveFrontend(frontend));
  app.use(pageHeaders());
  servePages(app, backend, { hasFrontend: frontend !== undefined, hasAccounts }, report);
  app.use(noSuchRoute, answerErrors(logger));
  return { app, endStreams: () => api.waiting.close(), close };
}

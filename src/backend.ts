import type { Logger } from 'pino';
import { Api } from './api/api';
import { requestSchemasOf } from './api/request-schemas';
import { readSpec, type Spec } from './api/spec';
import { addOutsideGames } from './api/spec-games';
import { isOffered, keepOffered } from './api/spec-offer';
import { checkAppOptions, type AppOptions } from './app-options';
import { readBuiltInContent } from './content/built-in';
import { DEFAULT_DATABASE_URL, DEFAULT_RATE_LIMIT } from './defaults';
import { routes as allRoutes } from './generated/routes';
import { Validator } from './json-schema/validator';
import { createLogger } from './logging';
import { createServices } from './services';
import { ContentRepository } from './services/content/repository';
import { ExpirySweeper } from './services/expiry';
import { timeHooksOf } from './services/kinds/hook-timeout';
import { Kinds } from './services/kinds/kinds';
import type { Receiver } from './services/notices/delivery';
import { openStore } from './store/open';
import { webhookTo } from './webhook';

/** All of Parlor that is below a protocol. */
export interface Backend {
  readonly api: Api;
  /** With this server's own games in it. */
  readonly spec: Spec;
  readonly logger: Logger;
  readonly close: () => Promise<void>;
}

export async function openBackend(options: AppOptions): Promise<Backend> {
  checkAppOptions(options);
  const { trustProxy, requireAuth, signup } = options;
  const receivers = receiversIn(options);
  const logger = createLogger(options.logLevel ?? 'warn', options.logStream);
  const games = timeHooksOf(options.games ?? [], options.hookTimeout);
  const kinds = new Kinds(games, readBuiltInContent(options.contentDir), options.kinds);
  const spec = readSpec();
  spec.info.title = options.title ?? spec.info.title;
  keepOffered(spec, kinds, allRoutes);
  addOutsideGames(spec, kinds);
  const routes = allRoutes.filter((route) => isOffered(route, kinds));
  const validator = new Validator(requestSchemasOf(spec, kinds));

  const store = await openStore(options.databaseUrl ?? DEFAULT_DATABASE_URL);
  const contents = await ContentRepository.open(store, kinds.builtInContent).catch(
    async (error: unknown) => {
      await store.close();
      throw error;
    },
  );
  const services = createServices(store, contents, kinds, logger, receivers);
  const sweeper = new ExpirySweeper(store, logger, options.gameTtlDays);
  for (const job of services.jobs) await job.start();
  const rateLimit = options.rateLimit ?? (trustProxy ? DEFAULT_RATE_LIMIT : 0);
  const api = new Api({ routes, spec, validator, services, rateLimit, requireAuth, signup });

  let closing: Promise<void> | undefined;
  const close = async () => {
    await Promise.all([
      api.waiting.close(),
      sweeper.stop(),
      ...services.jobs.map((job) => job.stop()),
    ]);
    await store.close();
  };
  return { api, spec, logger, close: () => (closing ??= close()) };
}

function receiversIn({ webhook, webhookSecret, onNotice }: AppOptions): Receiver[] {
  const receivers: Receiver[] = onNotice ? [(notice) => onNotice(notice)] : [];
  return webhook === undefined ? receivers : [...receivers, webhookTo(webhook, webhookSecret)];
}

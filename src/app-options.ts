import { inspect } from 'node:util';
import type { DestinationStream, LevelWithSilent } from 'pino';
import { nearestName } from './common/names';
import type { Notice } from './contract/notices';
import type { GameDefinition } from './engines/kit';
import type { Authenticate } from './http/request/account';

export interface AppOptions {
  /** Games of your own, each from `defineGame`, to serve beside the built-in ones. */
  games?: readonly GameDefinition[];
  /** The seconds after which a hook of those games is stopped; 0 is no limit. The default is 2. */
  hookTimeout?: number;
  /** The names of the kinds to offer, in order. The default is your own, then the built-in ones. */
  kinds?: readonly string[];
  /** The name of the play page and of the spec. The default is `Parlor`. */
  title?: string;
  /** A folder of your own files to serve at `/`. The play page then moves to `/play/`. */
  frontend?: string;
  /** A file's path, `:memory:` or `postgres://…`. The default is `data/parlor.db`. */
  databaseUrl?: string;
  /** The origins whose pages may call the API. The default is `['*']`. */
  corsOrigins?: readonly string[];
  /** How many proxies stand in front, or their addresses. The default is none. */
  trustProxy?: number | readonly string[];
  /** Requests a minute for each player or address; 0 is off. The default is off with no proxy. */
  rateLimit?: number;
  /** Finds the user of your own app who sent a request. Where it gives nothing, tokens work. */
  authenticate?: Authenticate;
  /** Whether creating anything but a player takes a token. */
  requireAuth?: boolean;
  /** With `closed`, nobody can make themselves a player. The default is `open`. */
  signup?: 'open' | 'closed';
  /** Whether to serve the Model Context Protocol at `/mcp`. The default is true. */
  mcp?: boolean;
  /** Delete games that have had no move for this long. The default is never. */
  gameTtlDays?: number;
  /** An address to post each notice to. It needs `webhookSecret`. */
  webhook?: string;
  /** Signs what is posted to the `webhook`: `whsec_`, and then at least 24 random bytes in base64. */
  webhookSecret?: string;
  /** Is told when a player gets the move or their game ends. If it throws, it is called again later. */
  onNotice?: (notice: Notice) => unknown;
  /** A folder to use in place of the package's `data/`. */
  contentDir?: string;
  /** The default is `warn`, which keeps a test's output quiet. */
  logLevel?: LevelWithSilent;
  /** Where log lines go. The default is standard output. */
  logStream?: DestinationStream;
}

const KNOWN = Object.keys({
  games: true,
  hookTimeout: true,
  kinds: true,
  title: true,
  frontend: true,
  databaseUrl: true,
  corsOrigins: true,
  trustProxy: true,
  rateLimit: true,
  authenticate: true,
  requireAuth: true,
  signup: true,
  mcp: true,
  gameTtlDays: true,
  webhook: true,
  webhookSecret: true,
  onNotice: true,
  contentDir: true,
  logLevel: true,
  logStream: true,
} satisfies Record<keyof AppOptions, true>);

export function checkAppOptions(options: AppOptions): void {
  checkNames(options);
  checkAmounts(options);
  if (!['open', 'closed'].includes(options.signup ?? 'open')) {
    throw new RangeError(`signup must be 'open' or 'closed', not ${inspect(options.signup)}`);
  }
  if (options.onNotice !== undefined && typeof options.onNotice !== 'function') {
    throw new TypeError('onNotice must be a function');
  }
  if (!Array.isArray(options.games ?? [])) throw new TypeError('games must be a list of games');
  const { kinds, title, frontend, authenticate } = options;
  if (authenticate !== undefined && typeof authenticate !== 'function') {
    throw new TypeError('authenticate must be a function from a request to its account');
  }
  if (kinds !== undefined && !(Array.isArray(kinds) && kinds.length > 0)) {
    throw new TypeError(`kinds must be a list of one name or more, not ${inspect(kinds)}`);
  }
  for (const [name, value] of Object.entries({ title, frontend })) {
    if (value === undefined || (typeof value === 'string' && value.trim() !== '')) continue;
    throw new TypeError(`${name} must be a text that is not empty, not ${inspect(value)}`);
  }
}

/** Ignoring a mistyped `requireAuth` would leave a server open. */
function checkNames(options: AppOptions) {
  const unknown = Object.keys(options).find((name) => !KNOWN.includes(name));
  if (unknown === undefined) return;
  const nearest = nearestName(unknown, KNOWN);
  const advice = nearest ? `the nearest is ${nearest}` : `it takes ${KNOWN.join(', ')}`;
  throw new TypeError(`createApp has no option "${unknown}"; ${advice}.`);
}

/** A slip in one of these would not fail by itself: a negative time to live deletes every game. */
function checkAmounts({ rateLimit, gameTtlDays, hookTimeout, trustProxy }: AppOptions) {
  const proxies = Array.isArray(trustProxy) || !trustProxy ? 0 : trustProxy;
  const amounts = { rateLimit, gameTtlDays, hookTimeout, trustProxy: proxies };
  for (const [name, value = 0] of Object.entries(amounts)) {
    if (typeof value === 'number' && value >= 0 && value < Infinity) continue;
    throw new RangeError(`${name} must be a number from 0 up, not ${inspect(value)}`);
  }
}
